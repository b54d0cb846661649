// Package search solves boards, many at a time.
//
// An enemy's cell depends on the turn and the ship's cell but not on the ship's
// route, so the search follows sets of ship cells, and branches only on who
// sinks. That leaves a handful of nodes a board, too few for a processor to
// learn their branches. So the nodes of many boards wait in queues, by their
// number of enemies, and a kernel without branches expands a queue at a time.
// A board by itself is searched depth first.
//
// docs/search.md has the pictures and the proofs.
package search

import (
	"slices"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// MaxBoards is the most that one run takes: enough to keep the queues long,
// and few enough to keep them in the cache.
const MaxBoards = 1024

// Boards made to be hard take hundreds of times the usual nodes. So that a run full of them
// stays small, it starts over with a few at a time once it has spent its budget of nodes, or a queue is too long.
const (
	budget   = 24 * MaxBoards
	maxQueue = 2 * MaxBoards
	few      = 8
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
	// Nodes counts the nodes expanded so far.
	Nodes int

	kernel   Kernel
	goal     Goal
	tasks    [MaxBoards]task
	results  [MaxBoards]Result
	queues   [cells.MaxEnemies + 1]queue // by enemies afloat, so the first holds wins
	children []node
	log      log
}

// A task is one board's search.
type task struct {
	reached set   // every cell that the ship has reached
	limit   uint8 // the last turn still worth expanding
	window  window
}

// needsOtherWindow reports whether a better route may leave the window. It must first come to its border, and few do.
func (t *task) needsOtherWindow() bool { return t.reached&t.window.border()&every(t.limit > 0) != 0 }

// harmless reports whether there is nothing to sink on, and no two enemies can collide.
func harmless(board *cells.Pieces) bool { return board.Rocks.Empty() && !board.Enemies.Aligned() }

// New returns a search that uses the kernel.
func New(k Kernel) *Search { return &Search{kernel: k} }

// Run solves up to MaxBoards boards, which have at most one ship and
// cells.MaxEnemies enemies each. The results are valid until the next run.
func (s *Search) Run(boards []cells.Pieces, goal Goal) []Result {
	s.goal = goal
	switch {
	case s.kernel != Portable && s.solve(boards):
	case s.kernel != Portable && len(boards) > few:
		var all [MaxBoards]Result
		for first := 0; first < len(boards); first += few {
			copy(all[first:], s.Run(boards[first:min(first+few, len(boards))], goal))
		}
		s.results = all
	default:
		d := dive{goal: goal}
		for i := range boards {
			s.results[i] = d.solve(&boards[i])
		}
		s.Nodes += d.nodes
	}
	return s.results[:len(boards)]
}

// solve works through the queues, and returns false if it gives up.
func (s *Search) solve(boards []cells.Pieces) bool {
	for i := range s.queues {
		s.queues[i].len = 0
	}
	s.reserve(cells.MaxEnemies, len(boards))
	grouped, maxNodes := len(boards)/lanes*lanes, s.Nodes+budget
	if grouped > 0 {
		s.startGroups(boards[:grouped])
	}
	for i := grouped; i < len(boards); i++ {
		s.results[i] = lost
		s.start(&boards[i], i, firstWindow(boards[i].Ship), MaxPar)
	}
	if !s.drain(boards, maxNodes) {
		return false
	}
	for i, t := range s.tasks[:len(boards)] {
		if t.needsOtherWindow() {
			s.start(&boards[i], i, t.window.other(), t.limit)
		}
	}
	return s.drain(boards, maxNodes)
}

// startGroups is start for whole groups of boards, in their first windows.
func (s *Search) startGroups(boards []cells.Pieces) {
	s.children = slices.Grow(s.children[:0], len(boards))[:len(boards)]
	nodes, results, tasks := s.children, s.results[:len(boards)], s.tasks[:len(boards)]
	beginGroups(boards, nodes)
	for i := range boards {
		board, from := &boards[i], &nodes[i]
		w := firstWindow(board.Ship)
		results[i], tasks[i] = lost, task{limit: MaxPar, window: w}
		q := &s.queues[from.afloat]
		n := &q.nodes[q.len]
		*n = *from
		n.board, n.fleet = uint16(i), newFleet(board.Enemies, w)
		q.len += one(from.ship != 0)
	}
	s.recordWins(boards) // of those with no enemy
}

// start queues a board's first node.
func (s *Search) start(l *cells.Pieces, board int, w window, limit uint8) {
	t := &s.tasks[board]
	t.reached, t.limit, t.window = 0, limit, w
	afloat := l.Enemies.Len()
	if afloat == 0 && !l.Ship.Empty() {
		s.results[board] = won
		return
	}
	if harmless(l) {
		return
	}
	q := &s.queues[afloat]
	n := &q.nodes[q.len]
	n.turn, n.afloat, n.board = 1, uint8(afloat), uint16(board)
	n.begin(l, w)
	q.len += one(n.ship != 0)
}

// drain expands nodes until none is left. Going from many enemies to few lets
// a line that keeps sinking them run to its win in one sweep.
func (s *Search) drain(boards []cells.Pieces, maxNodes int) bool {
	s.log.entries = s.log.entries[:0]
	for busy := true; busy; {
		busy = false
		for afloat := cells.MaxEnemies; afloat > 0; afloat-- {
			// Nodes with one enemy are the cheapest and the nearest to a win, so those go on at once.
			for more := s.queues[afloat].len > 0; more; more = afloat == 1 && s.queues[1].len >= lanes {
				if s.Nodes > maxNodes || s.queues[afloat].len > maxQueue {
					return false
				}
				s.expand(afloat)
				s.recordWins(boards)
				busy = true
			}
		}
	}
	return true
}

// expand splits each node of a queue once.
func (s *Search) expand(afloat int) {
	q := &s.queues[afloat]
	s.prune(q)
	if q.len == 0 {
		return
	}
	s.reserve(afloat, q.len)
	s.children = slices.Grow(s.children[:0], q.len+lanes)[:q.len]
	nodes := q.nodes[:q.len]
	s.Nodes += len(nodes)

	var made int
	q.len, made = splitAll(nodes, s.children, s.log.record(nodes, s.goal))
	for i := range s.children[:made] {
		child := &s.children[i]
		to := &s.queues[child.afloat]
		to.nodes[to.len] = *child
		to.len++
	}
}

// recordWins records the wins, and limits the search of their boards.
func (s *Search) recordWins(boards []cells.Pieces) {
	wins := &s.queues[0]
	for i := range wins.nodes[:wins.len] {
		win := &wins.nodes[i]
		t, result := &s.tasks[win.board], &s.results[win.board]
		if s.goal == Plans {
			*result = min(*result, s.log.retrace(win, t.window.crop(boards[win.board].Ship)))
			t.limit = uint8(result.Par())
		} else {
			*result, t.limit = won, 0
		}
	}
	wins.len = 0
}

// prune drops the nodes that can no longer better their board's result.
func (s *Search) prune(q *queue) {
	nodes, kept := q.nodes[:q.len], 0
	for i := range nodes {
		n := &nodes[i]
		t := &s.tasks[n.board%MaxBoards] // the remainder only spares a bounds check
		t.reached |= n.ship
		live := one(n.turn <= t.limit)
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
