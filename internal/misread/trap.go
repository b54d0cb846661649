package misread

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/reference"
)

// A Trap is a search that has the rules right and still misses wins. Which wins
// depends on the order in which it looks, so each fault is a family of traps.
type Trap struct {
	depthFirst bool
	order      []reference.Move
	remember   func(visit) visit // what the search's memory keeps of a state
	quitsOn    []reference.Outcome
}

type visit struct {
	state        reference.State
	turn, afloat int
}

// Forgetful returns searches whose memory leaves out where the enemies are.
func Forgetful() []Trap {
	return slices.Concat(
		family(Trap{remember: func(v visit) visit { return visit{state: v.state.WithoutEnemies(), turn: v.turn} }}),
		family(Trap{remember: func(v visit) visit { return visit{v.state.WithoutEnemies(), v.turn, v.state.Afloat()} }}),
	)
}

// Quitters returns searches that one state with no move ends: with no legal
// move, or with none that the ship survives.
func Quitters() []Trap {
	all := func(v visit) visit { return v }
	return slices.Concat(
		family(Trap{remember: all, quitsOn: []reference.Outcome{reference.Illegal}}),
		family(Trap{remember: all, quitsOn: []reference.Outcome{reference.Illegal, reference.Caught}}),
	)
}

// family returns t in both kinds of search, with the moves in the usual orders.
// The other usual orders are these on a mirrored board.
func family(t Trap) (traps []Trap) {
	for _, t.order = range [][]reference.Move{
		{0, 1, 2, 3, 4, 5, 6, 7}, // clockwise
		{7, 0, 1, 6, 2, 5, 4, 3}, // by rows
		{7, 6, 5, 0, 4, 1, 2, 3}, // by columns
		{0, 4, 6, 2, 7, 1, 5, 3}, // straight moves first
	} {
		for _, t.depthFirst = range []bool{false, true} {
			traps = append(traps, t)
		}
	}
	return traps
}

// Wins returns the trap's verdict.
func (t Trap) Wins(b sevenseas.Board) bool {
	var rules reference.Rules
	waiting, seen := []visit{{state: reference.Parse(b.String())}}, map[visit]bool{}
	for len(waiting) > 0 {
		v := waiting[0]
		if waiting = waiting[1:]; seen[t.remember(v)] {
			continue
		}
		seen[t.remember(v)] = true

		var onward []visit
		stuck := true
		for _, m := range t.order {
			next, outcome := rules.Play(v.state, m)
			stuck = stuck && slices.Contains(t.quitsOn, outcome)
			if outcome == reference.Alive && rules.Won(next) {
				return true
			} else if outcome == reference.Alive {
				onward = append(onward, visit{state: next, turn: v.turn + 1})
			}
		}
		switch {
		case stuck:
			return false
		case t.depthFirst:
			waiting = append(onward, waiting...)
		default:
			waiting = append(waiting, onward...)
		}
	}
	return false
}
