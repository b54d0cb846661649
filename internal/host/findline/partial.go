package findline

import (
	"cmp"
	"slices"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// marks say whether each answer of a run is right. They are nil unless it finished with one clean answer for each board.
type marks []bool

func (m marks) wrong() (n int) {
	for _, isRight := range m {
		if !isRight {
			n++
		}
	}
	return n
}

// spoils reports whether some answer is wrong that was right before.
func (m marks) spoils(before marks) bool {
	for i, isRight := range m {
		if before[i] && !isRight {
			return true
		}
	}
	return false
}

func (w *worker) mark(p *toolchain.Built, boards []sevenseas.Board, limit time.Duration) (m marks, _ result.Run, _ error) {
	run, err := p.Run(w.ctx, judge.Input(boards), limit)
	truth := sevenseas.AppendWinnable(nil, boards)
	read := judge.Read(truth, run.Stdout)
	isClean := judge.Read(read.Answers, run.Stdout).Verdict == judge.Accepted
	if err != nil || run.Ending != result.Finished || len(read.Answers) != len(truth) || !isClean {
		return nil, run, err
	}
	for i, win := range read.Answers {
		m = append(m, win == truth[i])
	}
	return m, run, nil
}

// chunk is how many boards make a run, where wrong answers are counted.
const chunk = 200

// markWith returns the marks of the program with an edit. They are nil if it does not build, or if any run has none.
func (w *worker) markWith(e edit, boards []sevenseas.Board) (all marks, err error) {
	if ok, err := w.rebuild(e, false); !ok {
		return nil, err
	}
	for some := range slices.Chunk(boards, chunk) {
		m, _, err := w.mark(w.own, some, w.space.Timeout)
		if m == nil {
			return nil, err
		}
		all = append(all, m...)
	}
	return all, nil
}

// choosePartial is for a program with several bugs. It looks for an edit that mends one of them. That mends the
// failure, and on the boards that differ from it by one piece, mends most wrong answers and spoils none.
// On other boards it need only mend more than it spoils, since two bugs may have cancelled out there.
func (w *worker) choosePartial() error {
	if w.partial == nil {
		return nil
	}
	kin := gen.Nearby(w.Failure[len(w.Failure)-1], 1)
	boards := slices.Concat(kin, w.Boards)
	before, err := w.markWith(edit{}, boards)
	if before == nil {
		return err
	}
	slices.SortFunc(w.partial, func(a, b fix) int { return cmp.Or(a.Left-b.Left, a.order-b.order) })
	for _, f := range w.partial {
		after, err := w.markWith(f.edit, boards)
		if err != nil {
			return err
		}
		// Each of these edits leaves some bug, so a count of 0 would tell the student something false.
		if after.wrong() == 0 || after.wrong() >= before.wrong() {
			continue
		}
		was, is := before[:len(kin)], after[:len(kin)]
		if is.spoils(was) || 2*is.wrong() >= max(was.wrong(), 1) {
			continue
		}
		f.Fix = result.Fix{IsPartial: true, Boards: len(boards), Wrong: before.wrong(), Left: after.wrong()}
		if err := w.keepIfSound(f); err != nil || w.best != nil {
			return err
		}
	}
	return nil
}
