package check

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/suite"
	"github.com/sevenseas/sevenseas/internal/host/findline"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// Source builds a program from its sources, and checks it. An error is never the sources' fault.
func Source(
	ctx context.Context, w program.Workspace, p toolchain.Program, s Settings, progress *Progress,
) (result.Facts, error) {
	go suiteBoards() // They are made while the compiler runs.
	built, err := toolchain.Build(ctx, w, p)
	if refused, ok := errors.AsType[*toolchain.CompileError](err); ok {
		facts := result.Facts{Verdict: judge.CompileError, Seed: s.Seed, Compiler: refused.Output}
		facts.Remarks = toolchain.MissingModule(refused.Output)
		return facts, p.CheckSetUp(ctx, w.Limits)
	}
	if err != nil {
		return result.Facts{}, err
	}
	facts, err := Run(ctx, built, s, progress)
	if err == nil && facts.NeverAnswered {
		err = p.CheckSetUp(ctx, w.Limits)
	}
	if err == nil && isUnexplained(facts) {
		facts.Remarks = causes(ctx, p, built, facts)
		if !s.Brief && facts.Remarks == nil {
			facts.Remarks = built.Inspect(ctx, judge.Input(facts.Failure.Boards), s.Timeout)
		}
		err = ctx.Err()
	}
	facts.Remarks = append(facts.Remarks, built.Remarks...)
	if err == nil && s.FindLine > 0 && facts.Failure != nil {
		const small, fresh = 200, 600
		boards := slices.Collect(limited(testBoards(s.Seed), len(suiteBoards())+fresh))
		facts.Search, err = findline.Search(ctx, findline.Task{
			Program: p, Built: built, Failure: facts.Failure, Boards: slices.Concat(fault.Probes()[:small], boards),
			Duration: s.FindLine, Tried: &progress.Edits,
		})
	}
	return facts, err
}

// isUnexplained reports whether there is a failure that neither white space nor a named fault accounts for.
func isUnexplained(facts result.Facts) bool {
	isNamed := facts.Diagnosis != nil && facts.Diagnosis.Named != nil
	return facts.Failure != nil && facts.Verdict != judge.PresentationError && !isNamed
}

// causes returns what accounts for a failure that is no wrong verdict, if anything does.
func causes(ctx context.Context, p toolchain.Program, built Runner, facts result.Facts) []result.Remark {
	f := facts.Failure
	if missing := toolchain.MissingModule(f.Run.Stderr); missing != nil {
		return missing
	}
	if wantsMoreInput(ctx, built, f) {
		return []result.Remark{{Kind: result.WantsMoreInput}}
	}
	found := p.Exception(f.Run)
	// A fixed file can be the cause only if the program failed at once, with no answer.
	if facts.Boards <= len(suite.Sample()) && len(facts.Output.Answers) == 0 && !hasAnswer(f.Run.Stdout) {
		found = append(p.FixedFile(), found...)
	}
	return found
}

// wantsMoreInput reports whether a program that crashed or hung did so by reading on after the last board.
// Either it had answered and then met the input's end, or it is right when blank lines follow.
func wantsMoreInput(ctx context.Context, p Runner, f *result.Failure) bool {
	if f.Run.Ending != result.Crashed && f.Run.Ending != result.TimedOut || f.Unsteady || len(f.Boards) > 1 {
		return false
	}
	metTheEnd := strings.Contains(f.Run.Stderr, "EOFError") || strings.Contains(f.Run.Stderr, "NoSuchElementException")
	if metTheEnd && strings.HasPrefix(strings.ReplaceAll(f.Run.Stdout, "\r", ""), judge.Output(f.Boards)) {
		return true
	}
	// With half the time, a program that is only slow cannot pass by chance.
	again, err := p.Run(ctx, judge.Input(f.Boards)+"\n\n\n", f.Timeout/2)
	return err == nil && newTrial(f.Boards, again).passed()
}
