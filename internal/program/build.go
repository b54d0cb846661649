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

// A compiler compiles a file, in the judge's dialect or in its own.
type compiler struct {
	name    string
	compile func(path string, asJudge bool) attempt
	dialect string // the judge's, in words
	// A source that every working compiler takes, and its file's name.
	trivial, trivialName string
}

// compile tries the judge's dialect, and then the compiler's own. It reports
// which one served, and notes what the judge would refuse.
func (b builder) compile(c compiler, path string) (asJudge bool, notes []string, err error) {
	judged := c.compile(path, true)
	if judged.err != nil {
		return false, nil, judged.err
	}
	if judged.ok {
		return true, refusal(c.dialect, remarks(judged.output, path, laterFeature)), nil
	}
	own := c.compile(path, false)
	if own.ok || own.err != nil {
		return false, refusal(c.dialect, remarks(judged.output, path, compileError)), own.err
	}
	if err := b.ourTrouble(c); err != nil {
		return false, nil, err
	}
	// Errors that only one dialect has would bury the one that matters.
	if n := len(remarks(judged.output, path, compileError)); 0 < n && n < len(remarks(own.output, path, compileError)) {
		own = judged
	}
	return false, nil, &CompileError{Output: own.output}
}

// ourTrouble returns what would stop any source from compiling.
func (b builder) ourTrouble(c compiler) error {
	const room = 16 * MiB // more than a compiler's files take
	filler, err := b.write("room", make([]byte, room))
	if err != nil {
		return err
	}
	if err := os.Remove(filler); err != nil {
		return err
	}
	trivial, err := b.write(c.trivialName, []byte(c.trivial))
	if err != nil {
		return err
	}
	return c.compile(trivial, false).broken(c.name)
}

// refusal returns a note on the first of the remarks, if there is one.
func refusal(dialect string, found []remark) []string {
	if found == nil {
		return nil
	}
	return []string{fmt.Sprintf("The judge has %s, and would refuse %v.", dialect, found[0])}
}
