package suite

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
)

// A board catches a fault only if its verdict hangs on the faulty rule. So the
// wins here have one way to win, which needs the rule, and the losses come
// within that rule of a win.

// onlyWin returns the turns of b's plan, if every other move along it loses.
func onlyWin(b sevenseas.Board) (turns []sevenseas.Turn) {
	for _, best := range b.Solve().Plan {
		for t := range b.Turns() {
			if t.Move == best {
				turns = append(turns, t)
				b = t.After
			} else if !t.Caught && t.After.Winnable() {
				return nil
			}
		}
	}
	return turns
}

// A feature is something about a turn in the game that began on start.
type feature func(start sevenseas.Board, t sevenseas.Turn) bool

// onlyWinHas wants a board with one way to win, some turn of which has the feature.
func onlyWinHas(f feature) func(sevenseas.Board) bool {
	return func(b sevenseas.Board) bool {
		return slices.ContainsFunc(onlyWin(b), func(t sevenseas.Turn) bool { return f(b, t) })
	}
}

// lossReaches wants a lost board on which some line has the feature. Looking at
// more boards finds one sooner than looking past their second turn.
func lossReaches(f feature) func(sevenseas.Board) bool {
	return func(start sevenseas.Board) bool {
		if start.Winnable() {
			return false
		}
		for first := range start.Turns() {
			if f(start, first) {
				return true
			}
			for second := range first.After.Turns() {
				if f(start, second) {
					return true
				}
			}
		}
		return false
	}
}

func sinksOnWreck(_ sevenseas.Board, t sevenseas.Turn) bool {
	return len(places(t, sevenseas.HitWreck)) > 0
}

func twoWrecks(_ sevenseas.Board, t sevenseas.Turn) bool {
	return len(places(t, sevenseas.Collided)) > 1
}

// fourWrecks is the most that nine enemies can leave, and one more than programs make room for.
func fourWrecks(_ sevenseas.Board, t sevenseas.Turn) bool {
	return len(slices.Collect(t.After.Cells(sevenseas.Wreck))) == sevenseas.MaxEnemies/2
}

// meeting wants n or more enemies to meet one fate on one cell.
func meeting(fate sevenseas.Fate, n int) feature {
	return func(_ sevenseas.Board, t sevenseas.Turn) bool {
		for _, crowd := range places(t, fate) {
			if crowd >= n {
				return true
			}
		}
		return false
	}
}

// places counts the enemies that met the fate, by where.
func places(t sevenseas.Turn, fate sevenseas.Fate) map[sevenseas.Cell]int {
	crowds := map[sevenseas.Cell]int{}
	for _, e := range t.Enemies {
		if e.Fate == fate {
			crowds[e.To]++
		}
	}
	return crowds
}

// endsOn wants the ship on a cell where p began, which programs forget to clear.
func endsOn(p sevenseas.Piece) feature {
	return func(start sevenseas.Board, t sevenseas.Turn) bool { return start.At(t.To) == p }
}

// lastOnesCatch wants the last enemies to catch the ship together. A program that sinks them first calls that a win.
func lastOnesCatch(start sevenseas.Board, t sevenseas.Turn) bool {
	return meeting(sevenseas.CaughtShip, 2)(start, t) && len(places(t, sevenseas.Afloat)) == 0
}

func trapped(_ sevenseas.Board, t sevenseas.Turn) bool { return t.After.Status() == sevenseas.Trapped }

// walledIn wants the ship to be trapped with no enemy next to it.
func walledIn(start sevenseas.Board, t sevenseas.Turn) bool {
	for m := range sevenseas.Moves() {
		if t.After.At(t.To.Step(m)) == sevenseas.Enemy {
			return false
		}
	}
	return trapped(start, t)
}

// wreckInTheWay wants a wreck that the ship could win by moving onto.
func wreckInTheWay(_ sevenseas.Board, t sevenseas.Turn) bool {
	for m := range sevenseas.Moves() {
		if at := t.To.Step(m); !t.Caught && t.After.At(at) == sevenseas.Wreck {
			if through, err := gen.Without(t.After, at).Play(m); err == nil && through.After.Winnable() {
				return true
			}
		}
	}
	return false
}

// atRim returns boards for each cell of the north-west quarter's rim, either
// the corner or the rest: wins whose only line passes it, and losses that begin
// on it. An edge that is one off, inward or outward, changes such verdicts.
func atRim(s gen.Seed, corner bool) []sevenseas.Board {
	each := 3
	if corner {
		each = 12
	}
	type need struct {
		at  sevenseas.Cell
		win bool
	}
	needs := map[need]int{}
	for c := range (sevenseas.Board{}).Cells(sevenseas.Sea) {
		if c == quarter(c) && c.Row*c.Col == 0 && (c == sevenseas.Cell{}) == corner {
			needs[need{c, true}], needs[need{c, false}] = each, each
		}
	}
	// Each board that is taken meets one need, so sift ends as the last is met.
	return sift(each*len(needs), s.Varied, func(b sevenseas.Board) bool {
		take := func(n need) bool {
			needs[n]--
			return needs[n] >= 0
		}
		if ship, _ := b.Ship(); !b.Winnable() {
			return take(need{quarter(ship), false})
		}
		return slices.ContainsFunc(onlyWin(b), func(t sevenseas.Turn) bool { return take(need{quarter(t.To), true}) })
	})
}

// quarter returns c's mirror image in the north-west.
func quarter(c sevenseas.Cell) sevenseas.Cell {
	return sevenseas.Cell{Row: min(c.Row, sevenseas.Rows-1-c.Row), Col: min(c.Col, sevenseas.Cols-1-c.Col)}
}
