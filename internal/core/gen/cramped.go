package gen

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

// Cramped returns the seed's nth board of a sequence made for what uniform
// boards seldom have. The pieces crowd a small harbour, often at an edge, and
// enemies often start side by side, so that ships get walled in, three enemies
// collide, and wrecks matter.
func (s Seed) Cramped(n int) sevenseas.Board {
	dice := s.Dice(n)
	side := func(length int) draw.Range {
		size := dice.Roll(3, 7)
		first := min(max(dice.Roll(-2, length-size+2), 0), length-size)
		return draw.Range{Min: first, Max: first + size - 1}
	}
	rows, cols := side(sevenseas.Rows), side(sevenseas.Cols)
	anywhere := func() sevenseas.Cell {
		return sevenseas.Cell{Row: dice.Roll(rows.Min, rows.Max), Col: dice.Roll(cols.Min, cols.Max)}
	}

	pieces := []sevenseas.Cell{anywhere()} // the ship, the enemies, the rocks
	place := func(c sevenseas.Cell) {
		if c.OnBoard() && !slices.Contains(pieces, c) {
			pieces = append(pieces, c)
		}
	}
	enemies := dice.Roll(1, 7)
	for len(pieces) <= enemies {
		c, along := anywhere(), [...]sevenseas.Move{sevenseas.E, sevenseas.S}[dice.Roll(0, 1)]
		for abreast := dice.Roll(1, 3); abreast > 0 && len(pieces) <= enemies; abreast-- {
			place(c)
			c = c.Step(along)
		}
	}
	area := (rows.Max - rows.Min + 1) * (cols.Max - cols.Min + 1)
	for range dice.Roll(0, dice.Roll(0, 2*area)) {
		place(anywhere())
	}
	return build(pieces, enemies)
}
