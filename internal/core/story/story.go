// Package story works out why a board is won or lost. A story is only data:
// package render puts it in words and pictures.
package story

import "github.com/sevenseas/sevenseas"

// A Story is what there is to say about a board.
type Story struct {
	Board    sevenseas.Board
	Solution sevenseas.Solution

	// Line is the play to show: the plan for a win, the longest escape for a
	// loss, or the moves under review.
	Line Line

	Loss   *Loss   // if the story is of a lost board
	Review *Review // if the story is of someone's moves
}

// A Line is a sequence of turns, and how it ends.
type Line struct {
	Turns  []sevenseas.Turn
	Status sevenseas.Status
}

// Tell returns the story of the board itself.
func Tell(b sevenseas.Board) Story {
	s := Story{Board: b, Solution: b.Solve()}
	plan := s.Solution.Plan
	if !s.Solution.Win {
		s.Loss, plan = explore(b)
	}
	s.Line, _ = play(b, plan)
	return s
}

// Turns returns the turns of a plan, as far as it is legal.
func Turns(b sevenseas.Board, plan sevenseas.Plan) []sevenseas.Turn {
	line, _ := play(b, plan)
	return line.Turns
}

// play plays the plan as far as it goes, and returns what stopped it, if anything did.
func play(b sevenseas.Board, plan sevenseas.Plan) (line Line, err error) {
	for _, m := range plan {
		var turn sevenseas.Turn
		if turn, err = b.Play(m); err != nil {
			break
		}
		line.Turns, b = append(line.Turns, turn), turn.After
	}
	line.Status = b.Status()
	return line, err
}

// Plan returns the line's moves.
func (l Line) Plan() (plan sevenseas.Plan) {
	for _, t := range l.Turns {
		plan = append(plan, t.Move)
	}
	return plan
}
