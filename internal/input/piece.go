package input

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/sevenseas/sevenseas/internal/cells"
)

// A piece is a line, or a part of one.
type piece struct {
	text         []byte
	line, column int  // of its first character, from 1
	unfinished   bool // the line goes on
	manyRows     bool // each word is a row
}

func (p *piece) empty() bool { return len(p.text) == 0 }

// cut takes the first n bytes from p.
func (p *piece) cut(n int) piece {
	front := *p
	front.text, p.text = p.text[:n], p.text[n:]
	p.column += utf8.RuneCount(front.text)
	return front
}

// trim drops the white space around p.
func (p *piece) trim() {
	p.cut(len(p.text) - len(bytes.TrimLeftFunc(p.text, isSpace)))
	p.text = bytes.TrimRightFunc(p.text, isSpace)
}

// word returns the first word of a trimmed piece.
func (p *piece) word() []byte {
	if end := bytes.IndexFunc(p.text, isSpace); end >= 0 {
		return p.text[:end]
	}
	return p.text
}

// cutRow takes from a trimmed piece what should be one row. That is all of it,
// with any spaces between the cells, unless it begins like a row and has room
// for two.
func (p *piece) cutRow() piece {
	word := p.word()
	if len(word) < len(p.text) && !p.manyRows {
		p.manyRows = width(word) > cells.Cols/2 && width(p.text) >= 2*cells.Cols
	}
	if !p.manyRows {
		return p.cut(len(p.text))
	}
	row := p.cut(len(word))
	row.unfinished = row.unfinished && p.empty()
	p.trim()
	return row
}

// isSpace includes the unseen marks that editors and web pages leave in text:
// zero-width spaces, a joined file's byte-order mark, and DOS's Ctrl-Z.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' || r == '\x1a'
}
