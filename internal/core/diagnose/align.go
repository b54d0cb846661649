package diagnose

// An alignment is how far saved answers can be trusted to be in step with their boards.
type alignment struct {
	trusted int  // how many, from the first
	slipped bool // the rest surely belong to other boards, and do not just fit them as well
}

const (
	// So many answers that only a shift explains are beyond chance, for the few likely
	// shifts and for all the others. A faulty program in step has some, but far
	// more that the shift would spoil.
	sureIfLikely, sureOtherwise = 24, 48
	spoiled                     = 3

	likelyShift = 8
	widestShift = 2500
)

// align looks for a place from which the answers fit later or earlier boards better than their own.
func align(wins, truth []bool) alignment {
	n, missing := min(len(wins), len(truth)), len(truth)-len(wins)
	slip, doubt := n, n
	try := func(shift, sure int) {
		start, score := shiftedRun(wins[:n], truth, shift, sure)
		switch {
		case score >= sure, shift == missing && score >= likelyShift:
			slip = min(slip, start)
		case score > 0 && missing != 0: // near the end there is no room to be sure
			doubt = min(doubt, start)
		}
	}
	if missing != 0 {
		try(missing, sureIfLikely)
	}
	for shift := 1; shift <= likelyShift; shift++ {
		try(shift, sureIfLikely)
		try(-shift, sureIfLikely)
	}
	// Only the answers that a diagnosis looks at are worth so many tries.
	for shift := likelyShift + 1; shift < min(missing, widestShift) && n <= MaxAnswers; shift++ {
		try(shift, sureOtherwise)
	}
	if slip < n {
		return alignment{slip, true}
	}
	return alignment{doubt, false}
}

// shiftedRun scores how much better the answers fit the boards so many places on.
// It returns the first run that scores enough, or else the one that reaches the end.
func shiftedRun(wins, truth []bool, shift, enough int) (start, score int) {
	for i := 0; i < len(wins) && score < enough; i++ {
		right := wins[i] == truth[i]
		shifted := 0 <= i+shift && i+shift < len(truth) && wins[i] == truth[i+shift]
		switch {
		case shifted && !right:
			if score == 0 {
				start = i
			}
			score++
		case right && !shifted:
			score = max(score-spoiled, 0)
		}
	}
	return start, score
}
