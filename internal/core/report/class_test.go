package report

import (
	"io"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/identify"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/pin"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/score"
	"github.com/sevenseas/sevenseas/internal/core/suite"
	"github.com/sevenseas/sevenseas/internal/core/tally"
)

func classOf(rows ...Row) Class {
	return Class{Platforms: []string{"moodle"}, Groups: []score.Group{score.Input}, Rows: rows, Counted: rows}
}

func written(t *testing.T, write func(Class, io.Writer) error, rows ...Row) string {
	t.Helper()
	var text strings.Builder
	if err := write(classOf(rows...), &text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func row(source string, facts result.Facts) Row {
	facts.Seed = 7
	return Row{Author: Author{Source: source, Student: strings.Split(source, ".")[0]}, Report: Of(facts, Shell{})}
}

// rightOn returns the parts of a program that finds every win, and so many of ten losses.
func rightOn(losses, untried int) []score.Part {
	p := score.Part{Group: score.Input, Untried: untried}
	p.Wins, p.Losses = tally.Tally{Agree: 10, Of: 10}, tally.Tally{Agree: losses, Of: 10}
	return []score.Part{p}
}

func having(losses int, faults ...fault.ID) result.Facts {
	b := suite.Sample()[0]
	d := &diagnose.Diagnosis{Pin: pin.Pin{Answer: judge.Answer{Board: b}}}
	for _, id := range faults {
		d.Named = append(d.Named, identify.Match{ID: id, Board: b})
	}
	return result.Facts{Verdict: judge.WrongAnswer, Boards: 3, Diagnosis: d, Parts: rightOn(losses, 0)}
}

var (
	accepted = row("a.c", result.Facts{
		Verdict: judge.Accepted, Boards: 60, Cost: &result.Cost{PerBoard: 1234, Memory: 2048}, Parts: rightOn(10, 0),
		Remarks: []result.Remark{{Kind: result.NotMain, Dialect: "Java 8"}},
	})
	smallClass = []Row{
		accepted,
		row("b.c", having(4, "low-limit", "stay", "low-limit")),
		row("c.c", having(9, "stay")),
		row("d.c", result.Facts{Verdict: judge.TimeLimit, Boards: 1, Parts: rightOn(7, 1), Failure: &result.Failure{
			Boards: suite.Sample(), Culprit: -1, Run: result.Run{Ending: result.TimedOut},
		}}),
		row("e.pdf", result.Facts{Verdict: judge.NoVerdict, Missing: ".c"}),
		row("f.c", result.Facts{Verdict: judge.CompileError, Compiler: "f.c:1: error: no"}),
	}
)

func TestTheClassAtAGlance(t *testing.T) {
	const want = `student  verdict  score
a        AC         100
b        WA          32  has the fault low-limit; has the fault stay
c        WA          72  has the fault stay
d        TLE         56  runs out of time
e        none            not marked: There is no .c source here.
f        CE           0  does not compile: f.c:1: error: no

Read as a Moodle export: 6 students.
1 accepted, of 5 marked (seed 7).

The median score is 56.
    100  1  #
  60-80  1  #
  40-59  1  #
  20-39  1  #
   1-19  0
      0  1  #

The rules:
  has the fault stay (2): b, c
The search:
  has the fault low-limit (1): b
Speed:
  runs out of time (1): d
Other causes:
  does not compile (1): f

Look at these before you upload, since their scores may say little about their algorithms:
  d, with 56: time-outs left 1 board untried
  f, with 0: does not compile: f.c:1: error: no

Not marked, and so with no score:
  e: There is no .c source here.
`
	if got := written(t, Class.WriteText, smallClass...) + "\n" + classOf(smallClass...).Summary(false); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestARowFitsAndKeepsBothEndsOfAName(t *testing.T) {
	for _, letter := range []string{"a", "海", "\x1b", "\t"} {
		long := strings.Repeat(letter, 200)
		got := written(t, Class.WriteText, Row{Author: Author{Student: "A" + long + " (12)"}, Report: Report{Remark: long}})
		line := strings.Split(got, "\n")[1]
		if columns(line) > classWidth || line[0] != 'A' || !strings.Contains(line, " (12) ") || strings.ContainsAny(line, "\x1b\t") {
			t.Errorf("got %q, want a safe row of 100 columns", line)
		}
	}
}

func TestAStudentSeesWhereEachPointWent(t *testing.T) {
	got := strings.Join(strings.Fields(smallClass[1].ForStudent()), " ")
	if want := "the input 32 of 80 Right on 10 of 10 wins and 4 of 10 losses: 80 x (10/10 - 6/10)."; !strings.Contains(got, want) {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestCSVHasTheSameColumnsWhateverTheVerdicts(t *testing.T) {
	const header = "source,verdict,faults,nanoseconds_per_board,peak_memory_bytes,boards,remark,student,score,id,late," +
		"points_input,points_accepted\n"
	for i, want := range []string{
		"a.c,AC,,1234,2048,60,,a,100,,,80,20",
		"b.c,WA,low-limit stay,,,3,has the fault low-limit; has the fault stay,b,32,,,32,0",
		"c.c,WA,stay,,,3,has the fault stay,c,72,,,72,0",
		"d.c,TLE,,,,1,runs out of time,d,56,,,56,0",
		"e.pdf,none,,,,0,not marked: There is no .c source here.,e,,,,,",
		"f.c,CE,,,,0,does not compile: f.c:1: error: no,f,0,,,0,0",
	} {
		if got := written(t, Class.WriteCSV, smallClass[i]); got != header+want+"\n" {
			t.Errorf("got\n%s\nwant\n%s", got, header+want)
		}
	}
}

func TestCSVSuitsASpreadsheet(t *testing.T) {
	for _, cell := range []string{"=1", "+1", "-1", "@A1", " =1"} {
		got := written(t, Class.WriteCSV, Row{Author: Author{Source: cell, Student: cell}, Report: Report{Remark: cell}})
		if strings.Count(got, "'"+cell) != 3 {
			t.Errorf("%q would be a formula in %q", cell, got)
		}
	}
	if got := written(t, Class.WriteCSV, Row{Author: Author{Student: "João"}}); !strings.HasPrefix(got, "\ufeff") {
		t.Errorf("no byte-order mark in %q", got)
	}
}

func TestJSONIsALineForEachSource(t *testing.T) {
	leaking := Row{Author: Author{Source: "f.c", Student: "f"}, Report: Report{
		Verdict: judge.WrongAnswer, Seed: 7, Boards: 2, Notes: []string{"a note"},
		Example: &Example{Input: "i", Expected: "e", Got: "g", Stderr: "s", Leaks: true, Files: Files{"f.in", "f.out", "again"}},
	}}
	const want = `{"source":"a.c","verdict":"AC","seed":7,"boards":60,"partial":false,"nanoseconds_per_board":1234,"peak_memory_bytes":2048,` +
		`"notes":["The judge has Java 8, and would refuse this source: the class with main must be called Main, and no other may be public."],` +
		`"diagnosis":[],"suspects":[],"student":"a","score":100}
{"source":"f.c","verdict":"WA","seed":7,"boards":2,"partial":false,"input":"i","expected":"e","got":"g","stderr":"s","minimal":false,"leaks":true,` +
		`"input_file":"f.in","output_file":"f.out","repeat":"again","notes":["a note"],"diagnosis":[],"suspects":[],"student":"f"}
`
	if got := written(t, Class.WriteJSON, accepted, leaking); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAFoundLineIsDrawnAndGivenWhole(t *testing.T) {
	edit := result.Edit{File: "a.c", Line: 15, Head: "\tfor (i = 0; i < ", Old: "8", New: "9", Tail: "; i++)"}
	search := &result.Search{Fix: &result.Fix{Edit: edit, Boards: 60}}
	found := row("a.c", result.Facts{Verdict: judge.WrongAnswer, Search: search})
	const (
		picture = "    for (i = 0; i < 8; i++)\n                    ^ 9\n"
		object  = `"line":{"file":"a.c","number":15,` +
			`"before":"\tfor (i = 0; i < 8; i++)","after":"\tfor (i = 0; i < 9; i++)","wrong_left":0}`
	)
	if got := found.text() + written(t, Class.WriteJSON, found); !strings.Contains(got, picture) || !strings.Contains(got, object) {
		t.Errorf("got\n%s\nwant\n%s%s", got, picture, object)
	}
}
