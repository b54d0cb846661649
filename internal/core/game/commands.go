package game

import (
	"fmt"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// A Command is what a player asks for, in any front end. It either changes the
// game and returns "", leaving the front end to show the change, or leaves the
// game alone and replies.
type Command func(*Game) (reply string)

// Move returns the command that plays m.
func Move(m sevenseas.Move) Command {
	return func(g *Game) string {
		if err := g.play(m); err != nil {
			return err.Error() + "."
		}
		return ""
	}
}

// Stay answers a player who tries to stand still.
func Stay(*Game) string { return "The ship must move: it cannot stand still." }

// Undo takes back a move.
func Undo(g *Game) string { return unless(g.seek(g.played-1), "There is no move to undo.") }

// Redo plays again the move last undone.
func Redo(g *Game) string { return unless(g.seek(g.played+1), "There is no move to redo.") }

// Restart undoes every move.
func Restart(g *Game) string { return unless(g.played > 0 && g.seek(0), "This is the start already.") }

// Next starts on the next deal.
func Next(g *Game) string {
	if err := g.turnTo(g.number + 1); err != nil {
		return fmt.Sprintf("Cannot go on: %v.", err)
	}
	return ""
}

// Previous goes back to the deal before, as it was left.
func Previous(g *Game) string {
	return unless(g.number > 0 && g.turnTo(g.number-1) == nil, "There is no board to go back to.")
}

func unless(done bool, reply string) string {
	if done {
		return ""
	}
	return reply
}

// Hint returns the command that gives the next move of a win, in a front end's
// own words, or says how far back the win is.
func Hint(say func(sevenseas.Move) string) Command {
	return func(g *Game) string {
		switch undo, plan, ok := g.nearestWin(); {
		case !ok:
			return "Hint: this board cannot be won, even from the start."
		case undo > 0:
			return fmt.Sprintf("Hint: the win is gone. Undo %s to get it back.", render.Count(undo, "move"))
		case len(plan) == 0:
			return "Hint: you have won already."
		default:
			return fmt.Sprintf("Hint: %s.", say(plan[0]))
		}
	}
}
