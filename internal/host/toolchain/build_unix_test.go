//go:build unix

package toolchain

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// script installs a shell script in a folder.
func script(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+text+"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAStubCompilerFailsTheSetUp(t *testing.T) {
	stubs := t.TempDir()
	for _, name := range []string{"gcc", "g++", "javac", "java", "python3"} {
		script(t, stubs, name, "echo 'Install me first.'; exit 1")
	}
	t.Setenv("PATH", stubs)
	t.Setenv("CC", "")
	t.Setenv("CXX", "")
	for _, name := range []string{"a.c", "a.cpp", "a.java", "a.py"} {
		err := lone(name, "").CheckSetUp(t.Context(), workspace(t).Limits)
		if err == nil || !strings.Contains(err.Error(), "Install me first.") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAStubPythonGivesWayToARealOne(t *testing.T) {
	need(t, "python3")
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	script(t, dir, "python3", "exit 49")
	script(t, dir, "py", "exec '"+string(python)+`' "$@"`)
	t.Setenv("PATH", dir)
	if _, err := Build(t.Context(), workspace(t), lone("a.py", "")); err != nil {
		t.Error(err)
	}
}

func TestTheUsersCompilerAndFlagsWin(t *testing.T) {
	need(t, "g++")
	wrapper := script(t, t.TempDir(), "my own cache", `exec "$@"`)
	const source = "#include <cstdio>\nint main() {\n#ifndef __OPTIMIZE__\nstd::printf(\"%ld\", __cplusplus);\n#endif\n}\n"
	for _, command := range []string{"g++ -std=c++14 -O0", `"` + wrapper + `" g++ -O0 '-std=c++14'`} {
		t.Setenv("CXX", command)
		p, err := Build(t.Context(), workspace(t), lone("a.cpp", source))
		if err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		if run, err := p.Run(t.Context(), "", time.Minute); err != nil || run.Stdout != "201402" {
			t.Errorf("%s: %+v, %v", command, run, err)
		}
	}
}

// .ci/windows sets WINE_CXX, once Wine is ready.
func TestMinGWProgramsNeedNoDLLAndHaveALargeStack(t *testing.T) {
	if os.Getenv("WINE_CXX") == "" {
		t.Skip("no Wine")
	}
	t.Setenv("CXX", os.Getenv("WINE_CXX"))
	const source = "#include <iostream>\nint main() { volatile char table[64 << 20]; table[0] = 'y'; std::cout << table[0]; }\n"
	w := workspace(t)
	p, err := Build(t.Context(), w, lone("a.cpp", source))
	if err != nil {
		t.Fatal(err)
	}
	if run, err := w.Typed("wine", p.Args[0]).Run(t.Context(), "", time.Minute); err != nil || run.Ending != result.Finished || run.Stdout != "y" {
		t.Errorf("%+v, %v", run, err)
	}
}

func TestACompilerBehindAWrapperMayBeNamedByARelativePath(t *testing.T) {
	need(t, "gcc")
	t.Chdir(filepath.Dir(script(t, t.TempDir(), "own", `exec gcc "$@"`)))
	t.Setenv("CC", "env ./own")
	w := workspace(t)
	w.Guard.Kind = program.Unguarded
	if _, err := Build(t.Context(), w, lone("a.c", "int main(void) { return 0; }\n")); err != nil {
		t.Error(err)
	}
}
