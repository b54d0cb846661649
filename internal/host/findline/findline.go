// Package findline tries small edits on a copy of a wrong program, until one makes it right.
// What it finds is a fact about that edit, and need not be the bug that the author made.
package findline

import (
	"cmp"
	"context"
	"runtime"
	"slices"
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
	Program toolchain.Program
	Built   *toolchain.Built // The search builds over this, so it is of no use afterwards.

	Failure []sevenseas.Board // The program fails on these, in one run.
	Nearby  []sevenseas.Board // These are one edit from the failure, so most of their wrong answers have its cause.
	Small   []sevenseas.Board // These count the wrong answers that an edit leaves.
	Varied  []sevenseas.Board // The sanitizers run on these, with the failure and the small boards.

	Duration time.Duration
	Tried    *atomic.Int64 // This counts the edits, for others to read meanwhile.

	// Check tests an edited program as a check does, for so long at most.
	// It returns how many boards were tested, and those of the run that failed, if one did.
	Check func(context.Context, *toolchain.Built, time.Duration) (tested int, failing []sevenseas.Board, err error)
}

// A search is a task in progress.
type search struct {
	Task
	ctx      context.Context
	deadline time.Time
	sources  []*source
	screens  []*screen
	workers  []*worker

	proving  sync.Mutex       // One edit at a time is proved, since a proof is long, and may leave no need for the next.
	findings *[]result.Remark // The sanitizers find these with no edit. It is nil until a proof needs them.

	lock sync.Mutex // It guards what follows.
	best *fix
	slow []trial // These made the program far slower, and so were put off.
	cut  bool    // An edit has been left untried, or its check unfinished.
}

// A fix is an edit that mends the failure.
type fix struct {
	edit
	result.Fix
	screened int // It leaves this many wrong answers on the last screen, which is the same for every edit.
}

// isBetter prefers fewer wrong answers, then passing the check, then fewer findings of the sanitizers, and then the likelier edit.
func (f fix) isBetter(other *fix) bool {
	rank := func(f fix) []int { return []int{f.screened, min(f.Left, 1), len(f.Remains), f.order} }
	return other == nil || slices.Compare(rank(f), rank(*other)) < 0
}

// Search tries the edits from the likeliest, so the one that it finds is the most natural of those that work.
// If ctx is cancelled, it returns what it has found by then.
func Search(ctx context.Context, task Task) (*result.Search, error) {
	const overtime = 3 * time.Second // A proof that is under way at the deadline may end its last run.
	s := &search{Task: task, deadline: time.Now().Add(task.Duration)}
	var cancel func()
	s.ctx, cancel = context.WithDeadline(ctx, s.deadline.Add(overtime))
	defer cancel()
	s.screens = task.screens()
	for range runtime.GOMAXPROCS(0) {
		w, err := program.NewWorkspace(task.Built.Limits)
		if err != nil {
			return nil, err
		}
		defer w.Close()
		s.workers = append(s.workers, &worker{search: s, space: w})
	}
	if err := s.run(); s.ctx.Err() != nil {
		s.cut = true
	} else if err != nil {
		return nil, err
	}
	found := &result.Search{Tried: int(s.Tried.Load()), Cut: s.cut}
	if s.best != nil {
		found.Fix = &s.best.Fix
		found.Fix.Edit = s.best.result()
	}
	return found, nil
}

func (s *search) run() error {
	var edits []edit
	for _, name := range s.Program.Files() {
		text, err := s.Program.Text(name)
		if err != nil {
			return err
		}
		if toolchain.IsSource(name) || toolchain.IsHeader(name) {
			s.sources = append(s.sources, newSource(name, text))
			edits = append(edits, s.sources[len(s.sources)-1].edits()...)
		}
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.kind, b.kind) })
	for i := range edits {
		edits[i].order = i
	}

	// A build takes longer with each edit that is woven into it, so they come in rounds.
	const roundSize = 1000
	for round := range slices.Chunk(edits, roundSize) {
		if s.isOver(round[0]) {
			break
		}
		trials, err := s.trialsOf(round)
		if err == nil {
			err = s.share(trials, (*worker).try)
		}
		if err != nil {
			return err
		}
	}
	if s.best != nil && s.best.Left == 0 {
		return nil
	}
	return s.share(s.slow, (*worker).prove)
}

// isOver reports whether it is too late for an edit, or a likelier one has made the program right.
func (s *search) isOver(e edit) bool {
	if perfect := (fix{edit: e}); !s.isBestSoFar(perfect) {
		return true
	}
	isLate := time.Now().After(s.deadline)
	s.note(func() { s.cut = s.cut || isLate })
	return isLate
}

func (s *search) isBestSoFar(f fix) bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	return f.isBetter(s.best)
}

// share has the workers take the trials in order, until the search is over.
func (s *search) share(trials []trial, try func(*worker, trial) error) error {
	var (
		group errgroup.Group
		taken atomic.Int64
	)
	for _, w := range s.workers {
		group.Go(func() error {
			for i := taken.Add(1) - 1; int(i) < len(trials); i = taken.Add(1) - 1 {
				if s.isOver(trials[i].edit) {
					continue
				}
				if err := try(w, trials[i]); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// note makes a change to what has been found.
func (s *search) note(change func()) {
	s.lock.Lock()
	defer s.lock.Unlock()
	change()
}
