package render

import (
	"strings"

	"github.com/sevenseas/sevenseas"
)

// A Glyph is the character for a cell.
type Glyph byte

// The glyphs.
const (
	Sea    Glyph = '.'
	Ship   Glyph = 'S'
	Enemy  Glyph = 'E'
	Rock   Glyph = '#'
	Wreck  Glyph = '%'
	Sank   Glyph = '*'
	Caught Glyph = 'X'
	Danger Glyph = '!'
)

func (g Glyph) String() string { return string(rune(g)) }

// legend lists what the glyphs stand for.
var legend = []struct {
	glyph   Glyph
	meaning string
}{
	{Ship, "ship"},
	{Enemy, "enemy"},
	{Rock, "rock"},
	{Wreck, "wreck"},
	{Sank, "just sank here"},
	{Caught, "caught"},
	{Danger, "you would be caught"},
}

// A Grid is a board as glyphs.
type Grid [sevenseas.Rows][sevenseas.Cols]Glyph

// NewGrid returns the glyphs of b, with the marks of the turn that led to it,
// which may be the zero Turn.
func NewGrid(b sevenseas.Board, last sevenseas.Turn) (g Grid) {
	pieces := [...]Glyph{
		sevenseas.Sea:   Sea,
		sevenseas.Ship:  Ship,
		sevenseas.Enemy: Enemy,
		sevenseas.Rock:  Rock,
		sevenseas.Wreck: Wreck,
	}
	for row := range g {
		for col := range g[row] {
			g[row][col] = pieces[b.At(sevenseas.Cell{Row: row, Col: col})]
		}
	}
	for _, e := range last.Enemies {
		if e.Fate.Sank() {
			g.Set(e.To, Sank)
		}
	}
	if last.Caught {
		g.Set(last.To, Caught)
	}
	return g
}

// Set puts a glyph on a cell.
func (g *Grid) Set(c sevenseas.Cell, glyph Glyph) { g[c.Row][c.Col] = glyph }

// Lines draws the grid under its columns' letters and beside its rows' numbers,
// with gap before each cell and each glyph as draw has it.
func (g *Grid) Lines(gap string, draw func(Glyph) string) []string {
	lines := []string{" "}
	for col := range sevenseas.Cols {
		lines[0] += gap + colName(col)
	}
	for row := range g {
		var line strings.Builder
		line.WriteString(rowName(row))
		for _, glyph := range g[row] {
			line.WriteString(gap + draw(glyph))
		}
		lines = append(lines, line.String())
	}
	return lines
}

// The rulers take their marks from the cells' names.
func colName(col int) string { return sevenseas.Cell{Col: col}.String()[:1] }
func rowName(row int) string { return sevenseas.Cell{Row: row}.String()[1:] }

// Legend says what the glyphs in the grids stand for, in lines of up to width.
func Legend(draw func(Glyph) string, width int, grids ...Grid) (lines []string) {
	used := map[Glyph]bool{}
	for _, g := range grids {
		for row := range g {
			for _, glyph := range g[row] {
				used[glyph] = true
			}
		}
	}
	const gap = "   "
	room := 0 // counted apart, since draw may add colour
	for _, l := range legend {
		if !used[l.glyph] {
			continue
		}
		entry, length := draw(l.glyph)+" "+l.meaning, len(gap)+2+len(l.meaning)
		if length > room {
			lines, room = append(lines, entry), width+len(gap)
		} else {
			lines[len(lines)-1] += gap + entry
		}
		room -= length
	}
	return lines
}
