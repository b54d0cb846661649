package findline

import (
	"slices"
	"sync"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// A screen is one run in which an edited program's answers are held against those that it gives with no edit.
type screen struct {
	boards []sevenseas.Board
	// allows says whether an edit passes though it leaves some wrong answers, as one does that mends one bug of several.
	allows func(before, after marks) bool

	once   sync.Once
	before marks
	limit  time.Duration // An edit that takes longer is put off, since most such edits never end.
}

func (t Task) screens() []*screen {
	return []*screen{
		{boards: t.Failure, allows: func(_, _ marks) bool { return false }},
		{boards: t.Nearby, allows: mendsMost},
		{boards: slices.Concat(t.Nearby, t.Small), allows: doesNoHarm},
	}
}

func mendsMost(before, after marks) bool { return 2*after.wrong() < before.wrong() }

// doesNoHarm lets an edit spoil answers only if it makes up for them, as a true fix may where two bugs have cancelled out.
func doesNoHarm(before, after marks) bool { return !after.spoils(before) || mendsMost(before, after) }

// pass returns the program's marks on the last of the screens, or nil if it fails any. It also returns how its last run ended.
func (w *worker) pass(p program.Spec, isHurried bool, screens ...*screen) (after marks, _ result.Ending, err error) {
	for _, s := range screens {
		s.once.Do(func() { w.measure(s) })
		limit := w.space.Timeout
		if isHurried {
			limit = s.limit
		}
		var run result.Run
		after, run, err = w.mark(p, s.boards, limit)
		if after == nil || after.wrong() > 0 && (s.before == nil || !s.allows(s.before, after)) {
			return nil, run.Ending, err
		}
	}
	return after, result.Finished, nil
}

// measure runs the program with no edit, and allows an edit several times as long.
// It allows some more for each board, since a wrong program may be quick only by giving up early.
func (w *worker) measure(s *screen) {
	// The next run will meet any error too.
	before, run, _ := w.mark(w.woven(noEdit), s.boards, w.space.Timeout)
	s.before, s.limit = before, 50*time.Millisecond+time.Duration(len(s.boards))*w.space.Timeout/200
	if run.Ending != result.TimedOut {
		s.limit += 5 * run.Took
	}
}

// marks say whether each answer of a run is right. They are nil unless it finished with one clean answer for each board.
type marks []bool

func (w *worker) mark(p program.Spec, boards []sevenseas.Board, limit time.Duration) (m marks, _ result.Run, _ error) {
	run, err := p.Run(w.ctx, judge.Input(boards), limit)
	truth := sevenseas.AppendWinnable(nil, boards)
	read := printout.Read(truth, run.Stdout)
	isClean := printout.Read(read.Answers, run.Stdout).Verdict == judge.Accepted
	if err != nil || run.Ending != result.Finished || len(read.Answers) != len(truth) || !isClean {
		return nil, run, err
	}
	for i, win := range read.Answers {
		m = append(m, win == truth[i])
	}
	return m, run, nil
}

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
