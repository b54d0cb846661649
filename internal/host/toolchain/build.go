// Package toolchain finds the programs in someone's work, and builds one with the user's own
// compiler, as the judge would if it can.
package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

const compileLimit = 2 * time.Minute

// A Built is a program that is ready to run.
type Built struct {
	program.Spec
	Remarks []result.Remark // These say where the judge would differ.

	commands [][]string // These built it.
	builder  builder
}

// Run runs the program. What it prints names its files as its author does.
func (p *Built) Run(ctx context.Context, input string, limit time.Duration) (result.Run, error) {
	run, err := p.Spec.Run(ctx, input, limit)
	run.Stdout, run.Stderr = withOwnNames(run.Stdout, p.Workspace), withOwnNames(run.Stderr, p.Workspace)
	return run, err
}

// withOwnNames takes the scratch folder and the user's home out of the paths in messages, which a student may get.
func withOwnNames(messages string, w program.Workspace) string {
	const slash = string(filepath.Separator)
	messages = strings.ReplaceAll(messages, w.Dir+slash+workFolder+slash, "")
	messages = strings.ReplaceAll(messages, w.Dir+slash, "")
	if home, err := os.UserHomeDir(); err == nil && home != slash {
		messages = strings.ReplaceAll(messages, home+slash, "~"+slash)
	}
	return messages
}

// A CompileError is a source that the compiler refused. [Program.CheckSetUp] tells whether the source is at fault.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return "the source does not compile" }

// A builder builds one program.
type builder struct {
	Program
	program.Workspace
	ctx     context.Context
	sources []string // These are the paths of the copies of Program.Sources.
	env     []string // The tools and the program get these variables.
	reads   []string // They may read these, which hold the toolchain.
	cache   []string // The tools may write here too.
}

// Build builds the program in the workspace, where it then runs, with ONLINE_JUDGE defined.
// Any error but a [CompileError] is no fault of the sources.
func Build(ctx context.Context, w program.Workspace, p Program) (*Built, error) {
	b := builder{Program: p, Workspace: w, ctx: ctx}
	remarks, err := b.copyWork()
	if err != nil {
		return nil, err
	}
	l := languageOf(p.Entry())
	if l.foreign {
		remarks = append(remarks, result.Remark{Kind: result.ForeignLanguage, Dialect: l.name})
	}
	built, err := l.build(b)
	if refused, ok := errors.AsType[*CompileError](err); ok {
		refused.Output = withOwnNames(refused.Output, w)
		if len(b.sources) == 1 {
			return nil, refused
		}
		b.sources = b.sources[:1] // The others may be drafts that the entry does not need.
		built, err = l.build(b)
		if err != nil {
			return nil, cmp.Or(ctx.Err(), error(refused))
		}
	}
	if err != nil {
		return nil, err
	}
	built.Remarks = append(built.Remarks, remarks...)
	return built, nil
}

// built returns the program that args start, once it has been compiled.
func (b builder) built(compiled attempt, args ...string) *Built {
	b.letRun()
	spec := program.Spec{Workspace: b.Workspace, Role: program.Solution, Args: args, Read: b.reads}
	spec.Env = append([]string{"ONLINE_JUDGE=1"}, b.env...)
	return &Built{Spec: spec, Remarks: compiled.remarks, commands: compiled.commands, builder: b}
}

// letRun makes the binary executable, which a confined linker cannot do. Some languages have none.
func (b builder) letRun() { _ = os.Chmod(b.binary(), 0o700) }

// binary returns the path for what a compiler makes. Windows runs nothing without the suffix.
func (b builder) binary() string { return filepath.Join(b.Dir, "solution.exe") }

// An attempt is one run of a compiler or another tool.
type attempt struct {
	ok     bool
	output string
	err    error // It could not be run at all.

	commands [][]string      // These were run.
	remarks  []result.Remark // These say what the judge would make of the source.
}

// try runs a tool, which speaks English so that its messages can be read.
func (b builder) try(args ...string) attempt {
	tool := program.Spec{Workspace: b.Workspace, Role: program.Tool, Args: args, OneStream: true, Read: b.reads, Write: b.cache}
	tool.Memory = max(b.Memory, program.DefaultMemory)
	tool.Env = append([]string{"LANGUAGE=en"}, b.env...)
	run, err := tool.Run(b.ctx, "", compileLimit)
	switch run.Ending {
	case result.TimedOut:
		run.Stdout = fmt.Sprintf("%s did not finish in %v\n", args[0], compileLimit)
	case result.OutOfMemory:
		run.Stdout = fmt.Sprintf("%s took more than %v\n", args[0], run.MemoryLimit)
	case result.TooManyTasks:
		run.Stdout += args[0] + " was stopped, for starting too many processes\n"
	case result.Crashed:
		run.Stdout = cmp.Or(run.Stdout, args[0]+" ended with "+run.Status)
	default:
	}
	return attempt{ok: err == nil && run.Ending == result.Finished, output: run.Stdout, err: err, commands: [][]string{args}}
}

// failure returns the error for a compiler that did not build the source.
func (a attempt) failure() error {
	if a.ok || a.err != nil {
		return a.err
	}
	return &CompileError{a.output}
}

// broken returns the error for a tool that failed at what cannot fail.
func (a attempt) broken(tool string) error {
	if a.ok || a.err != nil {
		return a.err
	}
	return fmt.Errorf("%s does not work, whatever the source: %.400q", tool, strings.TrimSpace(a.output))
}
