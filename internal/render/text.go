package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/story"
)

const (
	gridWidth = 1 + 2*sevenseas.Cols
	gutter    = 4
)

// Text tells a story in lines of up to width, ending in the judge's. The name
// begins its first sentence, as "Board 3" would.
func Text(name string, s story.Story, width int) string {
	p, width := newOutline(name, s), max(width, 2*gridWidth)
	blocks := [][]string{Wrap(p.headline, width)}
	blocks = appendItems(blocks, p.before, width)

	var grids []Grid
	for row := range slices.Chunk(p.panels, Across(width)) {
		var columns [][]string
		for _, panel := range row {
			grid := NewGrid(panel.board, panel.turn)
			grids = append(grids, grid)
			columns = append(columns, slices.Insert(grid.Lines(" ", Glyph.String), 0, "  "+panel.title))
		}
		blocks = append(blocks, SideBySide(columns...))
	}
	blocks = append(blocks, flow(Legend(Glyph.String, grids...), "   ", width))

	var turns []item
	for _, panel := range p.panels[1:] {
		turns = append(turns, item{panel.title + ":", panel.caption})
	}
	blocks = appendItems(appendItems(blocks, turns, width), p.after, width)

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
func appendItems(blocks [][]string, items []item, width int) [][]string {
	indent := 0
	for _, it := range items {
		indent = max(indent, len(it.label))
	}
	for i, it := range items {
		if it.label == "" {
			blocks = append(blocks, Wrap(it.text, width))
			continue
		}
		if i == 0 {
			blocks = append(blocks, nil)
		}
		block, label := &blocks[len(blocks)-1], it.label
		for _, line := range Wrap(it.text, width-indent-4) {
			*block, label = append(*block, fmt.Sprintf("  %-*s  %s", indent, label, line)), ""
		}
	}
	return blocks
}
