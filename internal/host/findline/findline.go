// Package findline tries small edits on a copy of a wrong program, until one makes it right.
// What it finds is a fact about that edit, and need not be the bug that the author made.
package findline

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// A Task is a program to mend.
type Task struct {
	Program  toolchain.Program
	Built    *toolchain.Built // The search builds over this, so it is of no use afterwards.
	Failure  *result.Failure
	Boards   []sevenseas.Board // An edit must be right on all these too. The first 200 are small, and screen it.
	Duration time.Duration     // No edit is begun after this.
	Tried    *atomic.Int64     // This counts the edits, for others to read meanwhile.
}

// A search is a task in progress.
type search struct {
	Task
	ctx     context.Context
	Limits  program.Limits
	sources []*source
	screens []screen

	proving  sync.Mutex // Proofs are long, so no two are made for one line.
	lock     sync.Mutex // It guards what follows. found also changes only under proving.
	found    []result.Edit
	deadline time.Time
	cut      bool // An edit has been left untried.
}

// Search tries the likely edits, and then the others. Once one has made the program right, it
// goes on for a sixth of the duration, in case another line would do too.
// If ctx is cancelled, it returns what it has found by then.
func Search(ctx context.Context, task Task) (*result.Search, error) {
	s := &search{Task: task, ctx: ctx, deadline: time.Now().Add(task.Duration)}
	s.Limits = task.Built.Limits
	s.Limits.Memory = min(s.Limits.Memory, 512*result.MiB) // Many edits make a search that never ends.
	s.screens = []screen{
		{boards: task.Failure.Boards}, {boards: task.Boards[:6]},
		{boards: task.Boards[6:40]}, {boards: task.Boards[40:200]},
	}
	var rounds [2][]edit
	for _, name := range task.Program.Files() {
		text, err := task.Program.Text(name)
		if err != nil {
			return nil, err
		}
		if toolchain.IsSource(name) || toolchain.IsHeader(name) {
			source := newSource(name, text)
			likely, others := source.edits()
			s.sources = append(s.sources, source)
			rounds[0], rounds[1] = append(rounds[0], likely...), append(rounds[1], others...)
		}
	}

	workers := make([]*worker, runtime.GOMAXPROCS(0))
	for i := range workers {
		w, err := program.NewWorkspace(s.Limits)
		if err != nil {
			return nil, err
		}
		defer w.Close()
		workers[i] = &worker{search: s, space: w}
	}
	for _, edits := range rounds {
		err := s.tryAll(edits, workers)
		if ctx.Err() != nil {
			s.cut = true
		} else if err != nil {
			return nil, err
		}
	}
	return &result.Search{Tried: int(s.Tried.Load()), Boards: len(s.Boards), Cut: s.cut, Found: s.found}, nil
}

// isOver is asked before each edit. It reports whether the time is up, or two lines have been found.
func (s *search) isOver() bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.cut = len(s.found) > 1 || time.Now().After(s.deadline) || s.ctx.Err() != nil
	return s.cut
}

// tryAll shares the edits among the workers, until the search is over.
func (s *search) tryAll(edits []edit, workers []*worker) (err error) {
	var trials []trial
	switch {
	case s.isOver():
	case s.Program.HasSyntaxOfC():
		trials, err = s.weaveAll(edits)
	default:
		for _, e := range edits {
			trials = append(trials, trial{e, -1})
		}
	}
	if err != nil {
		return err
	}
	var (
		group errgroup.Group
		taken atomic.Int64
	)
	for _, w := range workers {
		group.Go(func() error {
			for i := taken.Add(1) - 1; int(i) < len(trials) && !s.isOver(); i = taken.Add(1) - 1 {
				if err := w.try(trials[i]); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}
