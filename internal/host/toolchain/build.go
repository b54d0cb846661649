// Package toolchain builds a source with the user's own compiler, as the judge would if it can.
package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

const compileLimit = 2 * time.Minute

// A Built is a program that was built from a source.
type Built struct {
	program.Program
	Remarks []report.Remark // what the judge would refuse in the source
	native  *native         // how it was built, if from C or C++
}

// A CompileError is a source that a working compiler refused.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return "the source does not compile" }

// A builder builds one source.
type builder struct {
	program.Workspace
	ctx    context.Context
	source string // its absolute path
	text   []byte
}

// Build builds a source. The program runs in the scratch folder, and ONLINE_JUDGE
// is defined. Any error but a [CompileError] is no fault of the source.
func Build(ctx context.Context, w program.Workspace, source string) (*Built, error) {
	path, err := filepath.Abs(source)
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	l := languageOf(source)
	if l == nil {
		return nil, fmt.Errorf("%q is not a %s source; to run a program as it is, put -- before its command", source, Suffixes())
	}
	return l.build(builder{w, ctx, path, text})
}

// built returns the program that args start.
func (b builder) built(remarks []report.Remark, args ...string) *Built {
	p := program.Program{Space: b.Workspace, Args: args, Dir: b.Dir, Env: []string{"ONLINE_JUDGE=1", "TMPDIR=" + b.Dir}}
	return &Built{Program: p, Remarks: remarks}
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
	tool := program.Workspace{Dir: b.Dir, Memory: max(b.Memory, program.DefaultMemory)}.Command(args...)
	tool.OneStream, tool.Env = true, []string{"TMPDIR=" + b.Dir, "LANGUAGE=en"}
	run, err := tool.Run(b.ctx, "", compileLimit)
	switch run.Ending {
	case judge.TimedOut:
		run.Stdout = fmt.Sprintf("%s did not finish in %v\n", args[0], compileLimit)
	case judge.OutOfMemory:
		run.Stdout = fmt.Sprintf("%s took more than %v\n", args[0], run.MemoryLimit)
	case judge.Crashed:
		run.Stdout = cmp.Or(run.Stdout, args[0]+" ended with "+run.Status)
	case judge.Finished, judge.Flooded:
	}
	return attempt{err == nil && run.Ending == judge.Finished, run.Stdout, err}
}

// broken returns the error for a tool that failed at what cannot fail.
func (a attempt) broken(tool string) error {
	if a.ok || a.err != nil {
		return a.err
	}
	return fmt.Errorf("%s does not work, whatever the source: %.400q", tool, strings.TrimSpace(a.output))
}
