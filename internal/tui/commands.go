// Package tui has the game's two front ends: full-screen, and line by line.
// Both turn what the player types into the same commands, and say the same things.
package tui

import (
	"fmt"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/game"
	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/render"
	"github.com/sevenseas/sevenseas/internal/story"
)

// A command either changes the game and returns "", leaving the front end to
// show the change, or leaves the game alone and replies.
type command func(*game.Game) (reply string)

func move(m sevenseas.Move) command {
	return func(g *game.Game) string {
		if err := g.Play(m); err != nil {
			return err.Error() + "."
		}
		return ""
	}
}

func undo(g *game.Game) string { return unless(g.Undo(), "There is no move to undo.") }
func redo(g *game.Game) string { return unless(g.Redo(), "There is no move to redo.") }
func stay(*game.Game) string   { return "The ship must move: it cannot stand still." }

func next(g *game.Game) string {
	if err := g.Next(); err != nil {
		return fmt.Sprintf("Cannot go on: %v.", err)
	}
	return ""
}

func restart(g *game.Game) string {
	moved := g.Played() > 0
	g.Restart()
	return unless(moved, "This is the start already.")
}

func unless(done bool, reply string) string {
	if done {
		return ""
	}
	return reply
}

func hint(g *game.Game) string {
	switch undo, plan, ok := g.Hint(); {
	case !ok:
		return "Hint: this board cannot be won, even from the start."
	case undo > 0:
		return fmt.Sprintf("Hint: the win is gone. Undo %s to get it back.", render.Count(undo, "move"))
	case len(plan) == 0:
		return "Hint: you have won already."
	default:
		return fmt.Sprintf("Hint: move %v.", plan[0])
	}
}

// score gives the moves made against par.
func score(g *game.Game) string {
	if g.Par == 0 {
		return render.Count(g.Played(), "move") + " made; no par, as this board cannot be won"
	}
	return fmt.Sprintf("%s made, par %d", render.Count(g.Played(), "move"), g.Par)
}

// lastTurn tells what happened in it, if there has been one.
func lastTurn(g *game.Game) (paragraphs []string) {
	if t := g.Last(); g.Played() > 0 {
		return []string{fmt.Sprintf("%v to %v. %s", t.Move, t.To, render.Events(t))}
	}
	return nil
}

// ending tells how the game ended, if it has.
func ending(g *game.Game) (paragraphs []string) {
	const onward = "Undo, restart, or go on to the next board."
	switch story.EndingOf(g.Now()) {
	case story.Won:
		how := "That is par."
		if over := g.Played() - g.Par; over > 0 {
			how = fmt.Sprintf("That is %d over par.", over)
		}
		return []string{judge.Win, "Every enemy has sunk. " + how}
	case story.Trapped:
		return []string{"The ship has no move, and so has lost. " + onward}
	case story.Caught:
		return []string{"You have lost. " + onward}
	default:
		return nil
	}
}
