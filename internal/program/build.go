package program

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const compileLimit = 2 * time.Minute

// A CompileError is a source that the compiler refused.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return "the source does not compile" }

// A builder builds one source in a scratch folder.
type builder struct {
	ctx             context.Context
	source, scratch string
}

// Build builds a C, C++, Java or Python source in the folder scratch, where it
// will also run. As at the judge, ONLINE_JUDGE is defined.
func Build(ctx context.Context, source, scratch string) (*Program, error) {
	path, err := filepath.Abs(source)
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	b, ext := builder{ctx, path, scratch}, filepath.Ext(source)
	var args []string
	switch lower := strings.ToLower(ext); {
	case ext == ".c":
		args, err = b.native("C", "CC", "gcc", "clang", "cc")
	case slices.Contains([]string{".cpp", ".cc", ".cxx", ".c++", ".c"}, lower): // .C is C++
		args, err = b.native("C++", "CXX", "g++", "clang++", "c++")
	case lower == ".java":
		args, err = b.java(text)
	case lower == ".py":
		args, err = b.python()
	default:
		err = fmt.Errorf("%q is not a .c, .cpp, .java or .py source; to run a program as it is, put -- before its command", source)
	}
	if err != nil {
		return nil, err
	}
	return &Program{args: args, dir: scratch, env: []string{"ONLINE_JUDGE=1"}, scratch: scratch}, nil
}

// native compiles with the command in the environment variable, if that is set.
func (b builder) native(language, variable string, compilers ...string) ([]string, error) {
	var flags []string
	if chosen := strings.Fields(os.Getenv(variable)); len(chosen) > 0 {
		compilers, flags = chosen[:1], chosen[1:]
	}
	compiler, err := find("a "+language+" compiler", compilers...)
	if err != nil {
		return nil, err
	}
	binary := filepath.Join(b.scratch, "solution.exe")
	_, err = b.compile(slices.Concat([]string{compiler, "-O2", "-DONLINE_JUDGE"}, flags, []string{"-o", binary, b.source, "-lm"})...)
	return []string{binary}, err
}

func (b builder) python() ([]string, error) {
	python, err := find("Python", "python3", "python", "py")
	if err != nil {
		return nil, err
	}
	// Python names its own binary, which starts faster than a launcher for it.
	const check = `import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec"); print(sys.executable)`
	binary, err := b.compile(python, "-W", "ignore", "-c", check, b.source)
	if path, lookErr := exec.LookPath(strings.TrimSpace(binary)); lookErr == nil {
		python = path
	}
	return []string{python, "-B", b.source}, err
}

// find returns the first of the programs that is installed.
func find(what string, names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", fmt.Errorf("this source needs %s, but there is no %s on the PATH", what, strings.Join(names, " or "))
}

// compile runs a compiler and returns what it printed.
func (b builder) compile(args ...string) (string, error) {
	run, err := Command(args, b.scratch).run(b.ctx, "", compileLimit, true)
	switch {
	case err != nil:
		return "", err
	case run.Ending == TimedOut:
		return "", &CompileError{fmt.Sprintf("%s did not finish in %v\n", args[0], compileLimit)}
	case run.Ending != Finished:
		return "", &CompileError{cmp.Or(run.Stdout, args[0]+" ended with "+run.Status)}
	}
	return run.Stdout, nil
}
