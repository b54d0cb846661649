// Package search solves boards, many at a time.
//
// An enemy's cell depends on the turn and the ship's cell but not on the ship's
// route, so the search follows sets of ship cells, and branches only on who
// sinks. That leaves a handful of nodes a board, too few for a processor to
// learn their branches. So the nodes of many boards wait in queues, by their
// number of enemies, and a kernel without branches expands a queue at a time.
//
// docs/search.md has the pictures and the proofs.
package search

import (
	"math"
	"slices"

	"github.com/sevenseas/sevenseas/internal/cells"
)

// MaxBoards is the most that one run takes: enough to keep the queues long,
// and few enough to keep them in the cache.
const MaxBoards = 1024

// Boards made to be hard take hundreds of times the usual nodes. So that a run
// full of them stays small, it starts over with a few boards at a time once it
// has spent its budget of nodes.
const (
	budget = 32 * MaxBoards
	few    = 8
)

// A Goal is what a run finds out.
type Goal uint8

// The goals.
const (
	Verdicts Goal = iota // stop at a board's first win
	Plans                // find its first shortest win
)

// A Search holds the memory for a run, to be used again by the next. It is for
// one goroutine at a time.
type Search struct {
	// Nodes counts the nodes expanded so far, the same with any kernel.
	Nodes int

	kernel   Kernel
	goal     Goal
	voyages  [MaxBoards]voyage
	results  [MaxBoards]Result
	queues   [cells.MaxEnemies + 1]queue // by enemies afloat, so the first holds wins
	children []node
	logbook  logbook
}

// A voyage is one board's search.
type voyage struct {
	sailed set   // every cell that the ship has reached
	limit  uint8 // the last turn still worth expanding
	window window
}

// New returns a search that uses the kernel.
func New(k Kernel) *Search { return &Search{kernel: k} }

// Run solves up to MaxBoards boards, which have at most one ship and
// cells.MaxEnemies enemies each. The results are valid until the next run.
func (s *Search) Run(boards []cells.Layout, goal Goal) []Result {
	s.goal = goal
	if !s.sail(boards, 0, s.Nodes+budget) {
		for first := 0; first < len(boards); first += few {
			s.sail(boards[:min(first+few, len(boards))], first, math.MaxInt)
		}
	}
	return s.results[:len(boards)]
}

// sail solves the boards from first on. It gives up, and returns false,
// once s.Nodes has passed maxNodes.
func (s *Search) sail(boards []cells.Layout, first, maxNodes int) bool {
	for i := range s.queues {
		s.queues[i].len = 0
	}
	s.reserve(cells.MaxEnemies, len(boards)-first)
	for i := first; i < len(boards); i++ {
		s.results[i] = lost
		s.launch(&boards[i], i, homeWindow(boards[i].Ship), MaxPar)
	}
	if !s.drain(boards, maxNodes) {
		return false
	}

	// A route that leaves the window must first come to its brink. Few do.
	for i, v := range s.voyages[first:len(boards)] {
		if v.sailed&v.window.brink()&every(v.limit > 0) != 0 {
			s.launch(&boards[first+i], first+i, v.window.other(), v.limit)
		}
	}
	return s.drain(boards, maxNodes)
}

// launch queues a board's first node.
func (s *Search) launch(l *cells.Layout, board int, w window, limit uint8) {
	v := &s.voyages[board]
	v.sailed, v.limit, v.window = 0, limit, w
	afloat := l.Enemies.Len()
	if afloat == 0 && !l.Ship.Empty() {
		s.results[board] = won
		return
	}
	if l.Rocks.Empty() && !l.Enemies.Aligned() {
		return // there is nothing to sink on, and no two can collide
	}
	q := &s.queues[afloat]
	n := &q.nodes[q.len]
	n.turn, n.afloat, n.board = 1, uint8(afloat), uint16(board)
	n.setSail(l, w)
	q.len += one(n.ship != 0)
}

// drain expands nodes until none is left. Going from many enemies to few lets
// a line that keeps sinking them run to its win in one sweep.
func (s *Search) drain(boards []cells.Layout, maxNodes int) bool {
	s.logbook.legs = s.logbook.legs[:0]
	for busy := true; busy && s.Nodes <= maxNodes; {
		busy = false
		for afloat := cells.MaxEnemies; afloat > 0; afloat-- {
			if s.queues[afloat].len > 0 {
				s.expand(afloat)
				s.harvest(boards)
				busy = true
			}
		}
	}
	return s.Nodes <= maxNodes
}

// expand splits each node of a queue once.
func (s *Search) expand(afloat int) {
	q := &s.queues[afloat]
	s.weed(q)
	s.reserve(afloat, q.len)
	s.children = slices.Grow(s.children[:0], q.len+lanes)[:q.len]
	nodes := q.nodes[:q.len]
	s.Nodes += len(nodes)

	var born int
	q.len, born = s.kernel.expand(nodes, s.children, s.logbook.open(nodes, s.goal))
	for i := range s.children[:born] {
		child := &s.children[i]
		to := &s.queues[child.afloat]
		to.nodes[to.len] = *child
		to.len++
	}
}

// harvest records the wins, and limits the search of their boards.
func (s *Search) harvest(boards []cells.Layout) {
	wins := &s.queues[0]
	for i := range wins.nodes[:wins.len] {
		win := &wins.nodes[i]
		v, result := &s.voyages[win.board], &s.results[win.board]
		if s.goal == Plans {
			*result = min(*result, s.logbook.retrace(win, v.window.crop(boards[win.board].Ship)))
			v.limit = uint8(result.Par())
		} else {
			*result, v.limit = won, 0
		}
	}
	wins.len = 0
}

// weed drops the nodes that can no longer better their board's result.
func (s *Search) weed(q *queue) {
	nodes, kept := q.nodes[:q.len], 0
	for i := range nodes {
		n := &nodes[i]
		v := &s.voyages[n.board%MaxBoards]
		v.sailed |= n.ship
		live := one(n.turn <= v.limit)
		nodes[kept] = *n
		kept += live
	}
	q.len = kept
}

// reserve makes room for n more nodes in the queues of up to afloat enemies.
func (s *Search) reserve(afloat, n int) {
	for i := range s.queues[:afloat+1] {
		if q := &s.queues[i]; len(q.nodes) < q.len+n+lanes {
			q.nodes = slices.Grow(q.nodes[:q.len], n+lanes)
			q.nodes = q.nodes[:cap(q.nodes)]
		}
	}
}

// A queue holds the nodes that wait to be expanded.
type queue struct {
	nodes []node // with room beyond len
	len   int
}
