package input

import (
	"bytes"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// A token is a line without its padding, or one word of a line of many rows.
type token struct {
	span
	kind  kind
	size  int    // in bytes, with the padding
	label []byte // the digit that a drawing puts before a row
	chars []rune // what follows the label, with no padding and with three dots for each …
}

// cutFrom removes the first token from s, and stores it in t.
func (t *token) cutFrom(s *span) {
	padded := s.text
	s.skip(len(padded) - len(bytes.TrimLeftFunc(padded, isPadding)))
	s.text = bytes.TrimRightFunc(s.text, isPadding)
	t.span = *s
	if s.manyRows {
		if end := bytes.IndexFunc(s.text, isPadding); end >= 0 {
			t.text = s.text[:end]
		}
	}
	switch {
	case len(t.text) == 0:
		t.kind = blank
	case t.normalise():
		t.kind = row
	default:
		t.kind = t.classify(separators(padded))
	}
	if t.kind == badRow && !s.manyRows && len(t.chars) >= 2*cells.Cols && slices.ContainsFunc(t.words(), isRow) {
		s.manyRows = true
		t.cutFrom(s)
		return
	}
	s.skip(len(t.text))
	t.size = len(padded) - len(s.text) + 1
}

// normalise sets the label and the characters, and reports whether t is a row.
func (t *token) normalise() bool {
	t.label, t.chars = nil, t.chars[:0]
	if unicode.IsDigit(rune(t.text[0])) && bytes.IndexFunc(t.text, isPadding) == 1 {
		t.label = t.text[:1]
	}
	allCells, punctuated := true, false
	for _, r := range string(t.text[len(t.label):]) {
		switch {
		case r == '…': // what a word processor makes of three cells of sea
			t.chars = append(t.chars, '.', '.', '.')
		case isCell(r) || !isPadding(r):
			t.chars, allCells = append(t.chars, r), allCells && isCell(r)
		case !isSpace(r):
			punctuated = true
		}
	}
	if !allCells || len(t.chars) != cells.Cols {
		return false
	}
	// With a field too few or too many, a comma was typed for a dot or marks an empty cell.
	fields := len(t.label) + cells.Cols
	return !punctuated || len(bytes.FieldsFunc(t.text, isPadding)) == fields && separators(t.text) < fields
}

func separators(text []byte) int {
	return bytes.Count(text, []byte(",")) + bytes.Count(text, []byte(";"))
}

// rowError explains why t is not a row of the given board.
func (t *token) rowError(board int) error {
	at := t.span
	fromMistake := bytes.TrimLeftFunc(t.text[len(t.label):], func(r rune) bool { return isCell(r) || isPadding(r) })
	at.skip(len(t.text) - len(fromMistake))
	char, size := utf8.DecodeRune(at.text)
	cause := fmt.Sprintf("unknown cell %q; a cell is S (ship), E (enemy), # (rock) or . (sea)", char)
	switch {
	case bytes.ContainsRune(t.text, 0):
		return errorAt(t.line, board, "a NUL byte; save the file as UTF-8, or as UTF-16 with a byte-order mark")
	case size == 0 && len(t.chars) == cells.Cols:
		cause = fmt.Sprintf("a row of board %d has an empty cell or a stray separator", board)
		return &Error{t.line, t.column, board, cause}
	case size == 0:
		found := plural(len(t.chars), "cell")
		cause = fmt.Sprintf("a row of board %d has %s where 8 belong; %s", board, found, boardShape)
		return &Error{t.line, t.column, board, cause}
	case size == 1 && char == utf8.RuneError:
		cause = fmt.Sprintf("the byte %#x, which is not UTF-8; save the file as UTF-8", at.text[0])
	}
	return &Error{t.line, at.column, board, fmt.Sprintf("board %d, column %d: %s", board, at.column, cause)}
}

func isCell(r rune) bool {
	return r == '.' || r == '#' || r == 'E' || r == 'S' || r == '%' || r == 'e' || r == 's' || r == '…'
}

// isPadding includes what a spreadsheet puts around its cells.
func isPadding(r rune) bool { return isSpace(r) || r == ',' || r == ';' || r == '"' }

// isSpace includes the unseen marks that editors and web pages leave in text:
// zero-width spaces, a joined file's byte-order mark, an emoji's style and Ctrl-Z.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' || r == '\ufe0f' || r == '\x1a'
}
