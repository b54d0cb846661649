package trace

import (
	"slices"

	"github.com/sevenseas/sevenseas"
)

// A Printer runs a program on one board, and returns all that it prints.
type Printer func(sevenseas.Board) string

const (
	// Every first move here makes two enemies collide, while a third keeps the game going a little.
	collisionBoard = "S...E...\n....E...\n........\n........\nE.......\n........\n........\n........\n........\n"
	// Every legal move here gets the ship caught, by one of the two enemies.
	catchBoard = "........\n........\n...E....\n........\n..#S#...\n........\n...E....\n........\n........\n"
)

// gridsFor returns one of the boards above, and what the program prints for it.
func (p Printer) gridsFor(text string) (sevenseas.Board, []printed) {
	b, _ := sevenseas.ParseBoard(text) // This cannot fail, since those boards are valid.
	return b, read(p(b))
}

// skipsUnsunk reports whether the program is seen to print nothing before enemies sink.
func (p Printer) skipsUnsunk() bool {
	b, grids := p.gridsFor(collisionBoard)
	g, ok := newGame(b, grids)
	return ok && !g.learn(grids).unsunk
}

// showsCatcher reports whether the program leaves both enemies in sight where one must catch the ship.
func (p Printer) showsCatcher() bool {
	_, grids := p.gridsFor(catchBoard)
	return !slices.ContainsFunc(grids, func(grid printed) bool {
		enemies := 0
		for c := range everyCell() {
			if signOf(grid.Grid[c.Row][c.Col]) == enemy {
				enemies++
			}
		}
		return enemies < 2
	})
}
