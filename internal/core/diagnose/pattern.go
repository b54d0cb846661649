package diagnose

// A Pattern is one rule that gives every answer, whatever is on the board.
type Pattern uint8

// The patterns.
const (
	NoPattern Pattern = iota
	AlwaysWin
	AlwaysLoss
	AlwaysWrong
)

func patternOf(all, wrong []*response) Pattern {
	wins := len(filter(all, func(r *response) bool { return r.Win }))
	switch {
	case len(wrong) < minTests:
		return NoPattern
	case wins == len(all):
		return AlwaysWin
	case wins == 0:
		return AlwaysLoss
	case len(wrong) == len(all):
		return AlwaysWrong
	}
	return NoPattern
}
