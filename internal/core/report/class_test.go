package report

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

func written(t *testing.T, write func(io.Writer, []Row) error, rows ...Row) string {
	t.Helper()
	var text strings.Builder
	if err := write(&text, rows); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func row(source string, r Report) Row {
	return NewRow(Author{Source: source, Student: strings.Split(source, ".")[0]}, r)
}

func wrong(faults ...fault.ID) Report {
	r := Report{Verdict: judge.WrongAnswer, Seed: 7, Boards: 3, Cause: faultCause(string(faults[0]))}
	for _, id := range faults {
		r.Findings = append(r.Findings, Finding{Fault: id})
	}
	return r
}

var smallClass = []Row{
	row("a.c", Report{Verdict: judge.Accepted, Seed: 7, Boards: 60, Cost: &result.Cost{PerBoard: 1234, Memory: 2048}}),
	row("b.c", wrong("missing-move", "stay", "missing-move")),
	row("c.c", wrong("stay")),
	row("d.c", Report{
		Verdict: judge.TimeLimit, Seed: 7, Boards: 1, Cost: &result.Cost{PerBoard: time.Second, Basis: result.Unfinished},
	}),
	row("e.py", Report{Verdict: judge.NoVerdict, Remark: "no Python"}),
}

func TestClassTextCountsEachFaultOnceAndTheCommonestFirst(t *testing.T) {
	const want = `submission  verdict  faults             a board  score
a.c         AC                          1.2µs
b.c         WA       missing-move stay
c.c         WA       stay
d.c         TLE
e.py        none                                        no Python

Read as a Moodle export: 5 students.
1 accepted, of 4 marked (seed 7).

why not accepted            students
has the fault stay          2
has the fault missing-move  1

Not marked, and so with no score:
  e: no Python
`
	summary := Class{Platforms: []string{"moodle"}, Students: 5, Counted: smallClass}.Summary(false)
	if got := written(t, ClassText, smallClass...) + "\n" + summary; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestClassCSV(t *testing.T) {
	const want = `source,verdict,faults,nanoseconds_per_board,peak_memory_bytes,boards,remark,student,score,id,late,` +
		`points_sample,points_rules,points_long_wins,points_random_boards,points_costly_boards,points_accepted
a.c,AC,,1234,2048,60,,a,,,,,,,,,
b.c,WA,missing-move stay,,,3,,b,,,,,,,,,
c.c,WA,stay,,,3,,c,,,,,,,,,
d.c,TLE,,1000000000,0,1,,d,,,,,,,,,
e.py,none,,,,0,no Python,e,,,,,,,,,
`
	if got := written(t, ClassCSV, smallClass...); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestClassCSVSuitsASpreadsheet(t *testing.T) {
	for _, cell := range []string{"=1", "+1", "-1", "@A1", " =1"} {
		if got := written(t, ClassCSV, Row{Author: Author{Source: cell, Student: cell}, Remark: cell}); strings.Count(got, "'"+cell) != 3 {
			t.Errorf("%q would be a formula in %q", cell, got)
		}
	}
	if got := written(t, ClassCSV, row("joão.c", Report{})); !strings.HasPrefix(got, "\ufeff") {
		t.Errorf("no byte-order mark in %q", got)
	}
}

func TestClassJSONIsALineForEachSource(t *testing.T) {
	leaking := row("f.c", Report{
		Verdict: judge.WrongAnswer, Seed: 7, Boards: 2, Notes: []string{"a note"},
		Example: &Example{Input: "i", Expected: "e", Got: "g", Stderr: "s", Leaks: true, Files: Files{"f.in", "f.out", "again"}},
	})
	const want = `{"source":"a.c","verdict":"AC","seed":7,"boards":60,"partial":false,"nanoseconds_per_board":1234,"peak_memory_bytes":2048,"notes":[],"diagnosis":[],"suspects":[],"student":"a"}
{"source":"f.c","verdict":"WA","seed":7,"boards":2,"partial":false,"input":"i","expected":"e","got":"g","stderr":"s","minimal":false,"leaks":true,` +
		`"input_file":"f.in","output_file":"f.out","repeat":"again","notes":["a note"],"diagnosis":[],"suspects":[],"student":"f"}
`
	if got := written(t, ClassJSON, smallClass[0], leaking); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestClassTextNamesStudentsWhomThePathsDoNot(t *testing.T) {
	got := written(t, ClassText, Row{Author: Author{Source: "submission_1/a.c", Student: "Student\x1bA"}, Verdict: "AC"})
	if !strings.HasPrefix(got, "student ") || !strings.Contains(got, `Student\x1bA  submission_1/a.c  AC`) {
		t.Error(got)
	}
}

func TestAFoundLineIsDrawnAndGivenWhole(t *testing.T) {
	edit := result.Edit{File: "a.c", Line: 15, Head: "\tfor (i = 0; i < ", Old: "8", New: "9", Tail: "; i++)"}
	search := &result.Search{Boards: 60, Found: []result.Edit{edit}}
	got := row("a.c", Of(result.Facts{Verdict: judge.WrongAnswer, Search: search}, Shell{}))
	const (
		picture = "    for (i = 0; i < 8; i++)\n                    ^ 9\n"
		object  = `"line":{"file":"a.c","number":15,` +
			`"before":"\tfor (i = 0; i < 8; i++)","after":"\tfor (i = 0; i < 9; i++)"}`
	)
	if !strings.Contains(got.Text, picture) || !strings.Contains(string(got.Object), object) {
		t.Errorf("got\n%s%s\nwant\n%s%s", got.Text, got.Object, picture, object)
	}
}
