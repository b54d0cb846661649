package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

const (
	gridWidth = 1 + 2*sevenseas.Cols
	gutter    = 4
)

// Text tells a story in lines of up to width, ending in the judge's. The name
// begins its first sentence, as "Board 3" would.
func Text(name string, s story.Story, width int) string {
	p, width := printed(name, s), max(width, 2*gridWidth)
	blocks := [][]string{Wrap(p.Headline, width)}
	blocks = appendItems(blocks, p.Before, width)

	var grids []Grid
	for row := range slices.Chunk(p.Panels, Across(width)) {
		var columns [][]string
		for _, panel := range row {
			grid := NewGrid(panel.Board, panel.Turn)
			grids = append(grids, grid)
			columns = append(columns, slices.Insert(grid.Lines(" ", Glyph.String), 0, "  "+panel.Title))
		}
		blocks = append(blocks, SideBySide(columns...))
	}
	blocks = append(blocks, Legend(Glyph.String, width, grids...))

	var turns []Item
	for _, panel := range p.Panels[1:] {
		turns = append(turns, Item{panel.Title + ":", panel.Caption})
	}
	blocks = appendItems(appendItems(blocks, turns, width), p.After, width)

	var text strings.Builder
	for _, lines := range blocks {
		text.WriteString(strings.Join(lines, "\n") + "\n\n")
	}
	return text.String() + judge.Line(s.Solution.Win) + "\n"
}

// Across returns how many grids fit side by side in the width.
func Across(width int) int { return max((width+gutter)/(gridWidth+gutter), 1) }

// SideBySide joins columns of lines, each as wide as a grid.
func SideBySide(columns ...[]string) []string {
	lines := make([]string, len(slices.MaxFunc(columns, func(a, b []string) int { return len(a) - len(b) })))
	for n, column := range columns {
		for i, line := range column {
			lines[i] = fmt.Sprintf("%-*s%s", n*(gridWidth+gutter), lines[i], line)
		}
	}
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return lines
}

// appendItems adds a block for each paragraph, and one for each run of entries.
func appendItems(blocks [][]string, items []Item, width int) [][]string {
	indent := widestLabel(items)
	for i, it := range items {
		if it.Label == "" {
			blocks = append(blocks, Wrap(it.Text, width))
			continue
		}
		if i == 0 {
			blocks = append(blocks, nil)
		}
		block, label := &blocks[len(blocks)-1], it.Label
		for _, line := range Wrap(it.Text, width-indent-4) {
			*block, label = append(*block, fmt.Sprintf("  %-*s  %s", indent, label, line)), ""
		}
	}
	return blocks
}

func widestLabel(items []Item) (width int) {
	for _, it := range items {
		width = max(width, len(it.Label))
	}
	return width
}
