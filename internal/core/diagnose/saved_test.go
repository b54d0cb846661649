package diagnose

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/identify"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
)

func varied(n int) (boards []sevenseas.Board) {
	for i := range n {
		boards = append(boards, gen.Seed(2).Varied(i))
	}
	return boards
}

func TestAnswersAfterALostLineAreNotDiagnosed(t *testing.T) {
	boards := varied(100)
	s := OfSaved(t.Context(), slices.Values(boards), judge.Output(slices.Concat(boards[:10], boards[11:])))
	if s.Diagnosis != nil || !s.Has(printout.OutOfStep) {
		t.Errorf("got %+v, with %+v; want no diagnosis, and answers out of step", s.Diagnosis, s.Flaws)
	}
}

func TestAWrongAnswerLateInALongOutputIsFound(t *testing.T) {
	few := varied(11)
	boards := append(slices.Repeat(few[:10], identify.MaxAnswers/10), few[10])
	wins := sevenseas.AppendWinnable(nil, boards)
	wins[identify.MaxAnswers] = !wins[identify.MaxAnswers]
	d := OfSaved(t.Context(), slices.Values(boards), string(judge.AppendOutput(nil, wins))).Diagnosis
	if d == nil || d.Pin.Board != few[10] {
		t.Errorf("got %+v, want a pin on\n%v", d, few[10])
	}
}

// readSaved returns the text of a file, which it unpacks if the name ends in .gz.
func readSaved(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.HasSuffix(path, ".gz") {
		return string(data)
	}
	packed, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(packed)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// diagnoseSaved diagnoses an input and its output. The pattern is their path, with %s for "in" or "out".
func diagnoseSaved(t *testing.T, pattern string) *Diagnosis {
	t.Helper()
	var boards []sevenseas.Board
	for b, err := range sevenseas.Boards(strings.NewReader(readSaved(t, fmt.Sprintf(pattern, "in")))) {
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, b)
	}
	s := OfSaved(t.Context(), slices.Values(boards), readSaved(t, fmt.Sprintf(pattern, "out")))
	if s.Diagnosis == nil || s.Flaws != nil {
		t.Fatalf("%s: got %+v with the flaws %+v, want a diagnosis and no flaw", pattern, s.Diagnosis, s.Flaws)
	}
	return s.Diagnosis
}

// The first pair is from release 1df9d19, and the second from 3f7d28f.
var savedProbes = map[string]fault.ID{
	"../../../testdata/released/probes.%s": "third-survives",
	"testdata/3f7d28f-probes.%s.gz":        "erases-rocks",
}

func TestProbesSavedFromAReleaseKeepTheirDiagnosis(t *testing.T) {
	for pattern, want := range savedProbes {
		var got []fault.ID
		for _, m := range diagnoseSaved(t, pattern).Named {
			got = append(got, m.ID)
		}
		if !slices.Equal(got, []fault.ID{want}) {
			t.Errorf("%s: named %v, want %s", pattern, got, want)
		}
	}
}

func TestOutputForAReleasesProbesIsNotDiagnosedAgainstTodays(t *testing.T) {
	for pattern := range savedProbes {
		s := OfSaved(t.Context(), slices.Values(fault.Probes()), readSaved(t, fmt.Sprintf(pattern, "out")))
		if s.Diagnosis != nil || !s.Has(printout.OutOfStep) {
			t.Errorf("%s: got %+v, with %+v; want no diagnosis, and answers out of step", pattern, s.Diagnosis, s.Flaws)
		}
	}
}

// The output is that of first-kill-only.cpp in package check's test data, whose fault is on no list.
func TestASecondFileSavedFromAReleaseStillPinsATurn(t *testing.T) {
	d := diagnoseSaved(t, "testdata/3f7d28f-more.%s.gz")
	if !d.Pin.Proved || !d.Pin.Tiny || d.More != nil {
		t.Errorf("got %+v and %d more boards, want a proved, tiny pin and no more", d.Pin, len(d.More))
	}
}
