package main

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/game"
)

// So each level has one shortest plan and its idea, and is no easier than the one before.
func TestTheSecondLadderKeepsItsBoards(t *testing.T) {
	found, err := ladder()
	sameBoard := func(p puzzle, l game.Level) bool { return game.CodeOf(p.board) == l.Code }
	if err != nil || !slices.EqualFunc(found, game.SecondLadder(), sameBoard) {
		t.Error("the search no longer finds the ladder", err)
	}
}
