package class

import (
	"context"
	"errors"
	"iter"
	"path/filepath"
	"strings"
	"sync"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// A Row is a submission's result.
type Row struct {
	*Submission
	result.Facts
}

// A Checker checks one submission.
type Checker func(context.Context, *Submission) (result.Facts, error)

// NewChecker gives each submission the same settings, and a workspace of its own.
func NewChecker(settings check.Settings, memory result.Size) Checker {
	return func(ctx context.Context, s *Submission) (result.Facts, error) {
		if s.trouble != nil {
			return result.Facts{}, errors.New(strings.NewReplacer(s.moved...).Replace(s.trouble.Error()))
		}
		if s.sources == nil {
			facts := result.Facts{Verdict: judge.CompileError, Seed: settings.Seed}
			if s.work.Obstacle == nil && !s.work.OnlyStarter {
				facts.Missing = toolchain.Suffixes()
			}
			return facts, nil
		}
		w, err := program.NewWorkspace(memory)
		if err != nil {
			return result.Facts{}, err
		}
		defer w.Close()
		facts, err := check.Source(ctx, w, s.sources, settings, new(check.Progress))
		paths := strings.NewReplacer(append([]string{w.Dir + string(filepath.Separator), ""}, s.moved...)...)
		if err != nil {
			return result.Facts{}, errors.New(paths.Replace(err.Error()))
		}
		return withPaths(facts, paths), nil
	}
}

// withPaths puts the user's paths for scratch ones in what tools and the program said.
func withPaths(facts result.Facts, paths *strings.Replacer) result.Facts {
	facts.Compiler = paths.Replace(facts.Compiler)
	for i, r := range facts.Remarks {
		facts.Remarks[i].File, facts.Remarks[i].Text = paths.Replace(r.File), paths.Replace(r.Text)
	}
	if f := facts.Failure; f != nil {
		f.Run.Stderr = paths.Replace(f.Run.Stderr)
	}
	return facts
}

// Mark yields each row as it is done, until ctx is cancelled. A submission that runs out
// of time among others is marked again at the end, with the machine to itself.
func Mark(ctx context.Context, all []*Submission, checker Checker, workers int) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		var late []*Submission
		deliver := func(row Row) {
			if ctx.Err() == nil && !yield(row) {
				cancel()
			}
		}
		for row := range markAtOnce(ctx, all, checker, workers) {
			if row.Verdict == judge.TimeLimit && min(workers, len(all)) > 1 {
				late = append(late, row.Submission)
			} else {
				deliver(row)
			}
		}
		for row := range markAtOnce(ctx, late, checker, 1) {
			deliver(row)
		}
	}
}

// markAtOnce closes its channel when every worker has tidied up.
func markAtOnce(ctx context.Context, all []*Submission, checker Checker, workers int) <-chan Row {
	waiting, rows := make(chan *Submission, len(all)), make(chan Row)
	for _, s := range all {
		waiting <- s
	}
	close(waiting)
	var markers sync.WaitGroup
	for range workers {
		markers.Go(func() {
			for s := range waiting {
				if ctx.Err() != nil {
					return
				}
				facts, err := checker(ctx, s)
				if err != nil {
					facts = result.Facts{Trouble: err, Verdict: judge.NoVerdict}
				}
				facts.Work = s.work
				rows <- Row{s, facts}
			}
		})
	}
	go func() {
		markers.Wait()
		close(rows)
	}()
	return rows
}
