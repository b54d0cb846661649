package trace

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// A printed is a grid, and the text that it was read from.
type printed struct {
	render.Grid
	text string
}

// read returns the grids in a text, whatever stands between them. A grid is nine
// lines of eight signs, or one line that has all 72.
func read(text string) (all []printed) {
	var (
		signs []rune // of the rows since the last other line
		lines []string
	)
	endRows := func() {
		// With a row too many or too few, it is not known where each grid begins.
		if len(lines)%sevenseas.Rows == 0 {
			for rows := range slices.Chunk(lines, sevenseas.Rows) {
				all = append(all, printed{gridOf(signs), strings.Join(rows, "")})
				signs = signs[cellCount:]
			}
		}
		signs, lines = nil, nil
	}
	for line := range strings.Lines(text) {
		if row := signsIn(line, sevenseas.Cols); row != nil {
			signs = append(signs, row...)
			lines = append(lines, line)
			continue
		}
		endRows()
		if whole := signsIn(line, cellCount); whole != nil {
			all = append(all, printed{gridOf(whole), line})
		}
	}
	endRows()
	return all
}

const cellCount = sevenseas.Rows * sevenseas.Cols

// gridOf takes any sign of the program's own for a wreck.
func gridOf(signs []rune) (g render.Grid) {
	for i, sign := range signs[:cellCount] {
		if !strings.ContainsRune(".SE#", sign) {
			sign = rune(render.Wreck)
		}
		g[i/sevenseas.Cols][i%sevenseas.Cols] = render.Glyph(sign)
	}
	return g
}

// signsIn returns the n signs of a line, or nil. They may be spaced out or printed
// as a list, and may stand among words and numbers.
func signsIn(line string, n int) []rune {
	if len(line) < n {
		return nil
	}
	var signs, letters []rune
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`[](),'"|/:=`, r) }
	for word := range strings.FieldsFuncSeq(line, isSeparator) {
		switch runes := []rune(word); {
		case strings.ContainsFunc(word, unicode.IsDigit):
		case len(runes) == 1:
			letters = append(letters, runes...)
		case strings.ContainsAny(word, ".#") && len(runes)%sevenseas.Cols == 0:
			signs = append(signs, runes...)
		}
	}
	if signs == nil { // beside whole rows, a letter alone is a label
		signs = letters
	}
	if len(signs) != n || !strings.ContainsAny(string(signs), ".#SE") {
		return nil
	}
	return signs
}
