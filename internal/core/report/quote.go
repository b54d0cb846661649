package report

import (
	"fmt"
	"strconv"
	"strings"
)

// excerpt lays out the first lines of another program's text beside a label,
// each made safe for the terminal by quote.
func excerpt(label, text string, most int, quote func(string) string) (lines []string) {
	const longest = 160
	for line := range strings.Lines(text) {
		if len(lines) == most {
			return append(lines, fmt.Sprintf("%10s... and more", ""))
		}
		shown := fmt.Sprintf("%.*s", longest, line)
		if shown == line {
			shown = quote(line)
		} else {
			shown = quote(shown) + "..."
		}
		lines, label = append(lines, strings.TrimRight(fmt.Sprintf("%-10s%s", label, shown), " ")), ""
	}
	if lines == nil {
		return []string{fmt.Sprintf("%-10snothing", label)}
	}
	return lines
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
