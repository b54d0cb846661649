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
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sevenseas/sevenseas/internal/core/render"
)

// A table is the cells of a CSV file, with no space around them, and no empty row.
type table struct {
	header []string
	rows   [][]string
}

// readTable reads a sheet as a platform or a spreadsheet saves it.
func readTable(saved []byte) (table, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(saved))
	if err != nil {
		return table{}, err
	}
	if !utf8.ValidString(text) { // Excel's plain CSV is in Windows' Latin-1, where every byte has a meaning.
		text, _ = charmap.Windows1252.NewDecoder().String(text)
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if first, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(strings.ToLower(first), "sep=") {
		text = "\n" + rest // That line is for Excel. An empty one keeps the numbers of the others.
	}

	reader := newReader(text, separatorOf(text))
	var t table
	t.header, err = nextRow(reader)
	for err == nil {
		var row []string
		row, err = nextRow(reader)
		if err == nil && len(row) != len(t.header) {
			line, _ := reader.FieldPos(0)
			return t, fmt.Errorf("line %d has %s, but the first has %d; the first line must be the header",
				line, render.Count(len(row), "cell"), len(t.header))
		}
		if err == nil {
			t.rows = append(t.rows, row)
		}
	}
	if !errors.Is(err, io.EOF) {
		return t, fmt.Errorf("it is not CSV: %w", err)
	}
	if t.rows == nil {
		return t, errors.New("it has no rows of students under a header")
	}
	return t, nil
}

// separatorOf returns the separator that gives the header most columns, since spreadsheets have several.
func separatorOf(text string) rune {
	columns := func(separator rune) int {
		header, _ := nextRow(newReader(text, separator))
		return len(header)
	}
	return slices.MaxFunc([]rune(",;\t"), func(a, b rune) int { return columns(a) - columns(b) })
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	return reader
}

// nextRow returns the next row that has anything in it.
func nextRow(reader *csv.Reader) ([]string, error) {
	for {
		row, err := reader.Read()
		for i := range row {
			row[i] = strings.TrimSpace(row[i])
		}
		if err != nil || strings.Join(row, "") != "" {
			return row, err
		}
	}
}

// column returns the index of the column with the heading in any case, or -1.
func (t table) column(heading string) int {
	return slices.IndexFunc(t.header, func(h string) bool { return strings.EqualFold(h, heading) })
}

// choose returns the one column that has the heading, with or without the number that Canvas puts after a title.
func (t table) choose(heading string) (int, error) {
	var matches []int
	for i, h := range t.header {
		title, isNumbered := strings.CutSuffix(strings.TrimRight(h, "0123456789)"), " (")
		if strings.EqualFold(h, heading) || isNumbered && strings.EqualFold(title, heading) {
			matches = append(matches, i)
		}
	}
	if len(matches) != 1 || heading == "" {
		return 0, fmt.Errorf("give --column with the heading of the one to fill; they are %q", t.header)
	}
	return matches[0], nil
}

// cell returns "" if the column is -1.
func cell(row []string, column int) string {
	if column < 0 {
		return ""
	}
	return row[column]
}
