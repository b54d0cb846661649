package check

import (
	"slices"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/gen"
	"github.com/sevenseas/sevenseas/internal/judge"
)

const (
	// shrinkTime is enough for a few pieces at a second or two a run.
	shrinkTime = 30 * time.Second
	// maxTidied is the longest run whose boards are worth shrinking too.
	maxTidied = 4
)

// A shrinker holds the smallest failure so far.
type shrinker struct {
	*checker
	best     *trial
	passed   map[string]bool // inputs that did not fail so
	deadline deadline
}

// shrink returns a failure from which no board, rock or enemy can be taken, and
// false if it stopped short of that.
func (k *checker) shrink(t *trial) (smallest *trial, minimal bool) {
	s := shrinker{k, t, map[string]bool{}, k.deadlineIn(shrinkTime)}
	if culprit := t.culprit(); 0 < culprit && t.Wins != nil {
		s.fails(t.boards[:culprit+1])
	}
	// A board with fewer pieces may no longer need another before it, so go round again.
	for before := (*trial)(nil); before != s.best; {
		before = s.best
		minimize(s.best.boards, s.fails)
		if s.best.Verdict == judge.TimeLimit || len(s.best.boards) > maxTidied {
			return s.best, false // each try would cost a time-out, or there would be too many
		}
		for i := range s.best.boards {
			s.shrinkBoard(i)
		}
	}
	return s.best, !s.past(s.deadline, 0)
}

// fails reports whether the boards fail as the best do, and if so keeps them.
func (s *shrinker) fails(boards []sevenseas.Board) bool {
	if len(boards) == 0 || s.past(s.deadline, 0) {
		return false
	}
	input := judge.Input(boards)
	if s.passed[input] {
		return false
	}
	t := s.run(boards, s.Timeout)
	// A wrong answer may give way to a crash, but never the reverse.
	if t.Verdict == s.best.Verdict || s.best.Verdict == judge.WrongAnswer && t.Verdict == judge.RuntimeError {
		s.best = t
		return true
	}
	s.passed[input] = true
	return false
}

func (s *shrinker) shrinkBoard(i int) {
	b := s.best.boards[i]
	pieces := gen.Removable(b)
	minimize(pieces, func(kept []sevenseas.Cell) bool {
		gone := slices.DeleteFunc(slices.Clone(pieces), func(c sevenseas.Cell) bool { return slices.Contains(kept, c) })
		smaller := gen.Without(b, gone...)
		return !smaller.Won() && s.fails(slices.Replace(slices.Clone(s.best.boards), i, i+1, smaller))
	})
}

// minimize drops runs of items for as long as what is left fails: halves first,
// and at last single items. The caller repeats it until nothing changes.
func minimize[T any](items []T, fails func([]T) bool) {
	for size := max(len(items), 2); size > 1; {
		size = (size + 1) / 2
		for at := 0; at < len(items); {
			if rest := slices.Concat(items[:at], items[min(at+size, len(items)):]); fails(rest) {
				items = rest
			} else {
				at += size
			}
		}
	}
}

// steady reports whether the failure comes again, as a random or undefined one may not.
func (k *checker) steady(t *trial) bool {
	const repeats = 3
	if t.Verdict == judge.TimeLimit {
		return true // not worth three more time-outs
	}
	for range repeats {
		if k.run(t.boards, k.Timeout).Verdict != t.Verdict {
			return false
		}
	}
	return true
}
