package game

import (
	"fmt"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// What a new player needs to know.
const (
	Goal  = "Sink every enemy, and do not get caught."
	Rules = "You must move in every turn. Then each enemy steps toward you. " +
		"Enemies sink on rocks and wrecks, or by colliding, which leaves a wreck."
)

// Score gives the moves made against par.
func (g *Game) Score() string {
	if g.Par == 0 {
		return render.Count(g.played, "move") + " made; no par, as this board cannot be won"
	}
	return fmt.Sprintf("%s made, par %d", render.Count(g.played, "move"), g.Par)
}

// Events tells what happened in the last turn, if there has been one.
func (g *Game) Events() (paragraphs []string) {
	if t := g.Last(); g.played > 0 {
		return []string{fmt.Sprintf("%v to %v. %s", t.Move, t.To, render.Events(t))}
	}
	return nil
}

// Result tells how the game ended, if it has.
func (g *Game) Result() (paragraphs []string) {
	const onward = "Undo, restart, or go on to the next board."
	switch g.Now().Status() {
	case sevenseas.Won:
		how := "That is par."
		if over := g.played - g.Par; over > 0 {
			how = fmt.Sprintf("That is %d over par.", over)
		}
		return []string{judge.Win, "Every enemy has sunk. " + how}
	case sevenseas.Trapped:
		return []string{"The ship has no move, and so has lost. " + onward}
	case sevenseas.Caught:
		return []string{"You have lost: the ship is caught. " + onward}
	default:
		return nil
	}
}
