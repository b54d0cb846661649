package report

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/class"
)

// unmarked stands where a verdict would, if the trouble was ours.
const unmarked judge.Verdict = "none"

// faultsOf returns each ID once.
func faultsOf(row class.Row) (ids []string) {
	for _, f := range row.Failure.Named() {
		if !slices.Contains(ids, string(f.ID)) {
			ids = append(ids, string(f.ID))
		}
	}
	return ids
}

// remarkOn is what a coach should know beside the verdict.
func remarkOn(row class.Row) string {
	switch {
	case row.Trouble != nil:
		return row.Trouble.Error()
	case row.Partial:
		return "only " + render.Count(row.Boards, "board")
	case row.Failure != nil && row.Failure.Leaks:
		return "state is leaking"
	case row.Cost != nil && row.Cost.TooSlow:
		return "likely too slow for the judge"
	case row.SourceNotes != nil && row.Verdict == judge.CompileError:
		return row.SourceNotes[0]
	case row.SourceNotes != nil:
		return "the judge would refuse it"
	}
	return ""
}

// ClassText writes a table of the rows, and then the class's faults, the commonest first.
func ClassText(w io.Writer, rows []class.Row) error {
	var text bytes.Buffer
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	cell := func(text string) string { return strings.ReplaceAll(escaped(text+"\n"), "\t", `\t`) }
	fmt.Fprintln(table, "submission\tverdict\tfaults\ta board\t")
	having, accepted, seed := map[string]int{}, 0, ""
	for _, row := range rows {
		speed := ""
		if row.Cost != nil && row.Cost.Basis != check.Unfinished {
			speed = brief(row.Cost.PerBoard)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", cell(row.Path), cmp.Or(row.Verdict, unmarked), strings.Join(faultsOf(row), " "), speed, cell(remarkOn(row)))
		for _, id := range faultsOf(row) {
			having[id]++
		}
		if row.Verdict == judge.Accepted {
			accepted++
		}
		if row.Trouble == nil {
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

// ClassJSON writes a line for each row: its report's object, with the source added.
func ClassJSON(w io.Writer, rows []class.Row) error {
	for _, row := range rows {
		o := objectOf(row.Report)
		if o.Source = row.Path; row.Trouble != nil {
			o.Verdict, o.Notes = unmarked, []string{row.Trouble.Error()}
		}
		if err := o.write(w); err != nil {
			return err
		}
	}
	return nil
}

// ClassCSV writes the table for a spreadsheet.
func ClassCSV(w io.Writer, rows []class.Row) error {
	records := [][]string{{"source", "verdict", "faults", "nanoseconds_per_board", "peak_memory_bytes", "boards", "remark"}}
	for _, row := range rows {
		var speed, memory string
		if c := row.Cost; c != nil {
			speed, memory = fmt.Sprint(int64(c.PerBoard)), fmt.Sprint(int64(c.Memory))
		}
		records = append(records, []string{
			asText(row.Path), string(cmp.Or(row.Verdict, unmarked)), strings.Join(faultsOf(row), " "), speed, memory, fmt.Sprint(row.Boards), asText(remarkOn(row)),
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
