package fault

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/reference"
)

// A Search is how a model looks for a win. The zero Search misses none. Which
// wins a faulty one misses depends on the order in which it looks.
type Search struct {
	memory     memory
	deadEnd    deadEnd
	depthFirst bool
	order      order
}

// A memory is what a search keeps of the states that it has seen.
type memory uint8

const (
	everything   memory = iota
	turnOnly            // of the enemies, nothing but the turn
	turnAndCount        // the turn, and how many are afloat
	sumOfCells          // a weak hash of their cells
	xorOfCells          // another
)

// A deadEnd is a kind of state that ends the whole search.
type deadEnd uint8

const (
	never deadEnd = iota
	walledIn
	noLegalMove
	noSafeMove
)

// An order is one in which people list the moves. The other usual ones are
// these on a mirrored board.
type order uint8

const (
	clockwise order = iota
	byRows
	byColumns
	straightFirst
)

var orders = [...]sevenseas.Plan{
	clockwise:     {sevenseas.N, sevenseas.NE, sevenseas.E, sevenseas.SE, sevenseas.S, sevenseas.SW, sevenseas.W, sevenseas.NW},
	byRows:        {sevenseas.NW, sevenseas.N, sevenseas.NE, sevenseas.W, sevenseas.E, sevenseas.SW, sevenseas.S, sevenseas.SE},
	byColumns:     {sevenseas.NW, sevenseas.W, sevenseas.SW, sevenseas.N, sevenseas.S, sevenseas.NE, sevenseas.E, sevenseas.SE},
	straightFirst: {sevenseas.N, sevenseas.S, sevenseas.W, sevenseas.E, sevenseas.NW, sevenseas.NE, sevenseas.SW, sevenseas.SE},
}

// Forgetful returns searches whose memory leaves out where the enemies are.
func Forgetful() []Form { return inEveryOrder(Search{memory: turnOnly}, Search{memory: turnAndCount}) }

// Careless returns searches whose memory has only a weak hash of the enemies' cells.
func Careless() []Form { return inEveryOrder(Search{memory: sumOfCells}, Search{memory: xorOfCells}) }

// Quitters returns searches that one state with no move ends.
func Quitters() []Form {
	return inEveryOrder(Search{deadEnd: walledIn}, Search{deadEnd: noLegalMove}, Search{deadEnd: noSafeMove})
}

// inEveryOrder returns each search both breadth first and depth first, with the moves in each order.
func inEveryOrder(searches ...Search) (forms []Form) {
	for _, s := range searches {
		for s.order = range order(len(orders)) {
			for _, s.depthFirst = range []bool{false, true} {
				s := s
				forms = append(forms, func(m *Model) { m.Search = s })
			}
		}
	}
	return forms
}

type visit struct {
	state  reference.State
	turn   int
	digest int // what a memory keeps of the enemies, in place of their cells
}

func (m memory) of(v visit) visit {
	if m == everything {
		return v
	}
	kept := visit{state: v.state.WithoutEnemies()}
	if m == turnOnly || m == turnAndCount {
		kept.turn = v.turn
	}
	for _, c := range v.state.Enemies() {
		switch number := c.Row*sevenseas.Cols + c.Col; m {
		case turnAndCount:
			kept.digest++
		case sumOfCells:
			kept.digest += number
		case xorOfCells:
			kept.digest ^= number
		default:
		}
	}
	return kept
}

func (d deadEnd) is(rules reference.Rules, s reference.State) bool {
	if d == never || d == walledIn {
		return d == walledIn && reference.Rules{WalledInWins: true}.Won(s)
	}
	return !slices.ContainsFunc(orders[clockwise], func(m sevenseas.Move) bool {
		_, outcome := rules.Play(s, m)
		return outcome == reference.Alive || outcome == reference.Caught && d == noLegalMove
	})
}

func (s Search) wins(rules reference.Rules, start reference.State) bool {
	waiting, seen := []visit{{state: start}}, map[visit]bool{}
	for len(waiting) > 0 {
		v, key := waiting[0], s.memory.of(waiting[0])
		if waiting = waiting[1:]; seen[key] {
			continue
		}
		seen[key] = true
		if s.deadEnd.is(rules, v.state) {
			return false
		}

		var onward []visit
		for _, m := range orders[s.order] {
			if next, outcome := rules.Play(v.state, m); outcome == reference.Alive && rules.Won(next) {
				return true
			} else if outcome == reference.Alive {
				onward = append(onward, visit{state: next, turn: v.turn + 1})
			}
		}
		if s.depthFirst {
			waiting = append(onward, waiting...)
		} else {
			waiting = append(waiting, onward...)
		}
	}
	return false
}
