package program

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEachLanguage(t *testing.T) {
	const c = "#include <stdio.h>\n#ifdef ONLINE_JUDGE\nint main() { fclose(fopen(\"litter\", \"w\")); puts(\"judged\"); }\n#endif\n"
	for _, source := range []struct{ needs, name, text string }{
		{"gcc", "my solution.c", c},
		{"g++", "-my solution.cpp", c},
		{"python3", "my solution.py", "import os\nopen('litter', 'w')\nif os.environ['ONLINE_JUDGE']: print('judged')\n"},
		{"javac", "my solution.java", "\ufeffpackage uva.v109;\n/* Jo\xe3o's\npublic class Old { */\nclass Helper { public static class Inner { char c = '{'; } }\n" +
			`public final class SevenSeas { public static void main(String[] a) throws Exception { new java.io.File("litter").createNewFile();` +
			` if (System.getProperty("ONLINE_JUDGE") != null) System.out.println("judged"); } }`},
	} {
		t.Run(source.needs, func(t *testing.T) {
			t.Parallel()
			if _, err := exec.LookPath(source.needs); err != nil {
				t.Skip(err)
			}
			scratch := t.TempDir()
			p, err := Build(t.Context(), write(t, source.name, source.text), scratch)
			if err != nil {
				t.Fatalf("%#v", err)
			}
			run, err := p.Run(t.Context(), "", time.Minute)
			if _, littered := os.Stat(filepath.Join(scratch, "litter")); err != nil || littered != nil || strings.TrimSpace(run.Stdout) != "judged" {
				t.Errorf("%+v, %v, %v", run, err, littered)
			}

			_, err = Build(t.Context(), write(t, source.name, source.text+"\n)("), t.TempDir())
			if refused, ok := errors.AsType[*CompileError](err); !ok || refused.Output == "" {
				t.Errorf("a broken source gives %#v", err)
			}
		})
	}
}

func TestAMissingCompilerIsNamed(t *testing.T) {
	t.Setenv("PATH", "")
	t.Setenv("CC", "")
	t.Setenv("CXX", "my-compiler -std=c++11")
	for name, want := range map[string]string{"a.c": "gcc", "a.cpp": "no my-compiler on", "a.java": "javac", "a.py": "python3", "a.pas": "put -- before"} {
		if _, err := Build(t.Context(), write(t, name, ""), t.TempDir()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}
