package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/score"
)

// A Class is all that marking has to say.
type Class struct {
	Platforms  []string      // It was read by these.
	Groups     []score.Group // It was scored on these.
	Rows       []Row         // There is one for each program.
	Counted    []Row         // There is one for each student, which is their best.
	Left       []string      // These students have no row, because of an interrupt.
	PassedOver []result.PassedOver
	Cached     int    // This many students' results came from the cache.
	Trouble    error  // This is the first that left a row with no verdict, through no fault of the student's.
	Saved      *Saved // This is nil unless the marks were saved.
}

// classWidth is how many columns a class's rows and summary fit.
const classWidth = 100

// WriteText writes a line for each row, cut to fit.
func (c Class) WriteText(w io.Writer) error {
	const heading, longestName = "student", 40
	nameWidth, programs := len(heading), map[string]int{}
	for _, row := range c.Rows {
		nameWidth = min(max(nameWidth, columns(oneLine(row.Student))), longestName)
		programs[row.Student]++
	}
	var text strings.Builder
	line := func(name, verdict, points, remark string) {
		name = cutMiddle(oneLine(name), nameWidth)
		whole := fmt.Sprintf("%s%*s  %-7s  %5s  %s", name, nameWidth-columns(name), "", verdict, points, oneLine(remark))
		fmt.Fprintln(&text, cutEnd(strings.TrimRight(whole, " "), classWidth))
	}
	line(heading, "verdict", "score", "")
	for _, row := range c.Rows {
		remark := row.Remark
		if programs[row.Student] > 1 {
			remark = row.Own + ": " + remark
		}
		line(row.Student, string(row.Verdict), row.scoreText(), remark)
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// WriteJSON writes a line for each row: its report's object, with the source and the student added.
func (c Class) WriteJSON(w io.Writer) error {
	for _, row := range c.Rows {
		o := row.object()
		o.Source, o.Student, o.ID, o.Late = row.Source, row.Student, row.ID, row.Late
		if err := o.write(w); err != nil {
			return err
		}
	}
	return nil
}

// WriteJUnit writes a suite for each row.
func (c Class) WriteJUnit(w io.Writer) error { return JUnit(w, c.Rows...) }

// WriteCSV writes the rows for a spreadsheet.
func (c Class) WriteCSV(w io.Writer) error {
	_, err := io.WriteString(w, c.csv(c.Rows))
	return err
}

// Marks returns the rows that count, for a spreadsheet.
func (c Class) Marks() string { return c.csv(c.Counted) }

func (c Class) csv(rows []Row) string {
	header := []string{
		"source", "verdict", "faults", "nanoseconds_per_board", "peak_memory_bytes", "boards", "remark",
		"student", "score", "id", "late",
	}
	groups := append(slices.Clip(c.Groups), score.Group{Name: acceptedMark})
	for _, g := range groups {
		header = append(header, "points_"+strings.ReplaceAll(strings.TrimPrefix(g.Name, "the "), " ", "_"))
	}
	asText := func(cell string) string { return render.NoFormula(oneLine(cell)) }
	records := [][]string{header}
	for _, row := range rows {
		var speed, memory, late string
		if row.Cost != nil {
			speed, memory = fmt.Sprint(int64(row.Cost.PerBoard)), fmt.Sprint(int64(row.Cost.Memory))
		}
		if row.Late {
			late = "yes"
		}
		record := []string{
			asText(row.Source), string(row.Verdict), strings.Join(row.Faults(), " "), speed, memory,
			fmt.Sprint(row.Boards), asText(row.Remark), asText(row.Student), row.scoreText(), asText(row.ID), late,
		}
		for _, g := range groups {
			record = append(record, row.pointsFor(g))
		}
		records = append(records, record)
	}
	return render.CSV(records)
}

// pointsFor is empty if the row has no score.
func (r Row) pointsFor(g score.Group) string {
	if i := slices.IndexFunc(r.Marks, func(m Mark) bool { return m.Name == g.Name }); i >= 0 {
		return fmt.Sprint(r.Marks[i].Points)
	}
	return r.scoreText() // A program that does not compile has 0 in all.
}
