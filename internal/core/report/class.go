package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

// ClassText writes a table of the rows.
func ClassText(w io.Writer, rows []Row) error {
	records := [][]string{{"student", "submission", "verdict", "faults", "a board", "score", ""}}
	for _, row := range rows {
		faults := strings.Join(row.Faults, " ")
		records = append(records,
			[]string{row.Student, row.Source, string(row.Verdict), faults, row.Speed, row.scoreText(), row.Remark})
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
		if _, err := fmt.Fprintf(w, "%s\n", row.Object); err != nil {
			return err
		}
	}
	return nil
}

// ClassCSV writes the table for a spreadsheet.
func ClassCSV(w io.Writer, rows []Row) error {
	header := []string{
		"source", "verdict", "faults", "nanoseconds_per_board", "peak_memory_bytes", "boards", "remark",
		"student", "score", "id", "late",
	}
	names := markNames(rows)
	for _, name := range names {
		header = append(header, "points_"+strings.ReplaceAll(strings.TrimPrefix(name, "the "), " ", "_"))
	}
	records := [][]string{header}
	for _, row := range rows {
		var speed, memory, late string
		if c := row.Cost; c != nil {
			speed, memory = fmt.Sprint(int64(c.PerBoard)), fmt.Sprint(int64(c.Memory))
		}
		if row.Late {
			late = "yes"
		}
		record := []string{
			asText(row.Source), string(row.Verdict), strings.Join(row.Faults, " "), speed, memory,
			fmt.Sprint(row.Boards), asText(row.Remark), asText(row.Student), row.scoreText(), asText(row.ID), late,
		}
		for _, name := range names {
			record = append(record, row.points(name))
		}
		records = append(records, record)
	}
	_, err := io.WriteString(w, render.CSV(records))
	return err
}

// asText keeps a user's text from commanding a terminal or a spreadsheet.
func asText(cell string) string { return render.NoFormula(escaped(cell + "\n")) }

// markNames returns the name of each part of the rows' scores.
func markNames(rows []Row) (names []string) {
	scored := suite.Groups
	isOfInput := func(row Row) bool { return row.Marks != nil && row.Marks[0].Name == groups[suite.TheirInput].Name }
	if slices.ContainsFunc(rows, isOfInput) {
		scored = []suite.Group{suite.TheirInput}
	}
	for _, g := range scored {
		names = append(names, groups[g].Name)
	}
	return append(names, "accepted")
}

// points is empty if the row has no score.
func (r Row) points(name string) string {
	if i := slices.IndexFunc(r.Marks, func(m Mark) bool { return m.Name == name }); i >= 0 {
		return fmt.Sprint(r.Marks[i].Points)
	}
	return r.scoreText() // A program that does not compile has 0 in all.
}
