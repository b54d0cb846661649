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

// A CompileError is a source that a working compiler refused.
type CompileError struct {
	Output string
	Notes  []string
}

func (e *CompileError) Error() string { return "the source does not compile" }

// A builder builds one source.
type builder struct {
	Workspace
	ctx    context.Context
	source string // its absolute path
	text   []byte
}

// language returns the way to build a source, by its name, or nil.
func language(source string) func(builder) (*Program, error) {
	ext := filepath.Ext(source)
	switch lower := strings.ToLower(ext); {
	case ext == ".c":
		return languageC.build
	case slices.Contains([]string{".cpp", ".cc", ".cxx", ".c++", ".c"}, lower): // .C is C++
		return languageCPlusPlus.build
	case lower == ".java":
		return builder.java
	case lower == ".py":
		return builder.python
	}
	return nil
}

// IsSource reports whether the name is that of a source that can be built.
func IsSource(name string) bool { return language(name) != nil }

// Build builds a C, C++, Java or Python source, as the judge would if it can.
// The program runs in the scratch folder, and ONLINE_JUDGE is defined. Any error
// but a [CompileError] is no fault of the source.
func (w Workspace) Build(ctx context.Context, source string) (*Program, error) {
	path, err := filepath.Abs(source)
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	build := language(source)
	if build == nil {
		return nil, fmt.Errorf("%q is not a .c, .cpp, .java or .py source; to run a program as it is, put -- before its command", source)
	}
	return build(builder{w, ctx, path, text})
}

// program returns what has been built.
func (b builder) program(notes []string, args ...string) *Program {
	return &Program{Notes: notes, space: b.Workspace, args: args, dir: b.Dir, env: []string{"ONLINE_JUDGE=1", "TMPDIR=" + b.Dir}}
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

// An attempt is one run of a compiler or another tool.
type attempt struct {
	ok     bool
	output string
	err    error // it could not be run at all
}

// try runs a tool, which speaks English so that its messages can be read.
func (b builder) try(args ...string) attempt {
	tool := Workspace{b.Dir, max(b.Memory, DefaultMemory)}.Command(args...)
	tool.oneStream, tool.env = true, []string{"TMPDIR=" + b.Dir, "LANGUAGE=en"}
	run, err := tool.Run(b.ctx, "", compileLimit)
	switch run.Ending {
	case TimedOut:
		run.Stdout = fmt.Sprintf("%s did not finish in %v\n", args[0], compileLimit)
	case OutOfMemory:
		run.Stdout = fmt.Sprintf("%s took more than %v\n", args[0], tool.space.Memory)
	case Crashed:
		run.Stdout = cmp.Or(run.Stdout, args[0]+" ended with "+run.Status)
	case Finished, Flooded:
	}
	return attempt{err == nil && run.Ending == Finished, run.Stdout, err}
}

// broken returns the error for a tool that failed at what cannot fail.
func (a attempt) broken(tool string) error {
	if a.ok || a.err != nil {
		return a.err
	}
	return fmt.Errorf("%s does not work, whatever the source: %.400q", tool, strings.TrimSpace(a.output))
}
