package input

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/sevenseas/sevenseas/internal/cells"
)

// These tell the text around the boards from a count or a row gone wrong. They
// lean toward the latter: that costs a message, and the other error a board.

const cellChars = ".#SEse…"

// isFence is true of a bare code fence. Eight tildes are more likely a row.
func isFence(text []byte) bool {
	return len(text) >= 3 && (len(bytes.Trim(text, "`")) == 0 || len(bytes.Trim(text, "~")) == 0 && len(text) != cells.Cols)
}

// looksLikeCount is true of "3", and of "-3", "1,000", "3.0" and "1e3".
func looksLikeCount(text []byte) bool {
	text = bytes.TrimLeft(text, "+-−")
	digitless := bytes.TrimLeftFunc(text, unicode.IsDigit)
	return len(digitless) < len(text) && !bytes.ContainsFunc(digitless, func(r rune) bool {
		return !unicode.IsDigit(r) && !isSpace(r) && !strings.ContainsRune(".,;:_'+eE", r)
	})
}

// looksLikeRow is true of "..S...", "..abc...", "~~S~~~~~" and "........ top",
// but not of "# Seven Seas", "#### Test" or "Sample input...".
func looksLikeRow(text []byte) bool {
	words := bytes.FieldsFunc(text, isSpace)
	prose := false
	for _, word := range words {
		strange := bytes.Trim(word, cellChars)
		if len(strange) == 0 && width(word) == cells.Cols {
			return true
		}
		prose = prose || bytes.ContainsFunc(strange, unicode.IsLetter) && spelled(word)
	}
	marks := bytes.Count(text, []byte(".")) + 3*bytes.Count(text, []byte("…"))
	if len(words) == 1 { // or else the hashes may mark a heading
		marks += bytes.Count(text, []byte("#"))
	}
	size := width(text)
	return size >= cells.Cols/2 && (2*marks >= size || !prose && bytes.ContainsAny(text, cellChars))
}

// mightBeCount is true of "5 cases", "T=5" and a 5 with stray bytes around it,
// but not of "Test 5", a date, or the problem's own title.
func mightBeCount(text []byte) bool {
	numbers := bytes.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	if len(numbers) != 1 || bytes.Contains(bytes.ToLower(text), []byte("seven seas")) {
		return false
	}
	before, _, _ := bytes.Cut(text, numbers[0])
	return !spelled(before)
}

// mightBeRow is true of "oooSoooo", "XXXXXXXX" and "...", and so of "Examples" too.
func mightBeRow(text []byte) bool {
	return len(bytes.Trim(text, cellChars)) == 0 ||
		width(text) == cells.Cols && !bytes.ContainsFunc(text, isSpace) && len(bytes.Trim(text, "=`")) > 0
}

// spelled reports whether word has two letters in a row.
func spelled(word []byte) bool {
	afterLetter := false
	for _, r := range string(word) {
		if afterLetter && unicode.IsLetter(r) {
			return true
		}
		afterLetter = unicode.IsLetter(r)
	}
	return false
}
