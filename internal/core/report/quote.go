package report

import (
	"fmt"
	"strconv"
	"strings"
)

// excerpt takes the first lines of another program's text, each made safe by quote.
func excerpt(label, text string, most int, quote func(string) string) Excerpt {
	const longest = 160
	var lines []string
	for line := range strings.Lines(text) {
		if len(lines) == most {
			lines = append(lines, "... and more")
			break
		}
		if start := fmt.Sprintf("%.*s", longest, line); start == line {
			lines = append(lines, quote(line))
		} else {
			lines = append(lines, quote(start)+"...")
		}
	}
	if lines == nil {
		lines = []string{"nothing"}
	}
	return Excerpt{label, lines}
}

// quotedLine shows a line of output exactly, but for its line end.
func quotedLine(line string) string { return strconv.QuoteToASCII(withoutEnd(line)) }

func withoutEnd(line string) string { return strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r") }

// escaped spells out the characters of a line that could command a terminal, and leaves the rest.
func escaped(text string) string {
	var safe strings.Builder
	for _, r := range withoutEnd(text) {
		if strconv.IsPrint(r) || r == '\t' {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return safe.String()
}
