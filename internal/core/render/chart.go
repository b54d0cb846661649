package render

import (
	"fmt"
	"math"
	"strings"

	"github.com/sevenseas/sevenseas"
)

const (
	paper = "#ffffff"
	ink   = "#1b2733"
	faint = "#b9ccd9"
	water = "#eef6fb"
	blue  = "#0b5cad"
	red   = "#b3261e"
	stone = "#9aa3ab"
	wood  = "#6b4423"
	amber = "#ffd76a"
)

// Shapes are centred on the origin. They differ in outline and in lightness, so
// colour is never needed to tell them apart.
var (
	shapes = map[sevenseas.Piece]element{
		sevenseas.Ship:  path("M-10 4H10L6 10H-6Z", blue, blue, 1.5) + path("M-1-11L8 1H-1ZM-3-6L-8 1H-3Z", paper, blue, 1.5),
		sevenseas.Enemy: path("M0-9L8 0 0 9-8 0Z", red, ink, 1),
		sevenseas.Rock:  path("M-9 7L-7-2-2-8 5-6 9 1 8 7Z", stone, ink, 1),
		sevenseas.Wreck: path("M-7-6L7 7M7-6L-7 7", "none", wood, 4),
	}
	splash = path("M0-15L4-10 11-11 10-4 15 0 10 4 11 11 4 10 0 15-4 10-11 11-10 4-15 0-10-4-11-11-4-10Z",
		amber, ink, 1)
	noose = path("M-13 0a13 13 0 0 0 26 0a13 13 0 0 0-26 0", paper, red, 3)
)

// chart draws a panel's board, with its north-west corner at the origin.
func chart(p Panel) element {
	const width, height = sevenseas.Cols * cellSize, sevenseas.Rows * cellSize
	var lines strings.Builder
	var rulers element
	for col := range sevenseas.Cols {
		fmt.Fprintf(&lines, "M%d 0V%d", col*cellSize, height)
		rulers += label(col*cellSize+cellSize/2, -5, colName(col))
	}
	for row := range sevenseas.Rows {
		fmt.Fprintf(&lines, "M0 %dH%d", row*cellSize, width)
		rulers += label(-rulerSize/2, row*cellSize+cellSize/2+4, rowName(row))
	}
	sea := path(fmt.Sprintf("M0 0H%dV%dH0Z", width, height), water, faint, 1)
	drawn := group(`font-size="11" text-anchor="middle"`, rulers) + sea + path(lines.String(), "none", faint, 1)

	for _, e := range p.Turn.Enemies {
		if e.Fate.Sank() {
			drawn += on(e.To, splash)
		}
	}
	if p.Turn.Caught {
		drawn += on(p.Turn.To, noose)
	}
	for _, piece := range []sevenseas.Piece{sevenseas.Rock, sevenseas.Wreck, sevenseas.Enemy, sevenseas.Ship} {
		for c := range p.Board.Cells(piece) {
			drawn += on(c, shapes[piece])
		}
	}
	for _, e := range p.Turn.Enemies {
		drawn += arrow(e.From, e.To, red, 1.2)
	}
	if p.Turn.From != p.Turn.To {
		drawn += arrow(p.Turn.From, p.Turn.To, blue, 3)
	}
	return drawn
}

// on centres a shape on a cell.
func on(c sevenseas.Cell, shape element) element {
	return moved(c.Col*cellSize+cellSize/2, c.Row*cellSize+cellSize/2, shape)
}

// arrow points from a cell to its neighbour, and stops short of the piece there.
func arrow(from, to sevenseas.Cell, colour string, width float64) element {
	down, across := float64(to.Row-from.Row), float64(to.Col-from.Col)
	tip := cellSize*math.Hypot(down, across) - 10
	shape := path(fmt.Sprintf("M-2 0H%.0fm-4-3l4 3-4 3z", tip), colour, colour, width)
	return on(from, group(fmt.Sprintf(`transform="rotate(%.0f)"`, math.Atan2(down, across)*180/math.Pi), shape))
}
