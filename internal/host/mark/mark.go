// Package mark turns a class into rows: it finds each student's programs, and checks them on all cores.
package mark

import (
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// Check builds and checks the submission in a workspace of its own. An error is never the student's fault.
func (s *Submission) Check(
	ctx context.Context, settings check.Settings, limits program.Limits, progress *check.Progress,
) (result.Facts, error) {
	if s.Program.Sources == nil {
		facts := result.Facts{Verdict: judge.CompileError, Seed: settings.Seed, Work: s.Besides}
		if s.Obstacle == nil && !s.Besides.OnlyStarter {
			facts.Missing = toolchain.Suffixes()
		}
		return facts, s.Trouble
	}
	w, err := program.NewWorkspace(limits)
	if err != nil {
		return result.Facts{}, err
	}
	defer w.Close()
	facts, err := check.Source(ctx, w, s.Program, settings, progress)
	facts.Work, facts.Confined = s.Besides, limits.Guard.Kind == program.Confined
	return facts, err
}

// A Checker checks one submission.
type Checker func(*Submission) (result.Facts, error)

// All checks so many submissions at once, and calls done for each in turn, until ctx is cancelled.
func All(ctx context.Context, all []*Submission, workers int, checker Checker, done func(*Submission, result.Facts)) {
	var (
		group errgroup.Group
		turn  sync.Mutex
	)
	group.SetLimit(workers)
	for _, s := range all {
		group.Go(func() error {
			facts, err := checker(s)
			if err != nil {
				facts = result.Facts{Verdict: judge.NoVerdict, Trouble: err, Work: s.Besides}
			}
			turn.Lock()
			defer turn.Unlock()
			if ctx.Err() == nil {
				done(s, facts)
			}
			return nil
		})
		if ctx.Err() != nil {
			break
		}
	}
	_ = group.Wait() // No check returns an error.
}
