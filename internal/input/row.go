package input

import (
	"fmt"
	"unicode/utf8"

	"github.com/sevenseas/sevenseas/internal/cells"
)

// ellipsis is what a word processor makes of three cells of sea.
const ellipsis = '…'

// A row has one bit a column for each kind of piece.
type row struct {
	ships, enemies, rocks uint8
	line                  int
}

// width returns how many cells text would be, were it all cells.
func width(text []byte) (n int) {
	for _, r := range string(text) {
		if r == ellipsis {
			n += 3
		} else if !isSpace(r) {
			n++
		}
	}
	return n
}

func parseRow(p piece, board int) (row, error) {
	r, n, column := row{line: p.line}, 0, p.column-1
	for at, char := range string(p.text) {
		column++
		switch char {
		case '.':
		case ellipsis:
			n += 2
		case '#':
			r.rocks |= 1 << n
		case 'E', 'e':
			r.enemies |= 1 << n
		case 'S', 's':
			r.ships |= 1 << n
		default:
			if isSpace(char) {
				continue
			}
			return r, &Error{p.line, column, board, fmt.Sprintf("board %d, column %d: %s", board, column, stranger(p.text[at:]))}
		}
		n++
	}
	if n == cells.Cols {
		return r, nil
	}
	size := count(n, "cell")
	if p.unfinished {
		size = "at least " + size
	}
	return r, &Error{p.line, p.column, board, fmt.Sprintf("a row of board %d has %s where 8 belong; a board is 9 rows of 8", board, size)}
}

// stranger describes the character that begins text and is not a cell.
func stranger(text []byte) string {
	switch char, size := utf8.DecodeRune(text); {
	case char == 0:
		return "a NUL byte; save the file as UTF-8, or as UTF-16 with a byte-order mark"
	case char == utf8.RuneError && size == 1:
		return fmt.Sprintf("the byte %#x, which is not UTF-8; save the file as UTF-8", text[0])
	default:
		return fmt.Sprintf("unknown cell %q; a cell is S (ship), E (enemy), # (rock) or . (sea)", char)
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
