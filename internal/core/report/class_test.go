package report

import (
	"io"
	"strings"
	"testing"
	"time"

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

var smallClass = []Row{
	{"a.c", "a", Report{Verdict: judge.Accepted, Seed: 7, Boards: 60, Cost: &result.Cost{PerBoard: 1234, Memory: 2048}}},
	{"b.c", "b", Report{Verdict: judge.WrongAnswer, Seed: 7, Boards: 3, Findings: []Finding{{Fault: "missing-move"}, {Fault: "stay"}, {Fault: "missing-move"}}}},
	{"c.c", "c", Report{Verdict: judge.WrongAnswer, Seed: 7, Boards: 3, Findings: []Finding{{Fault: "stay"}}}},
	{"d.c", "d", Report{Verdict: judge.TimeLimit, Seed: 7, Boards: 1, Cost: &result.Cost{PerBoard: time.Second, Basis: result.Unfinished}}},
	{"e.py", "e", Report{Verdict: judge.NoVerdict, Gist: "no Python"}},
}

func TestClassTextCountsEachFaultOnceAndTheCommonestFirst(t *testing.T) {
	const want = `submission  verdict  faults             a board  score
a.c         AC                          1.2µs
b.c         WA       missing-move stay
c.c         WA       stay
d.c         TLE
e.py        none                                        no Python

Read as a Moodle export: 5 students.
1 accepted, of 5 marked (seed 7).

fault         submissions
stay          2
missing-move  1
`
	summary := Class{Platforms: []string{"moodle"}, Students: 5, Rows: smallClass}.Summary(false)
	if got := written(t, ClassText, smallClass...) + "\n" + summary; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestClassCSV(t *testing.T) {
	const want = `source,verdict,faults,nanoseconds_per_board,peak_memory_bytes,boards,remark,student,score
a.c,AC,,1234,2048,60,,a,
b.c,WA,missing-move stay,,,3,,b,
c.c,WA,stay,,,3,,c,
d.c,TLE,,1000000000,0,1,,d,
e.py,none,,,,0,no Python,e,
`
	if got := written(t, ClassCSV, smallClass...); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestClassCSVSuitsASpreadsheet(t *testing.T) {
	for _, cell := range []string{"=1", "+1", "-1", "@A1", " =1"} {
		if got := written(t, ClassCSV, Row{cell, cell, Report{Gist: cell}}); strings.Count(got, "'"+cell) != 3 {
			t.Errorf("%q would be a formula in %q", cell, got)
		}
	}
	if got := written(t, ClassCSV, Row{Source: "joão.c"}); !strings.HasPrefix(got, "\ufeff") {
		t.Errorf("no byte-order mark in %q", got)
	}
}

func TestClassJSONIsALineForEachSource(t *testing.T) {
	leaking := Row{"f.c", "f", Report{
		Verdict: judge.WrongAnswer, Seed: 7, Boards: 2, Notes: []string{"a note"},
		Example: &Example{Input: "i", Expected: "e", Got: "g", Stderr: "s", Leaks: true, Files: Files{"f.in", "f.out", "again"}},
	}}
	const want = `{"source":"a.c","verdict":"AC","seed":7,"boards":60,"partial":false,"nanoseconds_per_board":1234,"peak_memory_bytes":2048,"notes":[],"diagnosis":[],"suspects":[],"student":"a"}
{"source":"f.c","verdict":"WA","seed":7,"boards":2,"partial":false,"input":"i","expected":"e","got":"g","stderr":"s","minimal":false,"leaks":true,` +
		`"input_file":"f.in","output_file":"f.out","repeat":"again","notes":["a note"],"diagnosis":[],"suspects":[],"student":"f"}
`
	if got := written(t, ClassJSON, smallClass[0], leaking); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestClassTextNamesStudentsWhomThePathsDoNot(t *testing.T) {
	got := written(t, ClassText, Row{"submission_1/a.c", "Student\x1bA", Report{Verdict: judge.Accepted}})
	if !strings.HasPrefix(got, "student ") || !strings.Contains(got, `Student\x1bA  submission_1/a.c  AC`) {
		t.Error(got)
	}
}
