// Package mark turns a class into rows: it finds each student's programs, and checks them on all cores.
package mark

import (
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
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
		facts := result.Facts{Verdict: judge.NoVerdict, Seed: settings.Seed, Work: s.Besides}
		if s.Besides.OnlyStarter && !s.Besides.IsPartlyUnmarked() {
			facts.Verdict = judge.CompileError
		} else if s.Obstacle == nil && !s.Besides.OnlyStarter {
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

// ByStudent groups submissions, which are in their students' order.
func ByStudent(all []*Submission) (students [][]*Submission) {
	for i, s := range all {
		if i == 0 || s.Student != all[i-1].Student {
			students = append(students, nil)
		}
		students[len(students)-1] = append(students[len(students)-1], s)
	}
	return students
}

// All marks so many students at once, until ctx is cancelled.
// It calls done for one student at a time, with their index and the facts of each of their submissions.
func All(ctx context.Context, students [][]*Submission, workers int, checker Checker, done func(int, []result.Facts)) {
	var (
		group errgroup.Group
		turn  sync.Mutex
	)
	group.SetLimit(workers)
	for i, programs := range students {
		group.Go(func() error {
			facts := checkAll(programs, checker)
			turn.Lock()
			defer turn.Unlock()
			if ctx.Err() == nil {
				done(i, facts)
			}
			return ctx.Err()
		})
		if ctx.Err() != nil {
			break
		}
	}
	_ = group.Wait() // The caller has ctx, and so the only error.
}

// checkAll checks each of one student's submissions. A program that scores 0 gets no verdict if
// some of the work could not be marked, since that part may be the student's real solution.
func checkAll(programs []*Submission, checker Checker) (all []result.Facts) {
	for _, s := range programs {
		facts, err := checker(s)
		if err != nil {
			facts = result.Facts{Verdict: judge.NoVerdict, Trouble: err, Work: s.Besides}
		}
		score := report.Of(facts, report.Shell{}).Score()
		if score != nil && *score == 0 && s.Besides.IsPartlyUnmarked() {
			facts = result.Facts{Verdict: judge.NoVerdict, Seed: facts.Seed, Work: s.Besides, Compiler: facts.Compiler}
		}
		all = append(all, facts)
	}
	return all
}
