package page

import "github.com/sevenseas/sevenseas"

// Constants are built into the page's script, which lays out a board before any engine has started.
type Constants struct {
	Rows      int                                    `json:"rows"`
	Cols      int                                    `json:"cols"`
	CellNames [sevenseas.Rows][sevenseas.Cols]string `json:"cellNames"`
	MaxPar    int                                    `json:"maxPar"`
}

// NewConstants returns the library's values.
func NewConstants() Constants {
	c := Constants{Rows: sevenseas.Rows, Cols: sevenseas.Cols, MaxPar: sevenseas.MaxPar}
	for row := range c.Rows {
		for col := range c.Cols {
			c.CellNames[row][col] = sevenseas.Cell{Row: row, Col: col}.String()
		}
	}
	return c
}
