// Package gradebook fills in the sheet of grades that a teacher downloads from Moodle or Canvas.
// It changes no byte outside the cells that it fills, so the platform can read it as it wrote it.
package gradebook

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// A cell is one field of the sheet, with the bytes of the text that it takes up.
type cell struct {
	value    string
	from, to int
}

// A table is a sheet's text, and where its cells are.
type table struct {
	text      string
	separator rune
	rows      [][]cell // The header is the first. Empty rows are left out.
}

// readTable takes the separator that gives the header most columns, since spreadsheets have several.
func readTable(text string) (t table, err error) {
	if strings.Contains(text, "\r") && !strings.Contains(text, "\n") {
		return t, errors.New("its lines end as on an old Macintosh; save it as CSV UTF-8")
	}
	most := 0
	for _, separator := range ",;\t" {
		header, _ := newReader(text, separator).Read()
		if len(header) > most {
			t, most = table{text: text, separator: separator}, len(header)
		}
	}
	if most == 0 {
		return t, errors.New("it is empty, or is not saved as CSV")
	}

	lineStarts := []int{0}
	for line := range strings.Lines(text) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	reader := newReader(text, t.separator)
	for {
		values, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return t, nil
		}
		if err != nil {
			return t, fmt.Errorf("%w; its first line must be the header, and every row must have all its columns", err)
		}
		row := make([]cell, len(values))
		end := len(strings.TrimRight(text[:reader.InputOffset()], "\r\n"))
		for i, value := range slices.Backward(values) {
			line, column := reader.FieldPos(i)
			row[i] = cell{readable(value), lineStarts[line-1] + column - 1, end}
			end = row[i].from - 1
		}
		if slices.ContainsFunc(row, func(c cell) bool { return c.value != "" }) {
			t.rows = append(t.rows, row)
		}
	}
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	return reader
}

// readable returns a value in UTF-8, with no space around it. Excel's plain CSV is in Windows' Latin-1.
func readable(value string) string {
	if !utf8.ValidString(value) {
		value, _ = charmap.Windows1252.NewDecoder().String(value) // Every byte has a meaning.
	}
	return strings.TrimSpace(value)
}

// with returns the text with new values in some cells, which are in the text's order.
func (t table) with(changes []cell) string {
	var text strings.Builder
	done := 0
	for _, c := range changes {
		text.WriteString(t.text[done:c.from])
		if strings.ContainsAny(c.value, "\"\r\n"+string(t.separator)) {
			c.value = `"` + strings.ReplaceAll(c.value, `"`, `""`) + `"`
		}
		text.WriteString(c.value)
		done = c.to
	}
	return text.String() + t.text[done:]
}
