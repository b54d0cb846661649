package story

import "github.com/sevenseas/sevenseas"

// A Review judges someone's moves.
type Review struct {
	Moves sevenseas.Plan

	// Illegal is why the move after the line was not played, unless the moves
	// ran out or the ship had won or been caught.
	Illegal error

	// Sound is how many moves were played before one was illegal or threw the
	// win away, and Rescue is what wins after those. On a lost board there was no
	// win to keep, and both are unset.
	Sound  int
	Rescue sevenseas.Plan
}

// Replay returns the story of playing the moves on b.
func Replay(b sevenseas.Board, moves sevenseas.Plan) Story {
	s := Story{Board: b, Solution: b.Solve()}
	r := &Review{Moves: moves, Rescue: s.Solution.Plan}
	s.Line, r.Illegal = play(b, moves)
	if s.Line.Status == sevenseas.Won || s.Line.Status == sevenseas.Caught {
		r.Illegal = nil
	}
	for _, turn := range s.Line.Turns {
		onward := turn.After.Solve()
		if !onward.Win {
			break
		}
		r.Sound, r.Rescue = r.Sound+1, onward.Plan
	}
	s.Review = r
	return s
}
