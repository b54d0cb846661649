package fault

import (
	"cmp"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// enemyRules are what a model gets wrong about the enemies' move.
type enemyRules struct {
	chase
	sinking
}

// chase is what a model gets wrong about where the enemies go, and when they catch the ship.
type chase struct {
	enemiesFirst bool // The enemies move before the ship does.
	chaseOld     bool // They move toward the cell that the ship has left.
	oldCatches   bool // An enemy that reaches the cell which the ship has left catches it.
	axis         axis

	queue   queue
	reverse bool // The queue is taken from its end.
	waits   bool // An enemy stays where it is if another, which has yet to move, is in its way.
	wipes   bool // An enemy that leaves its cell wipes out any that has just arrived there.
	flees   bool // An enemy that is run into before it has moved still sails on.
	again   bool // An enemy that lands further on in the queue is moved again.

	escape escape
}

// sinking is what a model gets wrong about enemies that meet a rock, a wreck or each other.
type sinking struct {
	pair, trio aftermath // These are what two enemies leave when they meet, and what three do.
	softWrecks bool      // A wreck sinks nobody.
	rocksGo    bool      // A rock goes down with the enemies that hit it.
	wrecksGo   bool      // A wreck does likewise.
	goAtOnce   bool      // The rock or wreck goes down with the first enemy, so that the next stays afloat.
}

// An axis is how an enemy that cannot move diagonally picks its way.
type axis uint8

const (
	bothAxes axis = iota
	fartherFirst
	rowsFirst
	columnsFirst
)

// A queue is the order in which enemies move.
type queue uint8

const (
	together queue = iota
	asListed       // They move in the order in which they stood at the start.
	byRow          // They move in reading order of where they stand now.
	byColumn
)

// An aftermath is what a collision leaves. The zero value is a wreck alone.
type aftermath struct{ survivor, noWreck bool }

// An escape is when the ship is not caught by enemies that reach it.
type escape uint8

const (
	noEscape     escape = iota
	fromCrowd           // Two or more that reach it sink, and leave nothing.
	fromWreckage        // Two or more sink, and leave a wreck.
	fromLastOnes        // Two or more sink, if no other enemy is left.
	onHazard            // They sink if the ship is on a rock or wreck.
	bySinking           // Any that reaches it sinks.
	byIgnoring          // Any that reaches it floats on.
)

// pursue moves the enemies, and reports whether the ship is still afloat.
func (r *enemyRules) pursue(s *reference.State, left reference.Cell) bool {
	target := s.Ship
	if r.chaseOld {
		target = left
	}
	if r.queue == together {
		moved := s.Enemies
		if r.wipes {
			r.wipe(&moved, target)
		}
		cells := moved.All()
		for i, e := range cells {
			cells[i] = e.Toward(target)
			if r.axis != bothAxes {
				cells[i] = r.toward(e, target)
			}
			if cells[i] == s.Ship && r.escape == noEscape {
				return false
			}
		}
		s.Enemies = reference.Fleet{}
		r.settle(s, &moved)
		return r.escape == noEscape && !r.oldCatches || !r.catches(s, &moved, left)
	}
	arrived := r.oneByOne(s, target)
	return !r.catches(s, &arrived, left)
}

// toward returns the cell that an enemy moves to.
func (r *enemyRules) toward(e, target reference.Cell) reference.Cell {
	to := e.Toward(target)
	down, across := max(target.Row-e.Row, e.Row-target.Row), max(target.Col-e.Col, e.Col-target.Col)
	switch {
	case r.axis == bothAxes:
	case r.axis == fartherFirst && down >= across, r.axis == rowsFirst && down > 0, across == 0:
		to.Col = e.Col
	default:
		to.Row = e.Row
	}
	return to
}

// wipe takes from a fleet the enemies that will arrive where another has yet to leave.
func (r *enemyRules) wipe(f *reference.Fleet, target reference.Cell) {
	waiting := *f
	slices.SortFunc(waiting.All(), r.compare)
	*f = reference.Fleet{}
	for i, e := range waiting.All() {
		if !slices.Contains(waiting.All()[i+1:], r.toward(e, target)) {
			f.Add(e)
		}
	}
}

// settle puts into s the enemies that have moved together and still float.
func (r *enemyRules) settle(s *reference.State, moved *reference.Fleet) {
	// Most are alone on open sea, and need no counting.
	var met, crowded reference.Grid
	for _, at := range moved.All() {
		if met.Has(at) {
			crowded.Add(at)
		}
		met.Add(at)
	}
	for i, at := range moved.All() {
		if at.OnBoard() && !crowded.Has(at) && !s.Hazard(at) {
			s.Enemies.Add(at)
			continue
		}
		if slices.Contains(moved.All()[:i], at) {
			continue
		}
		crowd := moved.Count(at)
		if hit, gone := r.strike(s, at); hit && gone && r.goAtOnce {
			crowd--
		} else if hit {
			continue
		}
		if crowd == 1 || crowd > 1 && r.collide(s, at, crowd) {
			s.Enemies.Add(at)
		}
	}
}

// oneByOne moves the enemies in the order of the queue, and returns the cells that they moved to.
func (r *enemyRules) oneByOne(s *reference.State, target reference.Cell) (arrived reference.Fleet) {
	waiting, moved := s.Enemies, reference.Fleet{}
	r.lineUp(waiting.All())
	for waiting.Len() > 0 {
		from := waiting.All()[0]
		sink(&waiting, from)
		to := r.toward(from, target)
		for r.again && r.compare(from, to) < 0 && !s.Hazard(to) && waiting.Count(to) == 0 && to != target {
			from, to = to, r.toward(to, target)
		}
		if r.waits && waiting.Count(to) > 0 {
			to = from
		}
		arrived.Add(to)
		switch hit, _ := r.strike(s, to); {
		case hit:
		case waiting.Count(to)+moved.Count(to) == 0:
			moved.Add(to)
		case !r.collide(s, to, 2):
			sink(&moved, to)
			if !r.flees {
				sink(&waiting, to)
			}
		}
	}
	s.Enemies = moved
	if r.reverse {
		slices.Reverse(s.Enemies.All())
	}
	return arrived
}

// lineUp puts the enemies in the order of the queue.
func (r *enemyRules) lineUp(enemies []reference.Cell) {
	if r.queue != asListed {
		slices.SortFunc(enemies, r.compare)
	}
	if r.reverse {
		slices.Reverse(enemies)
	}
}

// compare orders cells as a scan of the board meets them.
func (r *enemyRules) compare(a, b reference.Cell) int {
	if r.queue == byColumn {
		return cmp.Or(cmp.Compare(a.Col, b.Col), cmp.Compare(a.Row, b.Row))
	}
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col))
}

// strike reports whether an enemy sinks on what is at a cell, and whether that goes with it.
func (r *enemyRules) strike(s *reference.State, at reference.Cell) (hit, gone bool) {
	rock, wreck := s.Rocks.Has(at), s.Wrecks.Has(at) && !r.softWrecks
	gone = rock && r.rocksGo || wreck && r.wrecksGo
	if gone {
		clearCell(s, at)
	}
	return rock || wreck, gone
}

// collide leaves the wreck of enemies that meet, and reports whether one survives.
func (r *enemyRules) collide(s *reference.State, at reference.Cell, crowd int) bool {
	left := r.pair
	if crowd == 3 && r.trio.survivor {
		left = aftermath{true, r.trio.noWreck || r.pair.noWreck}
	}
	if !left.noWreck {
		s.Wrecks.Add(at)
	}
	return left.survivor
}

// catches reports whether the enemies that have arrived catch the ship.
func (r *enemyRules) catches(s *reference.State, arrived *reference.Fleet, left reference.Cell) bool {
	crowd := arrived.Count(s.Ship)
	if crowd == 0 {
		return r.oldCatches && arrived.Count(left) > 0
	}
	switch r.escape {
	case fromCrowd, bySinking:
		s.Wrecks.Remove(s.Ship)
		sink(&s.Enemies, s.Ship)
		return crowd == 1 && r.escape == fromCrowd
	case fromWreckage:
		return crowd == 1
	case fromLastOnes:
		return !s.Won()
	case onHazard:
		return !s.Rocks.Has(s.Ship) && (crowd > 1 || !s.Wrecks.Has(s.Ship))
	default:
		return r.escape != byIgnoring
	}
}

// sink takes the enemies on a cell from a fleet.
func sink(f *reference.Fleet, at reference.Cell) {
	var rest reference.Fleet
	for _, e := range f.All() {
		if e != at {
			rest.Add(e)
		}
	}
	*f = rest
}

func clearCell(s *reference.State, at reference.Cell) {
	s.Rocks.Remove(at)
	s.Wrecks.Remove(at)
}
