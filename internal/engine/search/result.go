package search

// A Result is a verdict and, if the goal was Plans, a plan: its length, above
// three bits for each move with the first move highest. So the least result is
// the shortest win, and of those the first in the order of the moves.
type Result uint32

const (
	moveBits        = 3
	parShift        = moveBits * MaxPar
	won      Result = 0 // with no plan
	lost     Result = 1<<32 - 1
)

// lastPlan returns a result that is no less than any of that par.
func lastPlan(par int) Result { return Result(par+1)<<parShift - 1 }

// Win reports whether the board can be won.
func (r Result) Win() bool { return r != lost }

// Par returns the length of a win's plan.
func (r Result) Par() int { return int(r >> parShift) }

// AppendPlan appends the moves of a win's plan, as the caller's type of move. A loss has none.
func AppendPlan[Move ~uint8](dst []Move, r Result) []Move {
	for left := r.Par(); r.Win() && left > 0; left-- {
		dst = append(dst, Move(r>>(moveBits*(left-1)))&7)
	}
	return dst
}
