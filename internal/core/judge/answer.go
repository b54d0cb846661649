package judge

import "github.com/sevenseas/sevenseas"

// An Answer is a program's verdict on a board.
type Answer struct {
	Board sevenseas.Board
	Win   bool
}

// Wrong reports whether the answer differs from the board's true verdict.
func (a Answer) Wrong() bool { return a.Win != a.Board.Winnable() }
