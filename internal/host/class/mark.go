package class

import (
	"context"
	"iter"
	"os"
	"sync"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// A Row is a submission's result.
type Row struct {
	Submission
	report.Facts
}

// A Checker checks one submission.
type Checker func(ctx context.Context, path string) (report.Facts, error)

// NewChecker gives each submission the same settings, and a workspace of its own.
func NewChecker(s check.Settings, memory judge.Size) Checker {
	return func(ctx context.Context, path string) (report.Facts, error) {
		info, err := os.Stat(path)
		if err == nil && info.IsDir() {
			_, err = os.ReadDir(path)
		}
		if err != nil {
			return report.Facts{}, err
		}
		if !info.Mode().IsRegular() || !toolchain.IsSource(path) {
			return report.Facts{Verdict: judge.CompileError, Seed: s.Seed, Missing: toolchain.Suffixes()}, nil
		}
		w, err := program.NewWorkspace(memory)
		if err != nil {
			return report.Facts{}, err
		}
		defer w.Close()
		return check.Source(ctx, w, []string{path}, s, new(check.Progress))
	}
}

// Mark yields each row as it is done, until ctx is cancelled. A submission that runs out
// of time among others is marked again at the end, with the machine to itself.
func Mark(ctx context.Context, all []Submission, checker Checker, workers int) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		var late []Submission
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
func markAtOnce(ctx context.Context, all []Submission, checker Checker, workers int) <-chan Row {
	waiting, rows := make(chan Submission, len(all)), make(chan Row)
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
				facts, err := checker(ctx, s.Path)
				if err != nil {
					facts = report.Facts{Trouble: err, Verdict: judge.NoVerdict}
				}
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
