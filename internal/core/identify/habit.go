package identify

// A Habit is one rule that gives every answer of a program, whatever is on the board.
type Habit uint8

// The habits.
const (
	NoHabit Habit = iota
	AlwaysWin
	AlwaysLoss
	AlwaysWrong
)

// habitOf returns the habit that all the answers follow. A few wrong answers are too few to show one.
func habitOf(all, wrong []*answer) Habit {
	wins := len(filter(all, func(a *answer) bool { return a.Win }))
	switch {
	case len(wrong) < minTests:
		return NoHabit
	case wins == len(all):
		return AlwaysWin
	case wins == 0:
		return AlwaysLoss
	case len(wrong) == len(all):
		return AlwaysWrong
	}
	return NoHabit
}
