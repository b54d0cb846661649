package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

type kind uint8

const (
	blank     kind = iota
	row            // eight cells
	badRow         // a row gone wrong
	lookalike      // a row in other characters, unless it stands alone in the title
	number         // the count, or a count gone wrong
	fence          // a code fence with no language tag
	ruler          // one character, repeated
	prose          // any other text
)

// classify tells the text around the boards from a count or a row gone wrong.
// It leans toward the latter: that costs a message, and the other mistake a board.
func (t *token) classify(separators int) kind {
	words, text, width := t.words(), string(t.chars), len(t.chars)
	variety := len(slices.Compact(slices.Sorted(slices.Values([]rune(strings.ToLower(text))))))
	spaced := len(words) == len(t.label)+width
	phrase := len(words) > 1 && slices.ContainsFunc(words, func(w string) bool { return hasWord(w) && utf8.RuneCountInString(w) != cells.Cols })
	// In any characters, a board has five kinds of cell at most, and whole rows on each line.
	drawn := !phrase && variety <= 5 && width%cells.Cols == 0
	marks := strings.Count(text, ".")
	if !phrase { // or else the hashes may mark a heading
		marks += strings.Count(text, "#")
	}

	switch {
	case len(words) == 2 && strings.Trim(words[0], "#") == "" && isNumber(words[1]):
		return prose // a numbered heading
	case variety == 1 && spaced && strings.ContainsAny(text, "-=*"):
		return ruler
	case slices.ContainsFunc(words, isRow), width >= cells.Cols/2 && 2*marks >= width, slices.Contains(t.chars, 0):
		return badRow
	case isNumber(string(t.label) + text):
		return number
	case variety == 1 && !spaced && width >= 3 && (text[0] == '`' || text[0] == '~' && width != cells.Cols):
		return fence
	case t.manyRows, drawn && variety > 2 && width%cells.Count == 0:
		return badRow // no caption stands among rows, or is as long as whole boards
	case strings.HasPrefix(text, "```") && !strings.Contains(strings.TrimLeft(text, "`"), "`"):
		return prose // a fence with a language tag
	case strings.EqualFold(text, "abcdefgh"):
		return prose // a drawing's column letters
	case spaced && (width == cells.Cols || separators > 0 && width+separators >= cells.Cols):
		return lookalike // a sheet may leave its sea empty
	case variety == 1 && !strings.ContainsAny(text, ".SEse") && (width != cells.Cols || text[0] == '='):
		return ruler
	case drawn && (width == cells.Cols || len(words) > 1 || variety > 2), strings.TrimFunc(text, isCell) == "":
		return lookalike
	}
	return prose
}

func (t *token) words() []string {
	return strings.FieldsFunc(strings.ReplaceAll(string(t.text), "…", "..."), isPadding)
}

func isRow(word string) bool { return len(word) == cells.Cols && strings.TrimFunc(word, isCell) == "" }

// isNumber is true of "3", and of "-3", "3.0" and "1e3".
func isNumber(text string) bool {
	text = strings.TrimLeft(text, "+-−")
	return strings.IndexFunc(text, unicode.IsDigit) == 0 &&
		!strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) && !strings.ContainsRune(".:_'+eE", r) })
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
