package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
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
	if ctx.Err() == nil && (err != nil || facts.Failure != nil && facts.Output.Answers == nil) { // It may not have started.
		err = cmp.Or(p.CheckSetUp(ctx, w.Limits), err)
	}
	// Wrong white space or a named fault accounts for a failure already.
	if err == nil && facts.Failure != nil && facts.Verdict != judge.PresentationError && !facts.IsNamed() {
		facts.Remarks = causes(ctx, p, built, facts)
		if !s.Brief && facts.Remarks == nil {
			const most = 2 // Later remarks of a kind tend to follow from the first.
			seen := built.Inspect(ctx, judge.Input(facts.Failure.Boards), s.Timeout)
			facts.Remarks = slices.Concat(seen.Findings[:min(len(seen.Findings), most)], seen.Warnings[:min(len(seen.Warnings), most)])
		}
		err = ctx.Err()
	}
	facts.Remarks = append(facts.Remarks, built.Remarks...)
	if err == nil && s.FindLine > 0 && facts.Failure != nil {
		facts.Search, err = findLine(ctx, p, built, facts.Failure, s, progress)
	}
	return facts, err
}

// findLine looks for an edit with which the program passes a check of the suite and some fresh boards.
func findLine(
	ctx context.Context, p toolchain.Program, built *toolchain.Built, f *result.Failure, s Settings, progress *Progress,
) (*result.Search, error) {
	const few, fresh = 200, 600
	return findline.Search(ctx, findline.Task{
		Program: p, Built: built, Duration: s.FindLine, Tried: &progress.Edits,
		Failure: f.Boards, Nearby: gen.Nearby(f.Boards[len(f.Boards)-1]), Small: fault.Probes()[:few], Varied: suiteBoards()[:few],
		Check: func(ctx context.Context, edited *toolchain.Built, left time.Duration) (int, []sevenseas.Board, error) {
			k := &checker{Progress: new(Progress), ctx: ctx, program: edited}
			k.Settings = Settings{Seed: s.Seed, Boards: len(suiteBoards()) + fresh, Duration: left, Timeout: s.Timeout, Now: s.Now}
			if failure, _ := k.test(); failure != nil {
				return 0, failure.boards, k.err
			}
			return int(k.Tried.Load()), nil, k.err
		},
	})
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
	if hasSecondScanner(ctx, built, f) {
		return []result.Remark{{Kind: result.SecondScanner}}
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

// hasSecondScanner reports whether a Java program found no input because an earlier Scanner had taken it all into
// its buffer. If so, it answers when each line is padded to fill such a buffer.
func hasSecondScanner(ctx context.Context, p Runner, f *result.Failure) bool {
	if !strings.Contains(f.Run.Stderr, "java.util.NoSuchElementException") || len(f.Boards) > 1 {
		return false
	}
	const buffer = 8192
	var padded strings.Builder
	for line := range strings.Lines(judge.Input(f.Boards)) {
		fmt.Fprintf(&padded, "%-*s\n", buffer-1, strings.TrimSpace(line))
	}
	again, err := p.Run(ctx, padded.String(), f.Timeout)
	return err == nil && !strings.Contains(again.Stderr, "java.util.NoSuchElementException")
}
