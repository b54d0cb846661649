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
	limit     int8 // A win may take this many moves at most, unless it is 0.
	memory    memory
	hasty     bool    // The memory is asked before a win is noticed.
	stopsWhen deadEnd // The whole search ends at the first such state.
	shuns     shunned
	shares    sharing

	depthFirst bool
	order      moveOrder
}

// shunned are cells that a search never takes the ship to.
type shunned struct {
	shipStart, enemyStarts bool // These are where those pieces began.
	wake                   bool // This is wherever the ship has been on its way.
}

// A moveOrder is one in which people list the moves.
type moveOrder uint8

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
func (s search) HangsOnOrder() bool {
	return s.memory != everything || s.stopsWhen != never || s.SharesGrid()
}

// A line is some moves, and the state that they lead to.
type line struct {
	state reference.State
	wake  reference.Grid // The ship keeps out of these cells from here on.
	moves [reference.Limit]sevenseas.Move
	turns int8
}

// A solver is one search in progress.
type solver struct {
	Model
	queue   []line
	seen    map[uint64]struct{}
	win     line
	won     bool
	stopped bool
	left    leftovers
}

// A diagnosis solves some hundred thousand boards, so their memory is used again.
var solvers = sync.Pool{New: func() any { return new(solver) }}

// Solve returns the model's verdict, and the win that it finds.
func (m Model) Solve(s reference.State) reference.Solution {
	v := solvers.Get().(*solver)
	defer solvers.Put(v)
	const fewStates = 28 // Most searches see no more.
	*v = solver{Model: m, seen: make(map[uint64]struct{}, fewStates), queue: append(v.queue[:0], m.start(s)), won: m.Won(&s)}
	v.isNew(&v.queue[0])
	for i := 0; i < len(v.queue) && !v.won && !v.stopped; i++ {
		v.expand(v.queue[i])
	}
	return reference.Solution{Win: v.won, Plan: slices.Clone(v.win.moves[:v.win.turns]), States: len(v.seen)}
}

// start returns the line that has no move yet.
func (s *search) start(state reference.State) line {
	l := line{state: state}
	if s.shuns.shipStart {
		l.wake.Add(state.Ship)
	}
	if s.shuns.enemyStarts {
		for _, e := range state.Enemies.All() {
			l.wake.Add(e)
		}
	}
	return l
}

// expand tries each move after l: at once if depth first, or else through the queue.
// It returns the wrecks that l's state is left with.
func (v *solver) expand(l line) reference.Grid {
	if l.turns == cmp.Or(v.limit, reference.Limit) {
		return l.state.Wrecks
	}
	v.stopped = v.is(v.stopsWhen, &l.state) || 0 < v.Budget && v.Budget < len(v.seen)
	shares := v.SharesGrid()
	for _, m := range orders[v.order] {
		if v.won || v.stopped {
			break
		}
		to, ok := v.step(l.state.Ship, m)
		if !ok || l.wake.Has(to) {
			continue
		}
		next := l
		if shares {
			v.left.putInto(&next.state)
		}
		outcome := v.sail(&next.state, to)
		if outcome == reference.Alive {
			v.reach(&next, m)
			v.shares.handBack(&l.state, &next.state)
		}
		if shares && outcome != reference.Illegal {
			v.left.leave(v.shares, &l.state, to, outcome)
		}
	}
	return l.state.Wrecks
}

// reach adds to l the move that has led to its state, and goes on from there if that is new.
func (v *solver) reach(l *line, m sevenseas.Move) {
	l.moves[l.turns] = m
	l.turns++
	if v.shuns.wake {
		l.wake.Add(l.state.Ship)
	}
	switch isNew := v.isNew(l); {
	case (isNew || !v.hasty) && v.Won(&l.state):
		v.win, v.won = *l, true
	case isNew && v.depthFirst:
		l.state.Wrecks = v.expand(*l)
	case isNew:
		v.queue = append(v.queue, *l)
	}
}

// isNew remembers l's state, and reports whether the memory lacked it.
func (v *solver) isNew(l *line) bool {
	var k key
	k.fill(&v.search, l)
	known := len(v.seen)
	v.seen[k.hash()] = struct{}{}
	return len(v.seen) > known
}

// inEveryOrder returns each form with the moves in each order, in the given kinds of search.
func inEveryOrder(depthFirst []bool, forms ...Form) (all []Form) {
	for o := range moveOrder(len(orders)) {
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

// These are the kinds of search, by whether they go depth first.
var (
	broad     = []bool{false}
	deep      = []bool{true}
	eitherWay = []bool{false, true}
)
