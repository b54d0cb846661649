package report

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/sevenseas/sevenseas/internal/core/judge"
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

// ClassText writes a table of the rows, and then the class's faults, the commonest first.
func ClassText(w io.Writer, rows []Row) error {
	var text bytes.Buffer
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	cell := func(text string) string { return strings.ReplaceAll(escaped(text+"\n"), "\t", `\t`) }
	// The students get a column only if the paths do not already name them.
	named := slices.ContainsFunc(rows, func(row Row) bool { return !strings.Contains(row.Source, row.Student) })
	if named {
		fmt.Fprint(table, "student\t")
	}
	fmt.Fprintln(table, "submission\tverdict\tfaults\ta board\tscore\t")
	having, accepted, seed := map[string]int{}, 0, ""
	for _, row := range rows {
		speed := ""
		if row.Cost != nil && row.Cost.Basis != result.Unfinished {
			speed = brief(row.Cost.PerBoard)
		}
		if named {
			fmt.Fprint(table, cell(row.Student), "\t")
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\n", cell(row.Source), row.Verdict, strings.Join(row.Faults(), " "), speed, row.scoreText(), cell(row.Gist))
		for _, id := range row.Faults() {
			having[id]++
		}
		if row.Verdict == judge.Accepted {
			accepted++
		}
		if row.Verdict != judge.NoVerdict {
			seed = fmt.Sprintf(" (seed %d)", row.Seed)
		}
	}
	fmt.Fprintf(table, "\n%d accepted, of %d marked%s.\n", accepted, len(rows), seed)
	if len(having) > 0 {
		fmt.Fprintln(table, "\nfault\tsubmissions")
	}
	for _, id := range slices.SortedFunc(maps.Keys(having), func(a, b string) int { return cmp.Or(having[b]-having[a], cmp.Compare(a, b)) }) {
		fmt.Fprintf(table, "%s\t%d\n", id, having[id])
	}
	_ = table.Flush() // a buffer cannot fail

	var trimmed strings.Builder
	for line := range strings.Lines(text.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	_, err := io.WriteString(w, trimmed.String())
	return err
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
	records := [][]string{{"source", "verdict", "faults", "nanoseconds_per_board", "peak_memory_bytes", "boards", "remark", "student", "score"}}
	for _, row := range rows {
		var speed, memory string
		if c := row.Cost; c != nil {
			speed, memory = fmt.Sprint(int64(c.PerBoard)), fmt.Sprint(int64(c.Memory))
		}
		records = append(records, []string{
			asText(row.Source), string(row.Verdict), strings.Join(row.Faults(), " "), speed, memory, fmt.Sprint(row.Boards), asText(row.Gist), asText(row.Student), row.scoreText(),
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
