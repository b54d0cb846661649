package report

import (
	"strings"

	"golang.org/x/text/width"

	"github.com/sevenseas/sevenseas/internal/core/render"
)

// oneLine makes a user's text safe for one line of a terminal.
func oneLine(text string) string { return strings.ReplaceAll(escaped(text+"\n"), "\t", `\t`) }

// paragraph wraps a text for a file.
func paragraph(text string) string { return hanging("", text, FileWidth) }

// hanging wraps a text after a label, with its later lines indented as far.
func hanging(label, text string, most int) string {
	lines := render.Wrap(oneLine(text), most-len(label))
	return label + strings.Join(lines, "\n"+strings.Repeat(" ", len(label))) + "\n"
}

// list gives each item a line, and returns "" if there is none. It keeps a path whole, however long.
func list(heading string, items []string) string {
	if items == nil {
		return ""
	}
	lines := []string{heading}
	for _, item := range items {
		lines = append(lines, oneLine(item))
	}
	return strings.Join(lines, "\n  ") + "\n"
}

// wrappedList is a list of sentences, which are wrapped to fit.
func wrappedList(heading string, items []string) string {
	var lines []string
	for _, item := range items {
		for i, line := range render.Wrap(oneLine(item), classWidth-4) {
			lines = append(lines, strings.Repeat("  ", min(i, 1))+line)
		}
	}
	return list(heading, lines)
}

// columns returns how many a text takes in a terminal, where the characters of East Asia take two.
func columns(text string) (n int) {
	for _, r := range text {
		n++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			n++
		}
	}
	return n
}

// cutEnd fits a text in so many columns.
func cutEnd(text string, most int) string { return cutBefore(text, 0, most) }

// cutMiddle keeps the end of a name too, since a number there may be all that tells it from another.
func cutMiddle(text string, most int) string { return cutBefore(text, most/3, most) }

// cutBefore fits a text in so many columns, by dropping what comes before its last characters.
func cutBefore(text string, last, most int) string {
	if columns(text) <= most {
		return text
	}
	runes := []rune(text)
	head, tail := runes[:min(len(runes)-last, most)], "…"+string(runes[len(runes)-last:])
	for columns(string(head)+tail) > most {
		head = head[:len(head)-1]
	}
	return string(head) + tail
}
