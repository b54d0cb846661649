package judge

import "slices"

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

func isDoubled(wins []bool) bool {
	for pair := range slices.Chunk(wins, 2) {
		if pair[0] != pair[len(pair)-1] {
			return false
		}
	}
	return true
}

// CountInStep returns how many answers, from the first, are shown to be in step by the answers after them.
//
// Only a place where the true verdict changes can show that. There, answers in step are
// mostly both right, and others are so one time in four. So a score of such places
// rises while the answers are in step, and falls once they are not.
func CountInStep(wins, truth []bool) int {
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
		places = append(places, place{i, score})
		if score > peak {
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

// isShifted reports whether one lost line and one added would explain all of several wrong answers,
// the first of which is for the board at the index from.
func isShifted(wins, truth []bool, from int) bool {
	const several = 4
	wrong, last := 0, 0
	for i, win := range wins {
		if win != truth[from+i] {
			wrong++
			last = i
		}
	}
	if wrong < several {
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
	const sure = 18
	if slices.EqualFunc(wins, truth, func(win, right bool) bool { return win != right }) {
		return len(wins) // the two lines are swapped
	}
	whole := 0
	for i := 1; i < len(wins); i++ {
		whole += doubt(wins, truth, i)
	}
	for i, start, score := 1, 0, 0; i < len(wins); i++ {
		score += doubt(wins, truth, i)
		if score >= sure && (whole >= 0 || fitsNearby(wins[start:i+1], truth, start)) {
			return i
		}
		if score <= 0 || score >= sure {
			start, score = i, 0
		}
	}
	return len(wins)
}

// doubt scores the answers at i and before it. Where the true verdict changes, unrelated answers are
// both wrong as often as both right. A faulty program's seldom are, since it errs mostly one way.
func doubt(wins, truth []bool, i int) int {
	const bothWrong, bothRight = 3, -1
	switch {
	case truth[i-1] == truth[i], wins[i-1] == wins[i]:
		return 0
	case wins[i] == truth[i]:
		return bothRight
	}
	return bothWrong
}

// fitsNearby reports whether nine in ten of some answers, which begin at the index start,
// would be right if they were moved by no more than their number.
func fitsNearby(wins, truth []bool, start int) bool {
	for from := max(start-len(wins), 0); from <= min(start+len(wins), len(truth)-len(wins)); from++ {
		wrong := 0
		for i, win := range wins {
			if win != truth[from+i] {
				wrong++
			}
		}
		if from != start && 10*wrong <= len(wins) {
			return true
		}
	}
	return false
}
