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
	remember   func(visit) visit          // what the search's memory keeps of a state, if not all
	deadEnd    func(reference.State) bool // ends the whole search, if set
}

type visit struct {
	state  reference.State
	turn   int
	digest int // what a memory keeps of the enemies, in place of their cells
}

// Forgetful returns searches whose memory leaves out where the enemies are: it
// has nothing of them, or only their number.
func Forgetful() []Trap {
	return slices.Concat(
		family(Trap{remember: func(v visit) visit { return visit{v.state.WithoutEnemies(), v.turn, 0} }}),
		family(Trap{remember: func(v visit) visit { return visit{v.state.WithoutEnemies(), v.turn, len(v.state.Enemies())} }}),
	)
}

// Careless returns searches whose memory has only a weak hash of the enemies' cells.
func Careless() []Trap {
	hashing := func(fold func(hash, cell int) int) []Trap {
		return family(Trap{remember: func(v visit) visit {
			kept := visit{state: v.state.WithoutEnemies()}
			for _, cell := range v.state.Enemies() {
				kept.digest = fold(kept.digest, cell)
			}
			return kept
		}})
	}
	return slices.Concat(hashing(func(hash, cell int) int { return hash + cell }), hashing(func(hash, cell int) int { return hash ^ cell }))
}

// Quitters returns searches that one state with no move ends. Programs differ
// on what that is: walls all round, no legal move, or none that the ship survives.
func Quitters() []Trap {
	return slices.Concat(
		family(Trap{deadEnd: reference.Rules{WalledInWins: true}.Won}),
		family(Trap{deadEnd: everyMoveIs(reference.Illegal)}),
		family(Trap{deadEnd: everyMoveIs(reference.Illegal, reference.Caught)}),
	)
}

func everyMoveIs(outcomes ...reference.Outcome) func(reference.State) bool {
	return func(s reference.State) bool {
		for m := range reference.Stay {
			if _, outcome := (reference.Rules{}).Play(s, m); !slices.Contains(outcomes, outcome) {
				return false
			}
		}
		return true
	}
}

// family returns t in both kinds of search, with the moves in the usual orders.
// The other usual orders are these on a mirrored board.
func family(t Trap) (traps []Trap) {
	for _, order := range [][]reference.Move{
		{0, 1, 2, 3, 4, 5, 6, 7}, // clockwise
		{7, 0, 1, 6, 2, 5, 4, 3}, // by rows
		{7, 6, 5, 0, 4, 1, 2, 3}, // by columns
		{0, 4, 6, 2, 7, 1, 5, 3}, // straight moves first
	} {
		traps = append(traps, Trap{false, order, t.remember, t.deadEnd}, Trap{true, order, t.remember, t.deadEnd})
	}
	return traps
}

// Wins returns the trap's verdict.
func (t Trap) Wins(b sevenseas.Board) bool {
	var rules reference.Rules
	waiting, seen := []visit{{state: reference.Parse(b.String())}}, map[visit]bool{}
	for len(waiting) > 0 {
		v, key := waiting[0], waiting[0]
		if t.remember != nil {
			key = t.remember(v)
		}
		if waiting = waiting[1:]; seen[key] {
			continue
		}
		seen[key] = true
		if t.deadEnd != nil && t.deadEnd(v.state) {
			return false
		}

		var onward []visit
		for _, m := range t.order {
			if next, outcome := rules.Play(v.state, m); outcome == reference.Alive && rules.Won(next) {
				return true
			} else if outcome == reference.Alive {
				onward = append(onward, visit{state: next, turn: v.turn + 1})
			}
		}
		if t.depthFirst {
			waiting = append(onward, waiting...)
		} else {
			waiting = append(waiting, onward...)
		}
	}
	return false
}
