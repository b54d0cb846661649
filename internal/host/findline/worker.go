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

// A screen is some boards that an edit must pass, and soon, to be worth proving.
type screen struct {
	boards []sevenseas.Board

	once   sync.Once
	limit  time.Duration
	before marks // These are the program's with no edit.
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
	wrong := 0
	for i := range w.screens {
		s := &w.screens[i]
		s.once.Do(func() { w.measure(s) })
		after, run, err := w.mark(screened, s.boards, s.limit)
		if run.Ending == result.TimedOut {
			w.note(func() { w.slow = append(w.slow, t) })
		}
		mayBeWrong := i > 0 && s.before != nil
		if after == nil || after.wrong() > 0 && (!mayBeWrong || after.wrong() > s.before.wrong()) {
			return err
		}
		wrong += after.wrong()
	}
	if wrong > 0 {
		w.note(func() { w.partial = append(w.partial, fix{t.edit, result.Fix{Left: wrong}}) })
		return nil
	}
	return w.prove(t)
}

// measure allows an edit several times what the program takes with none, since many edits make it run for ever.
// It allows some more for each board, since a wrong program may be quick only by giving up early.
func (w *worker) measure(s *screen) {
	// The next run will meet any error too.
	before, run, _ := w.mark(w.Built.In(w.space, chooser+"=-1"), s.boards, w.space.Timeout)
	s.before, s.limit = before, 50*time.Millisecond+time.Duration(len(s.boards))*w.space.Timeout/200
	if run.Ending != result.TimedOut {
		s.limit += 5 * run.Took
	}
}

// prove builds the edited program as a check would, and holds it to the check's own limits and no others.
// It keeps the edit if the check and the sanitizers pass it.
func (w *worker) prove(t trial) error {
	e := t.edit
	if ok, err := w.rebuild(e, false); !ok {
		return err
	}
	if after, _, err := w.mark(w.own, w.Failure, w.space.Timeout); after == nil || after.wrong() > 0 {
		return err
	}
	w.proving.Lock()
	defer w.proving.Unlock()
	if !(fix{edit: e}).isBetter(w.best) { // Only a proof changes the best, so this needs no other lock.
		return nil
	}
	boards, err := w.Check(w.ctx, w.own, max(time.Until(w.deadline), 1))
	if err != nil {
		return err
	}
	w.note(func() { w.cut = w.cut || time.Now().After(w.deadline) })
	f := fix{e, result.Fix{Boards: boards}}
	if boards == 0 {
		w.note(func() { w.partial = append(w.partial, f) })
		return nil
	}
	return w.keepIfSound(f)
}

// keepIfSound makes the worker's edit the best so far, unless it is worse or adds a finding of the sanitizers.
// Such an edit works only by luck.
func (w *worker) keepIfSound(f fix) error {
	input := judge.Input(slices.Concat(w.Failure, w.Boards[:min(len(w.Boards), 2*chunk)]))
	f.Remains, f.IsUnsanitized = w.own.Sanitize(w.ctx, input, w.space.Timeout)
	if len(f.Remains) > 0 && w.findings == nil {
		if ok, err := w.rebuild(edit{}, true); !ok {
			return err
		}
		found, _ := w.own.Sanitize(w.ctx, input, w.space.Timeout)
		w.findings = &found
	}
	isNew := func(r result.Remark) bool { return !slices.ContainsFunc(*w.findings, r.IsOnLineOf) }
	if err := w.ctx.Err(); err != nil || slices.ContainsFunc(f.Remains, isNew) {
		return err
	}
	w.note(func() {
		if f.isBetter(w.best) {
			w.best = &f
		}
	})
	return nil
}

// rebuild reports whether the worker's copy builds with the edit, and with no earlier one. The zero edit changes nothing.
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
	if e.source != nil {
		texts[e.name] = e.applied()
	}
	err = w.own.Rebuild(w.ctx, texts, quickly)
	if _, refused := errors.AsType[*toolchain.CompileError](err); refused {
		return false, nil
	}
	return err == nil, err
}
