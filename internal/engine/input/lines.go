package input

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// maxSpan is the most of one line that is held at once. A whole file may
	// be on one line, so a longer one is cut between words.
	maxSpan = 2 * maxText
	// chunk is the most that the decoder hands over in one read.
	chunk = 4096
)

// A span is a line, or a part of one.
type span struct {
	text         []byte
	line, column int  // of its first character, from 1
	unfinished   bool // the line goes on
	manyRows     bool // each word is a token
}

func (s *span) skip(n int) {
	s.column += utf8.RuneCount(s.text[:n])
	s.text = s.text[n:]
}

// lines splits text at LF, CRLF and CR. It reads only when told to fill.
type lines struct {
	source *bufio.Reader
	text   io.Reader // source, as UTF-8
	err    error     // from text, once it has no more

	buf      []byte // buf[pos:] is unread; scanSlack spare bytes follow
	pos      int
	searched int  // how much of the unread text is known to hold no line end
	afterCR  bool // the text so far ends in a CR, whose LF may be still to come

	line, column int // of buf[pos]
}

func newLines(src io.Reader, size int) lines {
	source := bufio.NewReaderSize(src, size)
	text := transform.NewReader(source, unicode.BOMOverride(transform.Nop))
	return lines{source: source, text: text, line: 1, column: 1}
}

// ready reports whether fill has text to add without waiting for the source.
// Fewer bytes might be only part of a character.
func (l *lines) ready() bool { return l.err == nil && l.source.Buffered() >= utf8.UTFMax }

func (l *lines) fill() {
	if l.pos > 0 {
		l.buf, l.pos = l.buf[:copy(l.buf, l.buf[l.pos:])], 0
	}
	l.buf = slices.Grow(l.buf, chunk+scanSlack)
	var n int
	n, l.err = l.text.Read(l.buf[len(l.buf) : len(l.buf)+chunk])
	l.buf = l.buf[:len(l.buf)+n]
	l.skipLF()
}

func (l *lines) skipLF() {
	if l.afterCR && l.pos < len(l.buf) {
		l.afterCR = false
		if l.buf[l.pos] == '\n' {
			l.pos++
		}
	}
}

// next takes a line, or a part of a long one, if that much has arrived. The
// span's text is valid until the next fill.
func (l *lines) next(s *span) bool {
	text := l.buf[l.pos:min(l.pos+maxSpan, len(l.buf))]
	end := bytes.IndexAny(text[l.searched:], "\r\n")
	*s = span{text: text, line: l.line, column: l.column}
	switch {
	case end >= 0:
		end += l.searched
		s.text = text[:end]
		l.pos += end + 1
		l.line, l.column, l.afterCR = l.line+1, 1, text[end] == '\r'
		l.skipLF()
	case len(text) == maxSpan:
		if space := bytes.LastIndexFunc(text, isPadding); space > 0 {
			s.text = text[:space]
		}
		s.unfinished = true
		fallthrough
	case len(text) > 0 && l.err == io.EOF:
		l.pos += len(s.text)
		l.column += utf8.RuneCount(s.text)
	default:
		s.text, l.searched = nil, len(text)
		return false
	}
	l.searched = 0
	return true
}
