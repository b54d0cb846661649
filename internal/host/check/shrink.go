package check

import (
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/shrink"
)

// maxTidied is the longest run whose boards are worth shrinking too.
const maxTidied = 4

// A shrinker holds the smallest failure so far.
type shrinker struct {
	*checker
	best   *trial
	isLate deadline

	// passed has each input that was tried and not kept. It is false for one that failed in another way.
	passed map[string]bool

	minimal bool // no board, rock or enemy can be taken from the best
	leaks   bool // it has several boards, and each has passed alone
}

// shrink makes a failure as small as it can in the time.
func (k *checker) shrink(t *trial) *shrinker {
	s := &shrinker{checker: k, best: t, passed: map[string]bool{}, isLate: k.stepDeadline()}
	// The likeliest culprit is the board of the first wrong answer, or else of the first missing one.
	likely := t.firstWrong()
	if likely < 0 {
		likely = strings.Count(t.run.Stdout, "\n")
	}
	if len(t.boards) > 1 && likely < len(t.boards) && !s.fails(t.boards[likely:likely+1]) && likely+1 < len(t.boards) {
		s.fails(t.boards[:likely+1])
	}
	s.minimal = s.takeAway()
	if len(s.best.boards) > 1 && s.best.Flaws == nil && s.best.Verdict != judge.OutputLimit {
		s.isLate = k.stepDeadline()
		s.leaks = s.eachPassesAlone()
	}
	return s
}

// takeAway drops boards and pieces, and reports whether it went on until none could go.
func (s *shrinker) takeAway() bool {
	// A board with fewer pieces may no longer need another before it, so go round again.
	for before := (*trial)(nil); before != s.best; {
		before = s.best
		shrink.Items(s.best.boards, s.fails)
		if s.Brief || len(s.best.boards) > maxTidied {
			return false // No board is shown, or there would be too many.
		}
		for i, b := range s.best.boards {
			shrink.Board(b, func(smaller sevenseas.Board) bool {
				return s.fails(slices.Replace(slices.Clone(s.best.boards), i, i+1, smaller))
			})
		}
	}
	return !s.isLate()
}

// eachPassesAlone reports whether each of the best boards passes by itself before time runs out.
// A board that fails alone becomes the best.
func (s *shrinker) eachPassesAlone() bool {
	for alone := range slices.Chunk(s.best.boards, 1) {
		if s.fails(alone) || !s.passed[judge.Input(alone)] {
			return false
		}
	}
	return true
}

// fails reports whether the boards fail as the best do, and if so keeps them.
func (s *shrinker) fails(boards []sevenseas.Board) bool {
	if len(boards) == 0 || s.isLate() {
		return false
	}
	input := judge.Input(boards)
	if _, tried := s.passed[input]; tried {
		return false
	}
	t, ok := s.run(boards, s.limitFor(boards, s.best))
	if !ok {
		return false
	}
	// A smaller input that crashes may replace a wrong answer, but a wrong answer never replaces a crash.
	if t.Verdict == s.best.Verdict || s.best.Verdict == judge.WrongAnswer && t.Verdict == judge.RuntimeError {
		s.best = t
		return true
	}
	s.passed[input] = t.passed()
	return false
}

// limitFor returns the time limit for some of a failure's boards. Several boards get as long as the
// whole failure had, so that slowness is not taken for a hang.
func (k *checker) limitFor(boards []sevenseas.Board, failure *trial) time.Duration {
	if len(boards) == 1 {
		return k.Timeout
	}
	return max(k.Timeout, failure.limit)
}

// steady reports whether the failure comes again, as a random or undefined one may not.
func (k *checker) steady(t *trial) bool {
	const repeats = 3
	if t.Verdict == judge.TimeLimit {
		return true // not worth three more time-outs
	}
	for range repeats {
		again, ok := k.run(t.boards, k.limitFor(t.boards, t))
		if !ok || again.Verdict != t.Verdict || (again.firstWrong() < 0) != (t.firstWrong() < 0) {
			return false
		}
	}
	return true
}
