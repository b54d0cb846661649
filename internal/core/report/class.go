package report

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A Row is the report on one submission of a class.
type Row struct {
	Source  string
	Student string
	Report
}

func (r Row) scoreText() string {
	if score := r.Score(); score != nil {
		return strconv.Itoa(*score)
	}
	return ""
}

// ClassText writes a table of the rows.
func ClassText(w io.Writer, rows []Row) error {
	records := [][]string{{"student", "submission", "verdict", "faults", "a board", "score", ""}}
	for _, row := range rows {
		speed := ""
		if row.Cost != nil && row.Cost.Basis != result.Unfinished {
			speed = brief(row.Cost.PerBoard)
		}
		faults := strings.Join(row.Faults(), " ")
		records = append(records,
			[]string{row.Student, row.Source, string(row.Verdict), faults, speed, row.scoreText(), row.Gist})
	}
	// The students get a column only if the paths do not already name them.
	if !slices.ContainsFunc(rows, func(row Row) bool { return !strings.Contains(row.Source, row.Student) }) {
		for i := range records {
			records[i] = records[i][1:]
		}
	}
	_, err := io.WriteString(w, table(records))
	return err
}

// table lines up the cells, each made safe for a terminal.
func table(records [][]string) string {
	var text, trimmed strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, record := range records {
		for _, cell := range record {
			fmt.Fprint(columns, strings.ReplaceAll(escaped(cell+"\n"), "\t", `\t`), "\t")
		}
		fmt.Fprintln(columns)
	}
	_ = columns.Flush() // A builder cannot fail.
	for line := range strings.Lines(text.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return trimmed.String()
}

// ClassJSON writes a line for each row: its report's object, with the source and the student added.
func ClassJSON(w io.Writer, rows []Row) error {
	for _, row := range rows {
		o := row.object()
		o.Source, o.Student = row.Source, row.Student
		if err := o.write(w); err != nil {
			return err
		}
	}
	return nil
}

// ClassCSV writes the table for a spreadsheet.
func ClassCSV(w io.Writer, rows []Row) error {
	records := [][]string{{
		"source", "verdict", "faults", "nanoseconds_per_board", "peak_memory_bytes", "boards", "remark",
		"student", "score",
	}}
	for _, row := range rows {
		var speed, memory string
		if c := row.Cost; c != nil {
			speed, memory = fmt.Sprint(int64(c.PerBoard)), fmt.Sprint(int64(c.Memory))
		}
		records = append(records, []string{
			asText(row.Source), string(row.Verdict), strings.Join(row.Faults(), " "), speed, memory,
			fmt.Sprint(row.Boards), asText(row.Gist), asText(row.Student), row.scoreText(),
		})
	}
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(records) // a buffer cannot fail
	mark := ""
	if utf8.RuneCount(text.Bytes()) < text.Len() {
		mark = "\ufeff" // or Excel takes it for a local code page
	}
	_, err := fmt.Fprint(w, mark, text.String())
	return err
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	cell = escaped(cell + "\n")
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
