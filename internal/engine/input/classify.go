package input

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

const (
	cellKinds  = 5 // sea, ship, enemy, rock and wreck
	minDrawing = 6 // rows; fewer than a board has, since a crowded one may not repeat
)

type kind uint8

const (
	blank      kind = iota
	row             // eight cells
	badRow          // a row with a mistake in it
	foreignRow      // perhaps a row in other characters, such as "~~x~~o~~"
	number          // the count, possible or not
	fence           // a code fence with no language tag
	prose           // any other text
)

// classify tells the text around the boards from a count or a mistyped row. In doubt
// it chooses the latter, since a needless message costs less than a skipped board.
func (t *token) classify(separators int) kind {
	words, text, width := t.words(), string(t.chars), len(t.chars)
	variety := len(distinct([]rune(strings.ToLower(text))))
	spaced := len(words) == len(t.label)+width // each character stands alone
	phrase := len(words) > 1 && slices.ContainsFunc(words, func(w string) bool {
		return hasWord(w) && utf8.RuneCountInString(w) != cells.Cols
	})
	mayBeShip := func(r rune) bool { return strings.Count(text, string(r)) <= width/cells.Count }
	marks := strings.Count(text, ".")
	if !phrase { // in a phrase, hashes may mark a heading
		marks += strings.Count(text, "#")
	}
	numberedHeading := len(words) == 2 && strings.Trim(words[0], "#") == "" && isNumber(words[1])
	spacedRuler := variety == 1 && spaced && strings.ContainsAny(text, "-=*")
	taggedFence := strings.HasPrefix(text, "```") && !strings.Contains(strings.TrimLeft(text, "`"), "`")
	shapedAsRows := !phrase && variety <= cellKinds && width%cells.Cols == 0
	switch {
	case numberedHeading, spacedRuler:
		return prose
	case slices.ContainsFunc(words, isRow), width >= cells.Cols/2 && 2*marks >= width, slices.Contains(t.chars, 0):
		return badRow
	case isNumber(string(t.label) + text):
		return number
	case variety == 1 && !spaced && width >= 3 && (text[0] == '`' || text[0] == '~' && width != cells.Cols):
		return fence
	case t.manyRows: // no caption stands on a line of rows
		return badRow
	case taggedFence, strings.EqualFold(text, "abcdefgh"):
		return prose // the letters are those above a drawing's columns
	case spaced && (width == cells.Cols || separators > 0 && width+separators >= cells.Cols):
		return foreignRow // a spreadsheet may leave the sea's fields empty
	case variety == 1 && !strings.ContainsAny(text, ".SEse") && (width != cells.Cols || text[0] == '='):
		return prose // a ruler
	case shapedAsRows && (width == cells.Cols || len(words) > 1 || slices.ContainsFunc(distinct(t.chars), mayBeShip)):
		return foreignRow
	case strings.TrimFunc(text, isCell) == "":
		return foreignRow
	}
	return prose
}

// A drawing is a run of text lines of one length, which may be a board in another notation.
type drawing struct{ line, length, rows int }

// add reports whether t makes the run enough like a board. A line is measured in words if it has
// one for each cell, else in characters, and counts as a row if they repeat as a row's cells do.
func (d *drawing) add(t *token) bool {
	length, kinds := len(t.chars), len(distinct(t.chars))
	if words := t.words(); len(words) >= cells.Cols {
		length, kinds = len(words), len(distinct(words))
	}
	if length != d.length {
		*d = drawing{line: t.line, length: length}
	}
	if length >= cells.Cols/2 && kinds*cells.Cols <= length*cellKinds {
		d.rows++
	}
	return d.rows == minDrawing
}

func distinct[T cmp.Ordered](all []T) []T { return slices.Compact(slices.Sorted(slices.Values(all))) }

func (t *token) words() []string {
	return strings.FieldsFunc(strings.ReplaceAll(string(t.text), "…", "..."), isPadding)
}

// isRow reports whether word is eight cells, and not a ruler.
func isRow(word string) bool {
	return len(word) == cells.Cols && strings.TrimFunc(word, isCell) == "" && word != percentRuler
}

// isNumber is true of "3", and of "-3", "3.0" and "1e3".
func isNumber(text string) bool {
	text = strings.TrimLeft(text, "+-−")
	isStray := func(r rune) bool { return !unicode.IsDigit(r) && !strings.ContainsRune(".:_'+eE", r) }
	return strings.IndexFunc(text, unicode.IsDigit) == 0 && !strings.ContainsFunc(text, isStray)
}

// mayHideCount is true of "5 cases", "T=5" and a 5 with stray bytes around it,
// but not of "Test 5", a date, or the problem's own title.
func mayHideCount(text string) bool {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	if len(numbers) != 1 || strings.Contains(strings.ToLower(text), "seven seas") {
		return false
	}
	before, _, _ := strings.Cut(text, numbers[0])
	return !hasWord(before)
}

// hasWord reports whether text has two letters in a row.
func hasWord(text string) bool {
	runs := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(runs, func(run string) bool { return utf8.RuneCountInString(run) > 1 })
}
