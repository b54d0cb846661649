package search

import "github.com/sevenseas/sevenseas/internal/engine/cells"

// solve searches each board's first window, and then the other if it must. It returns false if it gives up.
func (s *Search) solve(boards []cells.Pieces) bool {
	s.maxNodes = s.Nodes + s.budgets[s.goal]
	s.reset(boards)
	s.log.clear()
	if !s.drain(boards) {
		return false
	}
	// A better route may leave the window. It must first come to its border, and few do.
	for i := range s.atBorder.all() {
		if s.results[i] != won {
			afloat := boards[i].Enemies.Len()
			s.byAfloat[afloat].addLabel(newLabel(1, afloat, i, inOtherWindow))
		}
	}
	if !s.drain(boards) {
		return false
	}
	s.plan()
	return true
}

// drain turns the labels in the queues into first nodes, and expands nodes until none is left.
// Going from many enemies to few lets a line that keeps sinking them run to its win in one sweep.
func (s *Search) drain(boards []cells.Pieces) bool {
	for i := range s.queues {
		if q := &s.queues[i]; q.len > 0 {
			clear(q.label[q.len:][:lanes])
			s.kernel.begin(s.workspace, q, &boards[0])
		}
	}
	for busy := true; busy; s.prune() {
		busy = false
		for afloat := cells.MaxEnemies; afloat > 0; afloat-- {
			if s.byAfloat[afloat].len == 0 {
				continue
			}
			busy = true
			if !s.expand(afloat) {
				return false
			}
		}
		// Nodes with one enemy are the cheapest and the nearest to a win, so they go on while they fill a vector.
		for s.byAfloat[1].len >= lanes {
			if !s.expand(1) {
				return false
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
