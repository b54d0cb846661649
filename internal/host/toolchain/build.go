// Package toolchain finds the programs in someone's work, and builds one with the user's own
// compiler, as the judge would if it can. languages.go has the table of languages and their commands.
package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// A Built is a program that is ready to run.
type Built struct {
	program.Spec
	Remarks []result.Remark // These say where the judge would differ.

	builder builder // This holds the commands that built it.
}

// A CompileError is a source that the compiler refused. [Program.CheckSetUp] tells whether the source is at fault.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return fmt.Sprintf("%.400q", strings.TrimSpace(e.Output)) }

// Build builds the program in the workspace, where it then runs, with ONLINE_JUDGE defined.
// Any error but a [CompileError] is no fault of the sources.
func Build(ctx context.Context, w program.Workspace, p Program) (*Built, error) {
	b := newBuilder(ctx, w, p)
	if _, err := b.findTool(); b.words["{tool}"] == nil { // A wrapper may compile, though it tells no version.
		return nil, err
	}
	if err := b.copyWork(); err != nil {
		return nil, err
	}
	if err := b.prepare(b); err != nil {
		return nil, err
	}
	compiled := b.compileInAnyDialect()
	if compiled.isRefused() && len(b.sources) > 1 {
		b.sources = b.sources[:1] // The others may be drafts that the entry does not need.
		if alone := b.compileInAnyDialect(); alone.err == nil {
			compiled = alone
		}
	}
	if compiled.err == nil && b.finish != nil {
		compiled.err = b.finish(b, compiled)
	}
	if err := cmp.Or(ctx.Err(), compiled.err); err != nil {
		return nil, err
	}
	if b.foreign {
		b.remarks = append(b.remarks, result.Remark{Kind: result.ForeignLanguage, Dialect: b.name})
	}
	spec := program.Spec{Workspace: w, Role: program.Solution, Args: b.expand(b.run), Read: b.reads}
	spec.Env = append([]string{"ONLINE_JUDGE=1"}, b.env...)
	return &Built{spec, b.remarks, *b}, nil
}

// compileInAnyDialect keeps the first dialect that succeeds, and remarks on what the judge would make of the source.
func (b *builder) compileInAnyDialect() attempt {
	var (
		failed     []attempt
		objections []result.Remark // These are the errors in the judge's usual dialect, which comes first.
	)
	for _, d := range b.dialects {
		b.set("{dialect}", strings.Fields(d.flags)...)
		compiled := b.compileAll()
		if compiled.isRefused() {
			failed = append(failed, compiled)
			objections = b.messages(failed[0].output, compileError)
			// No later standard would supply a missing header or mend a failed link.
			if d == (dialect{}) && (strings.Contains(compiled.output, "fatal error") || b.messages(compiled.output, compileError) == nil) {
				break
			}
			continue
		}
		switch tooNew := b.messages(compiled.output, laterFeature); {
		case failed == nil:
			b.remarkOnFirst(tooNew, result.JudgeRefuses, d)
		case d.name != "" && tooNew == nil:
			b.remarkOnFirst(objections, result.OnlyOlderDialect, d)
		default:
			b.remarkOnFirst(objections, result.JudgeRefuses, b.dialects[0])
		}
		return compiled
	}
	// Errors that only one dialect has would bury the one that matters, so the shorter list is shown.
	own := failed[max(slices.Index(b.dialects, dialect{}), 0)]
	if objections != nil && len(objections) < len(b.messages(own.output, compileError)) {
		return failed[0]
	}
	return own
}

// Rebuild puts new texts in the copies of the named files, and repeats the commands that built the program.
// A quick build of C or C++ is not optimised. A script is not compiled again, so a slip in it shows when it runs.
func (p *Built) Rebuild(ctx context.Context, texts map[string]string, quickly bool) error {
	b := p.builder
	b.ctx = ctx
	for name, text := range texts {
		path := b.path(name)
		if i := slices.Index(b.Sources, name); i >= 0 && i < len(b.sources) {
			path = b.sources[i] // It may have been renamed.
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return program.ScratchError(err)
		}
	}
	if b.script {
		return nil
	}
	if quickly {
		b.set("{options}", "-O0", "-w")
	}
	return b.compileAll().err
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
