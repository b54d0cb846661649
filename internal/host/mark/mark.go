// Package mark marks students' work. A marking depends only on its arguments: nothing is carried over from
// an earlier one, but for a cache of results that may be deleted at any time.
package mark

import (
	"context"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/score"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// A Marker checks programs, all in the same way.
type Marker struct {
	Settings check.Settings
	Limits   program.Limits

	cache *cache // This is nil if there is none.
}

// A Result is what came of checking one submission. Trouble that is not the student's leaves it no verdict.
type Result struct {
	*Submission
	Facts    result.Facts
	IsCached bool
}

// Score returns nil if there is none.
func (r Result) Score() *score.Score { return r.Facts.Score() }

// Row words the result for a reader who has the shell at hand.
func (r Result) Row(shell report.Shell) report.Row {
	return report.Row{Author: r.Author(), Report: report.Of(r.Facts, shell)}
}

// Student marks each of one student's submissions.
func (m *Marker) Student(ctx context.Context, programs []*Submission, progress *check.Progress) (all []Result) {
	for _, s := range programs {
		all = append(all, m.check(ctx, s, progress))
	}
	return all
}

// check builds and checks one submission.
func (m *Marker) check(ctx context.Context, s *Submission, progress *check.Progress) Result {
	r, err := Result{Submission: s}, s.Trouble
	run := func() (result.Facts, error) { return m.run(ctx, s.Program, progress) }
	switch {
	case s.Program.Sources == nil:
		r.Facts = m.withNoProgram(s)
	case m.cache == nil:
		r.Facts, err = run()
	default:
		r.Facts, r.IsCached, err = m.cache.get(ctx, s, run)
	}
	if err != nil {
		r.Facts = result.Facts{Verdict: judge.NoVerdict, Trouble: err}
	}
	r.Facts.Work = s.Besides
	return r
}

func (m *Marker) withNoProgram(s *Submission) result.Facts {
	facts := result.Facts{Verdict: judge.NoVerdict, Seed: m.Settings.Seed}
	if s.Obstacle == nil && !s.Besides.OnlyStarter {
		_, facts.Missing = toolchain.Listed()
	}
	return facts
}

// checkSource is a variable so that tests can mark many classes with no compiler.
var checkSource = check.Source

// run checks a program in a workspace of its own. An error is never the student's fault.
func (m *Marker) run(ctx context.Context, p toolchain.Program, progress *check.Progress) (result.Facts, error) {
	w, err := program.NewWorkspace(m.Limits)
	if err != nil {
		return result.Facts{}, err
	}
	defer w.Close()
	progress.Tried.Store(0)
	facts, err := checkSource(ctx, w, p, m.Settings, progress)
	facts.Confined = m.Limits.Guard.Kind == program.Confined
	return facts, err
}
