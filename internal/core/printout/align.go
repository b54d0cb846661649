package printout

import "slices"

// These limits decide which answers are in step.
const (
	// sure is a change in the sum of the evidence that chance gives less than once in 50,000 tries.
	// TestAWrongVerdictCountsOnlyIfEnoughAnswersAfterItFit needs it.
	sure = 18
	// minShifted is how many wrong answers one lost line must explain. Fewer may as well come of a fault.
	// TestReadNamesTheFirstFlawAndItsLine needs it.
	minShifted = 4
)

// align returns how many answers, from the first, are surely in step with their
// boards, and notes why the others are not. One lost line would make half of
// the later answers look wrong.
func (s *scan) align(truth []bool) (inStep int) {
	once := everyOther(s.wins)
	if isDoubled(s.wins) && (len(s.wins) == 2*len(truth) || CountInStep(once, truth) > CountInStep(s.wins, truth)) {
		s.wins, s.lines = once, everyOther(s.lines)
		s.note(Flaw{Kind: Doubled})
	}

	both := min(len(s.wins), len(truth))
	for inStep < both && s.wins[inStep] == truth[inStep] {
		inStep++
	}
	switch {
	case len(s.wins) == len(truth) && isShifted(s.wins[inStep:], truth, inStep):
	case len(s.wins) == len(truth):
		end := firstUnrelated(s.wins, truth)
		if end == both {
			return both
		}
		inStep = max(inStep, CountInStep(s.wins[:end], truth))
	case len(s.wins) < len(truth) && inStep < both && !slices.Contains(s.wins, false):
		s.note(Flaw{Kind: OnlyWins})
		return 0
	case len(s.wins) < len(truth) && inStep < both && !slices.Contains(s.wins, true):
		s.note(Flaw{Kind: OnlyLosses})
		return 0
	case len(s.wins) < len(truth):
		s.note(Flaw{Kind: TooFew})
		inStep = max(inStep, CountInStep(s.wins, truth))
	default:
		inStep = max(inStep, CountInStep(s.wins, truth))
		s.note(Flaw{Kind: TooMany, Line: s.lines[inStep]})
	}
	if !slices.Equal(s.wins[inStep:both], truth[inStep:both]) {
		s.note(Flaw{Kind: OutOfStep, Line: s.lines[inStep]})
	}
	return inStep
}

func everyOther[T any](all []T) (some []T) {
	for pair := range slices.Chunk(all, 2) {
		some = append(some, pair[0])
	}
	return some
}

// isDoubled reports whether the answers come in equal pairs.
func isDoubled(wins []bool) bool {
	for pair := range slices.Chunk(wins, 2) {
		if pair[0] != pair[len(pair)-1] {
			return false
		}
	}
	return true
}

// evidence says how strongly the answers at i and before it show that they are in step. Only a place where the true
// verdict changes can show that. There, unrelated answers are both wrong as often as both right.
// A faulty program's seldom are, since it errs mostly one way.
func evidence(wins, truth []bool, i int) int {
	const bothRight, bothWrong = 1, -3
	switch {
	case truth[i-1] == truth[i], wins[i-1] == wins[i]:
		return 0
	case wins[i] == truth[i]:
		return bothRight
	}
	return bothWrong
}

// CountInStep returns how many answers, from the first, are shown to be in step by the answers after them.
// The sum of the evidence rises while they are, and falls once they are not.
func CountInStep(wins, truth []bool) int {
	var peaks []int // The sum first reached each height at these indexes.
	for i, sum := 1, 0; i < min(len(wins), len(truth)) && sum > len(peaks)-sure; i++ {
		sum += evidence(wins, truth, i)
		if sum > len(peaks) {
			peaks = append(peaks, i)
		}
	}
	if len(peaks) <= sure {
		return 0
	}
	return peaks[len(peaks)-1-sure]
}

// isShifted reports whether one lost line and one added would explain all the wrong answers,
// the first of which is for the board at the index from.
func isShifted(wins, truth []bool, from int) bool {
	wrong, last := 0, 0
	for i, win := range wins {
		if win != truth[from+i] {
			wrong++
			last = i
		}
	}
	if wrong < minShifted {
		return false
	}
	lostFirst := slices.Equal(wins[:last], truth[from+1:][:last])
	addedFirst := slices.Equal(wins[1:last+1], truth[from:][:last])
	return lostFirst || addedFirst
}

// firstUnrelated returns the end of the first stretch of answers that seem unrelated to their boards,
// or the number of answers if there is none. Several faults together can also make such a stretch.
// So a stretch counts only if the whole output seems unrelated too, or its answers fit boards nearby.
func firstUnrelated(wins, truth []bool) int {
	if slices.EqualFunc(wins, truth, func(win, right bool) bool { return win != right }) {
		return len(wins) // the two lines are swapped
	}
	whole := 0
	for i := 1; i < len(wins); i++ {
		whole += evidence(wins, truth, i)
	}
	for i, start, doubt := 1, 0, 0; i < len(wins); i++ {
		doubt -= evidence(wins, truth, i)
		if doubt >= sure && (whole <= 0 || fitsNearby(wins[start:i+1], truth, start)) {
			return i
		}
		if doubt <= 0 || doubt >= sure {
			start, doubt = i, 0
		}
	}
	return len(wins)
}

// fitsNearby reports whether some answers, which begin at the index start, would be right
// if they were moved by no more than their number.
func fitsNearby(wins, truth []bool, start int) bool {
	for from := max(start-len(wins), 0); from <= min(start+len(wins), len(truth)-len(wins)); from++ {
		if slices.Equal(wins, truth[from:][:len(wins)]) {
			return true
		}
	}
	return false
}
