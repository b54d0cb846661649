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
	"slices"

	"github.com/sevenseas/sevenseas/internal/cells"
)

// MaxBoards is the most that one run takes: enough to keep the queues long,
// and few enough to keep them in the cache.
const MaxBoards = 1024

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
	voyages  []voyage
	results  []Result
	queues   [cells.MaxEnemies + 1]queue // by enemies afloat, so the first holds wins
	children []node
	parts    []set
	logbook  []leg
}

// A voyage is one board's search.
type voyage struct {
	sailed set   // every cell that the ship has reached
	limit  uint8 // the last turn still worth expanding
	window window
}

// New returns a search that uses the kernel.
func New(k Kernel) *Search { return &Search{kernel: k} }

// Run solves up to MaxBoards boards, which have at most one ship and cells.MaxEnemies
// enemies each. The results are valid until the next run.
func (s *Search) Run(boards []cells.Layout, goal Goal) []Result {
	s.goal = goal
	s.voyages = slices.Grow(s.voyages[:0], len(boards))[:len(boards)]
	s.results = slices.Grow(s.results[:0], len(boards))[:len(boards)]
	s.reserve(cells.MaxEnemies, len(boards))
	for i := range boards {
		s.results[i] = lost
		s.voyages[i] = voyage{limit: MaxPar, window: homeWindow(boards[i].Ship)}
		s.launch(boards, i)
	}
	s.drain(boards)

	// A route that leaves the window must first come to its brink. Few do.
	for i := range s.voyages {
		if v := &s.voyages[i]; one(v.sailed&v.window.brink() != 0)&one(v.limit > 0) != 0 {
			v.window = v.window.other()
			s.launch(boards, i)
		}
	}
	s.drain(boards)
	return s.results
}

func (s *Search) launch(boards []cells.Layout, i int) {
	v := &s.voyages[i]
	n := root(&boards[i], v.window, i)
	if n.afloat == 0 && !boards[i].Ship.Empty() {
		s.results[i], v.limit = 0, 0
		return
	}
	s.queues[n.afloat].push(&n)
}

// drain expands nodes until none is left. Going from many enemies to few lets
// a line that keeps sinking them run to its win in one sweep.
func (s *Search) drain(boards []cells.Layout) {
	s.logbook = s.logbook[:0]
	for busy := true; busy; {
		busy = false
		for afloat := cells.MaxEnemies; afloat > 0; afloat-- {
			if s.queues[afloat].len > 0 {
				s.expand(afloat, boards)
				busy = true
			}
		}
	}
}

// expand splits each node of a queue once.
func (s *Search) expand(afloat int, boards []cells.Layout) {
	q := &s.queues[afloat]
	s.weed(q)
	s.reserve(afloat, q.len)
	s.children = slices.Grow(s.children[:0], q.len+lanes)
	s.parts = slices.Grow(s.parts[:0], q.len+lanes)
	nodes, children, parts := q.nodes[:q.len], s.children[:q.len], s.parts[:q.len]
	s.Nodes += len(nodes)

	if s.goal == Plans {
		s.expandAndLog(nodes, children, parts)
	} else {
		s.kernel.expand(nodes, children, parts)
	}
	s.route(children)

	voyages := s.voyages
	wins := &s.queues[0]
	for i := range wins.nodes[:wins.len] {
		win := &wins.nodes[i]
		v, result := &voyages[win.board], &s.results[win.board]
		if s.goal == Plans {
			*result = min(*result, s.retrace(win, v.window.crop(boards[win.board].Ship)))
			v.limit = uint8(result.Par())
		} else {
			*result, v.limit = 0, 0
		}
	}
	wins.len = 0
}

// weed drops the dead ends, and the nodes that can no longer better a result.
func (s *Search) weed(q *queue) {
	nodes, voyages, kept := q.nodes[:q.len], s.voyages, 0
	for i := range nodes {
		n := &nodes[i]
		v := &voyages[n.board]
		v.sailed |= n.ship
		live := one(n.ship != 0) & one(n.turn <= v.limit)
		nodes[kept] = *n
		kept += live
	}
	q.len = kept
}

func (s *Search) route(children []node) {
	for i := range children {
		s.queues[children[i].afloat].push(&children[i])
	}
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

// push adds n unless it is a dead end. It writes n either way, to spare a branch.
func (q *queue) push(n *node) {
	q.nodes[q.len] = *n
	q.len += one(n.ship != 0)
}
