package fault

import (
	"cmp"
	"slices"
	"sync"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// search is what a model gets wrong in looking for a win. Which wins it then
// misses may depend on the order in which it looks.
type search struct {
	limit     int8 // if not 0, the most moves that a win may take
	memory    memory
	hasty     bool // the memory is asked before a win is noticed
	stopsWhen plight
	shuns     shunned

	depthFirst bool
	order      order
}

// A memory is what a search keeps of the states that it has seen.
type memory uint8

const (
	everything    memory = iota
	shipOnly             // the ship's cell
	shipAndTurn          // and the turn
	turnAndWrecks        // and the wrecks
	turnAndCount         // and how many enemies are afloat
	shipAndCount         // the ship's cell and that number alone
	sumOfCells           // a weak hash of the enemies' cells
	xorOfCells           // another
	allButWrecks
)

// shunned are cells that a search never takes the ship to.
type shunned uint8

const (
	noCells     shunned = iota
	shipStart           // where the ship began
	enemyStarts         // where the enemies began
	ownWake             // where it has been in this line
)

// An order is one in which people list the moves.
type order uint8

var orders = [...]sevenseas.Plan{
	{sevenseas.N, sevenseas.NE, sevenseas.E, sevenseas.SE, sevenseas.S, sevenseas.SW, sevenseas.W, sevenseas.NW, Stay},
	{sevenseas.NW, sevenseas.N, sevenseas.NE, sevenseas.W, Stay, sevenseas.E, sevenseas.SW, sevenseas.S, sevenseas.SE},
	{sevenseas.NW, sevenseas.W, sevenseas.SW, sevenseas.N, Stay, sevenseas.S, sevenseas.NE, sevenseas.E, sevenseas.SE},
	{sevenseas.N, sevenseas.S, sevenseas.W, sevenseas.E, sevenseas.NW, sevenseas.NE, sevenseas.SW, sevenseas.SE, Stay},
	{sevenseas.SE, sevenseas.S, sevenseas.SW, sevenseas.E, Stay, sevenseas.W, sevenseas.NE, sevenseas.N, sevenseas.NW},
	{sevenseas.E, sevenseas.W, sevenseas.S, sevenseas.N, sevenseas.SE, sevenseas.SW, sevenseas.NE, sevenseas.NW, Stay},
	{sevenseas.E, sevenseas.NE, sevenseas.N, sevenseas.NW, sevenseas.W, sevenseas.SW, sevenseas.S, sevenseas.SE, Stay},
	{sevenseas.S, sevenseas.SE, sevenseas.E, sevenseas.NE, sevenseas.N, sevenseas.NW, sevenseas.W, sevenseas.SW, Stay},
	{sevenseas.SE, sevenseas.NE, sevenseas.SW, sevenseas.NW, sevenseas.S, sevenseas.N, sevenseas.E, sevenseas.W, Stay},
}

// HangsOnOrder reports whether which wins the search misses depends on the order of its moves.
func (s search) HangsOnOrder() bool { return s.memory != everything || s.stopsWhen != never }

// A key is a state as a memory keeps it.
type key struct {
	state  reference.State
	digest int8
	turn   int8
}

func (s *search) keyOf(l *line) key {
	k := key{state: reference.State{Ship: l.state.Ship}}
	switch s.memory {
	case everything:
		if k.state = l.state; s.depthFirst { // which may come back with more moves to spare
			k.turn = l.turns
		}
	case allButWrecks:
		k.state.Enemies = l.state.Enemies
	case shipOnly:
	case shipAndTurn:
		k.turn = l.turns
	case turnAndWrecks:
		k.turn, k.state.Wrecks = l.turns, l.state.Wrecks
	case turnAndCount:
		k.turn, k.state.Wrecks, k.digest = l.turns, l.state.Wrecks, int8(l.state.Enemies.Len())
	case shipAndCount:
		k.digest = int8(l.state.Enemies.Len())
	case sumOfCells, xorOfCells:
		k.state.Wrecks = l.state.Wrecks
		for _, e := range l.state.Enemies.All() {
			if number := e.Row*sevenseas.Cols + e.Col; s.memory == sumOfCells {
				k.digest += number
			} else {
				k.digest ^= number
			}
		}
	}
	return k
}

// A line is some moves, and the state that they lead to.
type line struct {
	state reference.State
	wake  reference.Grid // the cells that it shuns
	moves [reference.Limit]sevenseas.Move
	turns int8
}

// A hunt is one search in progress.
type hunt struct {
	Model
	queue   []line
	seen    map[key]struct{}
	win     line
	won     bool
	stopped bool
}

// A diagnosis solves some hundred thousand boards, so their memory is used again.
var hunts = sync.Pool{New: func() any { return &hunt{seen: map[key]struct{}{}} }}

// Solve returns the model's verdict, and the win that it finds.
func (m Model) Solve(s reference.State) reference.Solution {
	h := hunts.Get().(*hunt)
	defer hunts.Put(h)
	if len(h.seen) > 200 { // clearing a large map would slow every later search
		h.seen = map[key]struct{}{}
	}
	clear(h.seen)
	*h = hunt{Model: m, seen: h.seen, queue: append(h.queue[:0], m.start(s)), won: m.Won(&s)}
	h.isNew(&h.queue[0])
	for i := 0; i < len(h.queue) && !h.won && !h.stopped; i++ {
		h.expand(h.queue[i])
	}
	return reference.Solution{Win: h.won, Plan: slices.Clone(h.win.moves[:h.win.turns]), States: len(h.seen)}
}

func (s *search) start(state reference.State) line {
	l := line{state: state}
	switch s.shuns {
	case shipStart, ownWake:
		l.wake.Add(state.Ship)
	case enemyStarts:
		for _, e := range state.Enemies.All() {
			l.wake.Add(e)
		}
	case noCells:
	}
	return l
}

// expand tries each move after l: at once if depth first, or else through the queue.
func (h *hunt) expand(l line) {
	if l.turns == cmp.Or(h.limit, reference.Limit) {
		return
	}
	h.stopped = h.is(h.stopsWhen, &l.state) || 0 < h.Budget && h.Budget < len(h.seen)
	for _, m := range orders[h.order] {
		if h.won || h.stopped {
			return
		}
		to, ok := h.step(l.state.Ship, m)
		if !ok || l.wake.Has(to) {
			continue
		}
		next := l
		if h.sail(&next.state, to) != reference.Alive {
			continue
		}
		if next.moves[l.turns], next.turns = m, l.turns+1; h.shuns == ownWake {
			next.wake.Add(to)
		}
		switch isNew := h.isNew(&next); {
		case (isNew || !h.hasty) && h.Won(&next.state):
			h.win, h.won = next, true
		case isNew && h.depthFirst:
			h.expand(next)
		case isNew:
			h.queue = append(h.queue, next)
		}
	}
}

// isNew remembers l's state, and reports whether the memory lacked it.
func (h *hunt) isNew(l *line) bool {
	known := len(h.seen)
	h.seen[h.keyOf(l)] = struct{}{}
	return len(h.seen) > known
}

// inEveryOrder returns each form with the moves in each order, in the given kinds of search.
func inEveryOrder(depthFirst []bool, forms ...Form) (all []Form) {
	for o := range order(len(orders)) {
		for _, deep := range depthFirst {
			for _, form := range forms {
				all = append(all, func(m *Model) {
					// A second fault of the search keeps the first one's order, or it could seem to fit by that alone.
					if !m.HangsOnOrder() {
						m.order, m.depthFirst = o, deep
					}
					form(m)
				})
			}
		}
	}
	return all
}

var (
	broad     = []bool{false}
	deep      = []bool{true}
	eitherWay = []bool{false, true}
)
