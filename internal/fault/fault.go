// Package fault lists the ways in which solutions go wrong, and models them.
package fault

import (
	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/reference"
)

// An ID names a fault in file names and reports. Users rely on it.
type ID string

// A Fault is one thing to tell a student. Faults that differ only in a detail,
// such as the limit on moves, share an ID.
type Fault struct {
	ID     ID
	Advice string // what a program with it does, and what to change
	Forms  []Form // the ways in which people write it, the plainest first
}

// A Form puts a fault into a model.
type Form func(*Model)

// A Model is a solution: the rules that it plays by, and how it searches. The
// zero Model is a right one.
type Model struct {
	reference.Rules
	Search Search
}

// With returns m with one more fault.
func (m Model) With(f Form) Model {
	f(&m)
	return m
}

// Plainest returns the model that has f alone, in its first form.
func (f *Fault) Plainest() Model { return Model{}.With(f.Forms[0]) }

// Wins returns the model's verdict.
func (m Model) Wins(b sevenseas.Board) bool {
	if m.Search == (Search{}) {
		return m.Solve(reference.StateOf(b)).Win
	}
	return m.Search.wins(m.Rules, reference.StateOf(b))
}
