// Package misread lists the games that wrong solutions play by mistake.
package misread

import (
	"fmt"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/reference"
)

// An ID names a misreading in file names and reports. Users rely on it.
type ID string

// A Game is the true one with one rule changed.
type Game struct {
	ID     ID
	Rules  reference.Rules
	Advice string // what a program that plays it does, and what to change
}

// LowLimit is the misreading that has a game for each limit below the longest par.
const LowLimit ID = "low-limit"

// Games returns every misread game.
func Games() []Game {
	games := []Game{
		{"stay", reference.Rules{Stay: true},
			"Your program lets the ship stand still. The ship must move in every turn: leave (0, 0) out of its moves."},
		{"ram", reference.Rules{Ramming: true},
			"Your program lets the ship move onto an enemy, and that enemy vanishes. The ship may move only onto sea: look for an enemy on its new cell before the enemies move."},
		{"sail-on-rocks", reference.Rules{SailOnRocks: true},
			"Your program lets the ship move onto rocks and wrecks. Both block it: allow a move only onto sea."},
		{"walled-in-wins", reference.Rules{WalledInWins: true},
			"Your program counts a ship with only rocks, wrecks and edges around it as a win. A ship that cannot move has lost: count a win only when no enemy is left."},
		{"no-diagonals", reference.Rules{NoDiagonals: true},
			"Your program moves the ship only north, east, south and west. It has eight moves: add the four diagonal ones."},
		{"wrap", reference.Rules{Wrap: true},
			"Your program lets the ship leave by one edge and enter by the opposite one. The board does not wrap: check that the row is from 0 to 8 and the column from 0 to 7."},
		{"no-wrecks", reference.Rules{NoWrecks: true},
			"Your program leaves sea where enemies collide. They leave a wreck, which sinks enemies and blocks the ship as a rock does: mark the cell, and keep it in the search's state."},
		{"third-survives", reference.Rules{ThirdSurvives: true},
			"Your program sinks colliding enemies in pairs, so the third into a cell stays afloat. All of them sink and leave a wreck: move every enemy first, then sink all on any cell that has two or more."},
	}
	for limit := 1; limit < sevenseas.MaxPar; limit++ {
		games = append(games, Game{LowLimit, reference.Rules{Limit: limit},
			fmt.Sprintf("Your program gives up after move %d. A win may take %d moves, and the judge allows %d: raise the search's depth limit.", limit, sevenseas.MaxPar, reference.Limit)})
	}
	return games
}

// Solve solves b by the game's rules.
func (g Game) Solve(b sevenseas.Board) reference.Solution {
	return g.Rules.Solve(reference.Parse(b.String()))
}
