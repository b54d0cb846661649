package pin

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

// A Trait is something that is so of a board, or of a turn that decides it.
type Trait struct {
	Kind TraitKind
	Move sevenseas.Move // for ShipMoves
	Edge sevenseas.Move // N, E, S or W: for the kinds that end in Edge, or the side on which the move before lies
}

// A TraitKind is one thing to look for. Package report has a clause for each.
// They stand in groups, which Trait's methods rely on.
type TraitKind uint8

// The kinds of trait.
const (
	// Of a turn.
	ShipMoves TraitKind = iota
	ShipMovesDiagonally
	ShipPassesRock
	ShipEndsOnEdge
	EnemyEndsOnEdge
	EnemyEndsBesideShip
	EnemyMovesStraight
	EnemyMovesAslant // it is on no row, column or diagonal of the ship's
	EnemyFollowsAnother
	EnemyHitsRock
	EnemiesMeetOnRock
	EnemiesCollide
	ThreeEnemiesMeet
	SeveralEnemiesSink
	EnemiesSinkApart // on two or more cells
	OneEnemyIsLeft   // on a lost board only: nearly every small win of two moves has it, whatever the fault
	CaughtBySeveral

	// Of the board at the start.
	ShipHasNoMove
	ShipBesideEnemy
	ShipBesideRock
	ShipOnEdge
	EnemyOnEdge
	RockOnEdge
	OnlyOneEnemy
	EnemiesSideBySide
	NoRock

	// Of a win's other first moves.
	OtherMoveIsFatal
	MoveBeforeIsFatal // of those in its row or column, which a nested loop tries first
	MoveBeforeIsIllegal
	OtherMoveSinksEnemy
	OtherMoveLeavesWreck

	// Of its later turns.
	ShipLaterReturns
	ShipLaterTakesEnemysCell
	EnemyLaterHitsWreck
)

// OfTurn reports whether the trait is one of a turn.
func (t Trait) OfTurn() bool { return t.Kind < ShipHasNoMove }

// OfSearch reports whether the trait is one of a win's other moves.
func (t Trait) OfSearch() bool { return OtherMoveIsFatal <= t.Kind && t.Kind <= OtherMoveLeavesWreck }

// ofLaterTurn reports whether the trait is one of a turn after the first.
func (t Trait) ofLaterTurn() bool { return t.Kind >= ShipLaterReturns }

// atEdge reports whether the trait puts a vessel on an edge.
func (t Trait) atEdge() bool {
	return slices.Contains([]TraitKind{ShipEndsOnEdge, EnemyEndsOnEdge, ShipOnEdge, EnemyOnEdge}, t.Kind)
}

// A traits is a list of the traits that something has.
type traits []Trait

// add adds a trait of that kind if has is true.
func (all *traits) add(kind TraitKind, has bool) {
	if has {
		*all = append(*all, Trait{Kind: kind})
	}
}

// addEdges adds a trait of that kind for each edge that the cell lies on.
func (all *traits) addEdges(kind TraitKind, c sevenseas.Cell) {
	for _, edge := range []sevenseas.Move{sevenseas.N, sevenseas.E, sevenseas.S, sevenseas.W} {
		if !c.Step(edge).OnBoard() {
			*all = append(*all, Trait{Kind: kind, Edge: edge})
		}
	}
}

// traitsOf returns the traits of a board and of the turns that decide it.
func traitsOf(b sevenseas.Board) (all traits) {
	for _, t := range decidingTurns(b) {
		all = append(all, turnTraits(b, t)...)
	}
	ship, _ := b.Ship()
	all.addEdges(ShipOnEdge, ship)
	all.add(ShipHasNoMove, b.Status() == sevenseas.Trapped)
	// On a won board, a lone enemy would only say again that an enemy hits a rock.
	all.add(OnlyOneEnemy, len(slices.Collect(b.Cells(sevenseas.Enemy))) == 1 && !b.Winnable())
	for c := range b.Cells(sevenseas.Enemy) {
		all.add(ShipBesideEnemy, beside(c, ship))
		all.add(EnemiesSideBySide, c.Col > 0 && b.At(c.Step(sevenseas.W)) == sevenseas.Enemy)
		all.addEdges(EnemyOnEdge, c)
	}
	all.add(NoRock, slices.Collect(b.Cells(sevenseas.Rock)) == nil)
	for c := range b.Cells(sevenseas.Rock) {
		all.add(ShipBesideRock, beside(c, ship))
		all.addEdges(RockOnEdge, c)
	}
	if plan := b.Solve().Plan; plan != nil {
		all = append(all, winTraits(b, plan)...)
	}
	return all
}

// turnTraits returns the traits of one turn that is played from b.
func turnTraits(b sevenseas.Board, t sevenseas.Turn) traits {
	all := traits{{Kind: ShipMoves, Move: t.Move}}
	diagonal := t.From.Row != t.To.Row && t.From.Col != t.To.Col
	corners := []sevenseas.Piece{
		b.At(sevenseas.Cell{Row: t.From.Row, Col: t.To.Col}),
		b.At(sevenseas.Cell{Row: t.To.Row, Col: t.From.Col}),
	}
	all.add(ShipMovesDiagonally, diagonal)
	all.add(ShipPassesRock, diagonal && slices.Contains(corners, sevenseas.Rock))
	all.addEdges(ShipEndsOnEdge, t.To)

	arrivals, graves, sunk := map[sevenseas.Cell]int{}, map[sevenseas.Cell]bool{}, 0
	for _, e := range t.Enemies {
		arrivals[e.To]++
		if e.Fate.Sank() {
			graves[e.To] = true
			sunk++
		}
		down, across := distance(e.From, t.To)
		all.addEdges(EnemyEndsOnEdge, e.To)
		all.add(EnemyEndsBesideShip, e.Fate == sevenseas.Afloat && beside(e.To, t.To))
		all.add(EnemyMovesStraight, down == 0 || across == 0)
		all.add(EnemyMovesAslant, down != 0 && across != 0 && down != across)
		all.add(EnemyFollowsAnother, b.At(e.To) == sevenseas.Enemy)
		all.add(EnemyHitsRock, e.Fate == sevenseas.HitRock)
		all.add(EnemiesMeetOnRock, e.Fate == sevenseas.HitRock && arrivals[e.To] > 1)
		all.add(EnemiesCollide, e.Fate == sevenseas.Collided)
		all.add(ThreeEnemiesMeet, arrivals[e.To] > 2)
	}
	all.add(SeveralEnemiesSink, sunk > 1)
	all.add(EnemiesSinkApart, len(graves) > 1)
	all.add(OneEnemyIsLeft, len(t.Enemies)-sunk == 1 && !t.Caught && !b.Winnable())
	all.add(CaughtBySeveral, arrivals[t.To] > 1)
	return all
}

// winTraits returns the traits of a won board's other first moves, and of its plan's later turns.
func winTraits(b sevenseas.Board, plan sevenseas.Plan) (all traits) {
	for t := range b.Turns() {
		for _, e := range t.Enemies {
			all.add(OtherMoveIsFatal, t.Caught)
			all.add(OtherMoveSinksEnemy, t.Move != plan[0] && e.Fate.Sank())
			all.add(OtherMoveLeavesWreck, t.Move != plan[0] && e.Fate == sevenseas.Collided)
		}
	}
	ship, _ := b.Ship()
	for _, side := range []sevenseas.Move{sevenseas.W, sevenseas.N} {
		for m := range sevenseas.Moves() {
			if before := ship.Step(plan[0]).Step(side); ship.Step(m) != before && ship.Step(m) != before.Step(side) {
				continue
			}
			if t, err := b.Play(m); err != nil {
				all = append(all, Trait{Kind: MoveBeforeIsIllegal, Edge: side})
			} else if t.Caught {
				all = append(all, Trait{Kind: MoveBeforeIsFatal, Edge: side})
			}
		}
	}
	for _, t := range story.Turns(b, plan) {
		all.add(ShipLaterReturns, b.At(t.To) == sevenseas.Ship)
		all.add(ShipLaterTakesEnemysCell, b.At(t.To) == sevenseas.Enemy)
		hitsWreck := func(e sevenseas.Pursuit) bool { return e.Fate == sevenseas.HitWreck }
		all.add(EnemyLaterHitsWreck, slices.ContainsFunc(t.Enemies, hitsWreck))
	}
	return all
}

// distance returns how many rows and how many columns apart two cells are.
func distance(a, b sevenseas.Cell) (down, across int) {
	return max(a.Row-b.Row, b.Row-a.Row), max(a.Col-b.Col, b.Col-a.Col)
}

// beside reports whether two cells touch, at a side or a corner.
func beside(a, b sevenseas.Cell) bool {
	down, across := distance(a, b)
	return max(down, across) == 1
}
