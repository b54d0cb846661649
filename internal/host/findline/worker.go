package findline

import (
	"errors"
	"fmt"
	"slices"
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

// woven returns the woven program, with the edit of that number chosen.
func (w *worker) woven(number int) program.Spec {
	p := w.Built.Spec
	p.Workspace, p.Read = w.space, append(slices.Clip(p.Read), p.Dir)
	p.Env = append(slices.Clip(p.Env), fmt.Sprint(chooser, "=", number))
	return p
}

// try screens an edit as cheaply as it can, and proves it if it passes. Nearly all fail in their first run.
func (w *worker) try(t trial) error {
	w.Tried.Add(1)
	edited := w.woven(t.number)
	if t.number == noEdit {
		if ok, err := w.rebuild(t.edit, true); !ok {
			return err
		}
		edited = w.own.Spec
	}
	marks, ending, err := w.pass(edited, true, w.screens...)
	if ending == result.TimedOut {
		w.note(func() { w.slow = append(w.slow, t) })
	}
	if marks == nil || !w.isBestSoFar(fix{edit: t.edit, screened: marks.wrong()}) {
		return err
	}
	return w.prove(t)
}

// prove builds the edited program as a check would, and holds it to the check's own limits and no others.
func (w *worker) prove(t trial) error {
	if ok, err := w.rebuild(t.edit, false); !ok {
		return err
	}
	marks, _, err := w.pass(w.own.Spec, false, w.screens...)
	if marks == nil {
		return err
	}
	w.proving.Lock()
	defer w.proving.Unlock()
	f := fix{t.edit, result.Fix{Boards: len(marks), Left: marks.wrong()}, marks.wrong()}
	if f.Left == 0 && w.isBestSoFar(f) {
		var failing []sevenseas.Board
		f.Boards, failing, err = w.Check(w.ctx, w.own, max(time.Until(w.deadline), 1))
		w.note(func() { w.cut = w.cut || time.Now().After(w.deadline) })
		if failing != nil { // It may still have mended one bug, and left a rare one.
			marks, _, err = w.pass(w.own.Spec, false, &screen{boards: slices.Concat(w.Nearby, failing), allows: doesNoHarm})
			f.Boards, f.Left = len(marks), marks.wrong()
		}
		if failing != nil && f.Left == 0 {
			return err
		}
	}
	if err != nil || !w.isBestSoFar(f) {
		return err
	}
	return w.keepIfSound(f)
}

// keepIfSound makes the worker's edit the best so far, unless it is worse.
// It also drops one that adds a finding of the sanitizers, since that works only by luck.
func (w *worker) keepIfSound(f fix) error {
	input := judge.Input(slices.Concat(w.Failure, w.Small, w.Varied))
	seen := w.own.Inspect(w.ctx, input, w.space.Timeout)
	f.Remains, f.IsUnsanitized = seen.Findings, seen.IsUnsanitized
	if len(f.Remains) > 0 && w.findings == nil {
		if ok, err := w.rebuild(edit{}, true); !ok {
			return err
		}
		w.findings = new(w.own.Inspect(w.ctx, input, w.space.Timeout).Findings)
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
