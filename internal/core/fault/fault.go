// Package fault lists the ways in which solutions go wrong, models programs that
// go wrong in those ways, and holds the boards that tell them apart.
package fault

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// An ID names a fault in file names and reports. Users rely on it.
type ID string

// A Fault is one thing to tell a student.
type Fault struct {
	// ID is empty for a lookalike. That is modelled so that it is not mistaken
	// for a fault which has one, and is itself never more than suspected.
	ID     ID
	Detail string // This tells apart faults with one ID, as by which move is missing.
	Advice string // This says what a program with the fault does, and what to change.
	Forms  []Form // These are the ways in which people write it, the plainest first.
}

// SameMistake reports whether the two faults are one mistake, so that a program is never said to have both.
// Such faults are listed apart only because they need different probes.
func (f *Fault) SameMistake(other *Fault) bool { return f.Advice == other.Advice }

// A Form puts a fault into a model.
type Form func(*Model)

// A Model is a solution: how it moves the ship and the enemies, and how it
// searches. The zero Model is a right one.
type Model struct {
	shipRules
	enemyRules
	search

	// Budget, if not 0, is how many states the search sees before it gives up, with no win.
	Budget int
}

// With returns m with one more fault.
func (m Model) With(f Form) Model {
	f(&m)
	return m
}

// Plainest returns the model that has f alone, in its first form.
func (f *Fault) Plainest() Model { return Model{}.With(f.Forms[0]) }

// IsInSearch reports whether f is in how a program searches, and not in how it plays the game.
func (f *Fault) IsInSearch() bool { return f.Plainest().search != search{} }

// Always reports whether m gives this verdict on s with each of f's forms added to it.
func (f *Fault) Always(m Model, s reference.State, win bool) bool {
	return !slices.ContainsFunc(f.Forms, func(form Form) bool { return m.With(form).Solve(s).Win != win })
}

// Wins returns the model's verdict.
func (m Model) Wins(b sevenseas.Board) bool { return m.Solve(reference.StateOf(b)).Win }

// Play plays one turn. The state that it returns counts only if the ship is Alive.
func (m *Model) Play(s reference.State, move sevenseas.Move) (reference.State, reference.Outcome) {
	outcome := reference.Illegal
	if to, ok := m.step(s.Ship, move); ok {
		outcome = m.sail(&s, to)
	}
	return s, outcome
}

// sail plays the turn that takes the ship to a cell.
func (m *Model) sail(s *reference.State, to reference.Cell) reference.Outcome {
	from := s.Ship
	if m.enemiesFirst && !m.pursue(s, from) {
		return reference.Caught
	}
	if !m.open(s, to) {
		return reference.Illegal
	}
	m.enter(s, to)
	if !m.enemiesFirst && !m.pursue(s, from) {
		return reference.Caught
	}
	return reference.Alive
}

// Takes reports whether the plan wins in the model's game, and the model's search is sure to find a win.
// That is far cheaper to work out than the model's verdict.
func (m *Model) Takes(s reference.State, plan sevenseas.Plan) bool {
	if m.search != (search{limit: m.limit}) || m.limit > 0 && len(plan) > int(m.limit) {
		return false
	}
	for _, move := range plan {
		if to, ok := m.step(s.Ship, move); !ok || m.sail(&s, to) != reference.Alive {
			return false
		}
	}
	return s.Won() && m.Won(&s)
}

// Won reports whether the model counts the game as won.
func (m *Model) Won(s *reference.State) bool {
	return s.Won() && (!m.winNeedsMove || !m.is(trapped, s)) || m.is(m.winsWhen, s)
}

// Within reports whether m is sure to lose every board that the other loses. It is if
// the other's search misses nothing, and m only lacks some of its moves or its wins.
func (m *Model) Within(other *Model) bool {
	narrowed := other.shipRules
	for move, missing := range m.missing {
		narrowed.missing[move] = narrowed.missing[move] || missing
	}
	for edge, margin := range m.margins {
		narrowed.margins[edge] = min(narrowed.margins[edge], margin)
	}
	sameRules := m.enemyRules == other.enemyRules && m.shipRules == narrowed
	return other.search == search{} && sameRules && m.winsWhen == never && !m.SharesGrid()
}
