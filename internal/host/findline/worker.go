package findline

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// A worker tries one edit at a time, in a workspace of its own.
type worker struct {
	*search
	space program.Workspace
	own   *toolchain.Built // This is its copy of the program, once it has needed one.
}

// try screens an edit on the failure and then on ever more boards, before it proves it. Nearly all fail at once.
func (w *worker) try(t trial) error {
	w.Tried.Add(1)
	screened := w.Built.In(w.space, fmt.Sprint(chooser, "=", t.number))
	if t.number < 0 {
		if ok, err := w.rebuild(t.edit, true); !ok {
			return err
		}
		screened = w.own
	}
	for i := range w.screens {
		if ok, err := w.isRight(screened, w.screens[i].boards, w.limitOf(&w.screens[i])); !ok {
			return err
		}
	}
	return w.prove(t.edit)
}

// A screen is some boards that an edit must get right, and soon, to be worth proving.
type screen struct {
	boards []sevenseas.Board
	once   sync.Once
	limit  time.Duration
}

// limitOf allows several times what the program takes with no edit, since many edits make it run for ever.
// It allows some more for each board, since a wrong program may be quick only by giving up early.
func (w *worker) limitOf(s *screen) time.Duration {
	s.once.Do(func() {
		unedited := w.Built.In(w.space, chooser+"=-1")
		run, _ := unedited.Run(w.ctx, judge.Input(s.boards), w.Limits.Timeout) // The next run will meet any error too.
		s.limit = 50*time.Millisecond + time.Duration(len(s.boards))*w.Limits.Timeout/200
		if run.Ending == result.Finished {
			s.limit = min(s.limit+5*run.Took, 2*w.Limits.Timeout)
		}
	})
	return s.limit
}

// prove builds the edited program as a check would, and keeps the edit if it is right on every board.
func (w *worker) prove(e edit) error {
	const few = 200 // These tell how long all the boards should take.
	w.proving.Lock()
	defer w.proving.Unlock()
	found := e.result()
	isOnItsLine := func(other result.Edit) bool { return other.File == found.File && other.Line == found.Line }
	if slices.ContainsFunc(w.found, isOnItsLine) || w.found != nil && w.isOver() {
		return nil
	}
	if ok, err := w.rebuild(e, false); !ok {
		return err
	}
	if ok, err := w.isRight(w.own, w.Failure.Boards, w.Limits.Timeout); !ok {
		return err
	}
	// The boards make one run, since an edit may only give an array of boards a little more room.
	start := time.Now()
	if ok, err := w.isRight(w.own, w.Boards[len(w.Boards)-few:], 2*w.Limits.Timeout); !ok {
		return err
	}
	expected := time.Since(start) * time.Duration(len(w.Boards)) / few
	if ok, err := w.isRight(w.own, w.Boards, 2*w.Limits.Timeout+3*expected); !ok {
		return err
	}
	w.lock.Lock()
	defer w.lock.Unlock()
	w.found = append(w.found, found)
	if sooner := time.Now().Add(w.Duration / 6); sooner.Before(w.deadline) {
		w.deadline = sooner
	}
	return nil
}

// rebuild reports whether the worker's copy builds with the edit, and with no earlier one.
func (w *worker) rebuild(e edit, quickly bool) (ok bool, err error) {
	if w.own == nil {
		w.own, err = toolchain.Build(w.ctx, w.space, w.Program)
		if err != nil {
			return false, err
		}
	}
	texts := map[string]string{}
	for _, source := range w.sources {
		texts[source.name] = source.text
	}
	texts[e.name] = e.applied()
	err = w.own.Rebuild(w.ctx, texts, quickly)
	if _, refused := errors.AsType[*toolchain.CompileError](err); refused {
		return false, nil
	}
	return err == nil, err
}

func (w *worker) isRight(p *toolchain.Built, boards []sevenseas.Board, limit time.Duration) (bool, error) {
	run, err := p.Run(w.ctx, judge.Input(boards), limit)
	verdict := judge.Read(sevenseas.AppendWinnable(nil, boards), run.Stdout).Verdict
	return err == nil && run.Ending == result.Finished && verdict == judge.Accepted, err
}
