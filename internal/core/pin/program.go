package pin

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// An Ask runs a program on some boards and returns the answers that it gets, which may be fewer.
type Ask func([]sevenseas.Board) []judge.Answer

// A Program is a solution that can be run again.
type Program struct {
	// Ask runs it. Once it is late, Ask must still answer for a single board, and may refuse several.
	Ask Ask
	// Late reports whether the time for the walk is up.
	Late func() bool
}

// Misjudges reports whether the program gives the wrong verdict when b is its only board.
func (p *Program) Misjudges(b sevenseas.Board) bool {
	return slices.ContainsFunc(p.Ask([]sevenseas.Board{b}), judge.Answer.Wrong)
}

// askOneByOne is an Ask that gives each board a run of its own, for as long as there is time.
func (p *Program) askOneByOne(boards []sevenseas.Board) (answers []judge.Answer) {
	for alone := range slices.Chunk(boards, 1) {
		if !p.Late() {
			answers = append(answers, p.Ask(alone)...)
		}
	}
	return answers
}
