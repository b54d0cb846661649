package judge

import "slices"

// align returns how many answers, from the first, are surely in step with their
// boards, and notes why the others are not. One lost line would make half of
// the later answers look wrong.
func (s *scan) align(truth []bool) (inStep int) {
	if once := everyOther(s.wins); isDoubled(s.wins) && (len(s.wins) == 2*len(truth) || Follows(once, truth) > Follows(s.wins, truth)) {
		s.wins, s.lines = once, everyOther(s.lines)
		s.note(Flaw{Kind: Doubled})
	}

	both := min(len(s.wins), len(truth))
	for inStep < both && s.wins[inStep] == truth[inStep] {
		inStep++
	}
	switch {
	case len(s.wins) == len(truth):
		inStep = max(inStep, firstShift(s.wins, truth))
	case len(s.wins) < len(truth) && inStep < both && !slices.Contains(s.wins, false):
		s.note(Flaw{Kind: OnlyWins})
		return 0
	case len(s.wins) < len(truth) && inStep < both && !slices.Contains(s.wins, true):
		s.note(Flaw{Kind: OnlyLosses})
		return 0
	case len(s.wins) < len(truth):
		s.note(Flaw{Kind: TooFew})
		inStep = max(inStep, Follows(s.wins, truth))
	default:
		inStep = max(inStep, Follows(s.wins, truth))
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

func isDoubled(wins []bool) bool {
	for pair := range slices.Chunk(wins, 2) {
		if pair[0] != pair[len(pair)-1] {
			return false
		}
	}
	return true
}

// Follows returns how many answers, from the first, are shown to be in step by the answers after them.
//
// Only a place where the true verdict changes can show that. There, answers in step are
// mostly both right, and others are so one time in four. So a score of such places
// rises while the answers are in step, and falls once they are not.
func Follows(wins, truth []bool) int {
	const (
		bothRight, oneRight, bothWrong = 2, -1, -4
		sure                           = 32 // chance gives such a rise once in millions of tries
	)
	type place struct{ index, score int }
	var (
		places       []place
		score, peak  int
		untilThePeak []place
	)
	for i := 1; i < min(len(wins), len(truth)) && score > peak-sure; i++ {
		switch {
		case truth[i-1] == truth[i]:
			continue
		case wins[i-1] == wins[i]:
			score += oneRight
		case wins[i] == truth[i]:
			score += bothRight
		default:
			score += bothWrong
		}
		if places = append(places, place{i, score}); score > peak {
			peak, untilThePeak = score, places
		}
	}
	for _, p := range slices.Backward(untilThePeak) {
		if p.score <= peak-sure {
			return p.index
		}
	}
	return 0
}

// firstShift returns where answers begin to fit nearby boards better than their own, as
// when one line is lost and another added. It returns their number if they never do.
func firstShift(wins, truth []bool) int {
	const (
		widest  = 8
		sure    = 24 // answers that only the shift explains
		spoiled = 3  // a faulty program in step has some of those, but more that the shift would spoil
	)
	first := len(wins)
	for shift := -widest; shift <= widest; shift++ {
		start, score := 0, 0
		for i := max(-shift, 0); i < len(wins)-max(shift, 0) && score < sure; i++ {
			switch right, shifted := wins[i] == truth[i], wins[i] == truth[i+shift]; {
			case shifted && !right:
				if score++; score == 1 {
					start = i
				}
			case right && !shifted:
				score = max(score-spoiled, 0)
			}
		}
		if score == sure {
			first = min(first, start)
		}
	}
	return first
}
