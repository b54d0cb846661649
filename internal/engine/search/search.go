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

// MaxBoards is the most that share the queues: enough to keep those long,
// and few enough to keep them in the cache.
const MaxBoards = 2048

// Boards made to be hard take hundreds of times the usual nodes. So that a group full of them stays small,
// it starts over with a few at a time once it has spent its budget of nodes, or a queue is full.
const (
	budget = 24 // This is for each board of a whole group.
	few    = 8
)

// A Goal is what a run finds out.
type Goal uint8

// The goals.
const (
	Verdicts Goal = iota // stop at a board's first win
	Plans                // find its first shortest win
)

// maxPlans is the most boards in a group that is planned. Those take twice the nodes, and a log of them.
const maxPlans = MaxBoards / 2

var groupSizes = [...]int{Verdicts: MaxBoards, Plans: maxPlans}

// A Search holds the memory for a run, to be used again by the next. It is for
// one goroutine at a time.
type Search struct {
	// Nodes counts the nodes expanded so far.
	Nodes int

	goal    Goal
	answers []Result

	// The portable kernel has none of the rest.
	*workspace
	kernel   *vectorKernel
	maxNodes int
	bettered bool // A board has had a win since the last prune.
	log      log
}

// New returns a search that uses the kernel.
func New(k Kernel) *Search {
	for _, v := range vectorKernels() {
		if v.name == k {
			return &Search{workspace: newWorkspace(), kernel: v}
		}
	}
	return &Search{}
}

// Run solves boards, which have at most one ship and cells.MaxEnemies enemies each.
// The results are valid until the next run.
func (s *Search) Run(boards []cells.Pieces, goal Goal) []Result {
	s.goal, s.answers = goal, s.answers[:0]
	s.inGroups(boards, groupSizes[goal])
	return s.answers
}

// inGroups appends the boards' results to the answers.
func (s *Search) inGroups(boards []cells.Pieces, size int) {
	for group := range slices.Chunk(boards, size) {
		switch {
		case s.kernel != nil && s.solve(group):
			s.answers = append(s.answers, s.results[:len(group)]...)
		case s.kernel != nil && len(group) > few:
			s.inGroups(group, few)
		default:
			d := dive{goal: s.goal}
			for i := range group {
				s.answers = append(s.answers, d.solve(&group[i]))
			}
			s.Nodes += d.nodes
		}
	}
}

// solve searches each board's first window, and then the other if it must. It returns false if it gives up.
func (s *Search) solve(boards []cells.Pieces) bool {
	s.maxNodes = s.Nodes + budget*groupSizes[s.goal]
	s.reset(boards)
	s.log.clear()
	if !s.search(boards) {
		return false
	}
	// A better route may leave the window. It must first come to its border, and few do.
	for i := range s.atBorder.all() {
		if s.results[i] != won {
			afloat := boards[i].Enemies.Len()
			s.byAfloat[afloat].addLabel(newLabel(1, afloat, i, 1))
		}
	}
	if !s.search(boards) {
		return false
	}
	s.plan()
	return true
}

// search turns the labels in the queues into first nodes, and expands nodes until none is left.
// Going from many enemies to few lets a line that keeps sinking them run to its win in one sweep.
func (s *Search) search(boards []cells.Pieces) bool {
	for i := range s.queues {
		if q := &s.queues[i]; q.len > 0 {
			clear(q.label[q.len:][:lanes])
			s.kernel.begin(s.workspace, q, &boards[0])
		}
	}
	for busy := true; busy; s.prune() {
		busy = false
		for afloat := cells.MaxEnemies; afloat > 0; afloat-- {
			q := s.byAfloat[afloat]
			// Nodes with one enemy are the cheapest and the nearest to a win, so those go on at once.
			for more := q.len > 0; more; more = afloat == 1 && q.len >= lanes {
				if !s.expand(afloat) {
					return false
				}
				busy = true
			}
		}
	}
	return true
}

// prune drops the nodes that can no longer better their board's result.
func (s *Search) prune() {
	if !s.bettered {
		return
	}
	s.bettered = false
	for i := range s.queues {
		if q := &s.queues[i]; q.len > 0 {
			s.kernel.prune(s.workspace, q.padded())
		}
	}
}

// expand splits each node of a queue once, and returns false if that takes too many nodes or too much room.
func (s *Search) expand(afloat int) bool {
	q := s.byAfloat[afloat]
	nodes := q.len
	if s.Nodes > s.maxNodes || afloat > 1 && s.byAfloat[afloat-1].len+nodes > maxQueue {
		return false
	}
	s.Nodes += nodes
	if s.goal == Plans {
		s.log.addNodes(q)
	}
	s.kernel.split[afloat-1](s.workspace, q.padded())
	if s.goal == Plans {
		s.log.addParts(s.parts[:nodes])
	}
	s.recordWins()
	for _, l := range s.borders.takeLabels() {
		s.atBorder.add(l.board())
	}
	return s.sortStrays()
}

// recordWins betters the results of the boards that have a new win.
func (s *Search) recordWins() {
	wins, results := s.wins.takeLabels(), &s.results
	s.bettered = s.bettered || len(wins) > 0
	if s.goal == Verdicts {
		for _, win := range wins {
			results[win.board()] = won
		}
		return
	}
	// A shorter win may still come, so it is too soon to pay for the plan.
	s.log.wins = append(s.log.wins, wins...)
	for _, win := range wins {
		results[win.board()] = min(results[win.board()], lastPlan(win.turn()))
	}
}

// plan gives each board the first plan of its shortest wins.
func (s *Search) plan() {
	for _, win := range s.log.wins {
		if result := &s.results[win.board()]; result.Par() == win.turn() {
			*result = min(*result, s.log.retrace(win))
		}
	}
}
