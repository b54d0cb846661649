// Package search solves boards, many at a time.
//
// An enemy's cell depends on the turn and the ship's cell but not on the ship's
// route, so the search follows sets of ship cells, and branches only on who
// sinks. That leaves a handful of nodes a board, too few for a processor to
// learn their branches. So the nodes of many boards wait in queues, by their
// number of enemies, and a kernel without branches expands a queue at a time.
// A queue is columns, from which a vector takes one word of several nodes.
// A board by itself is searched depth first.
//
// docs/search.md has the pictures and the proofs.
package search

import (
	"slices"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// MaxBoards is the most in a group, whose nodes share the queues: enough to keep those long,
// and few enough to keep them in the cache.
const MaxBoards = 2048

// Boards made to be hard take hundreds of times the usual nodes. So that a group full of them stays small,
// it starts over with a few at a time once it has spent its budget of nodes, or a queue is full.
// The few have the same budget, and if they spend it too, each is searched depth first.
const (
	verdictsBudget = 24 * MaxBoards
	plansBudget    = 40 * maxPlans
	few            = 4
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
	budgets  [2]int // There is one for each goal.
	maxNodes int
	bettered bool // A board has had a win since the last prune.
	log      log
}

// New returns a search that uses the kernel.
func New(k Kernel) *Search {
	for _, v := range vectorKernels() {
		if v.name == k {
			budgets := [...]int{Verdicts: verdictsBudget, Plans: plansBudget}
			return &Search{workspace: newWorkspace(), kernel: v, budgets: budgets}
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
