package check_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/pin"
	"github.com/sevenseas/sevenseas/internal/core/printout"
)

// Each of these answers much as a listed fault would on some input, and has none.
func TestAFaultOnNoListGetsNoNameFromAnyInput(t *testing.T) {
	t.Parallel()
	need(t, "g++")
	for _, name := range []string{"jumps-two-cells", "leaves-a-trail", "no-corner-cutting", "sinks-a-neighbour"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			binary, source := filepath.Join(t.TempDir(), name+".exe"), "testdata/unlisted/"+name+".cpp"
			if out, err := exec.Command("g++", "-O1", "-o", binary, source).CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			for _, boards := range [][]sevenseas.Board{fault.Probes(), varied(1000)} {
				answers := unnamedAnswers(t, binary, boards)
				_, nextRound := pin.OfSaved(answers)
				unnamedAnswers(t, binary, nextRound())
			}
			if r := checked(t, workspace(t).Typed(binary)); r.Diagnosis == nil || named(r) != "" {
				t.Errorf("got %s\nwant a diagnosis with no name", worded(r, 80))
			}
		})
	}
}

// unnamedAnswers returns a wrong program's answers, and fails the test if they give a name or a suspect.
func unnamedAnswers(t *testing.T, binary string, boards []sevenseas.Board) (answers []judge.Answer) {
	t.Helper()
	cmd := exec.Command(binary)
	cmd.Stdin = strings.NewReader(judge.Input(boards))
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, win := range printout.Read(sevenseas.AppendWinnable(nil, boards), string(out)).Answers {
		answers = append(answers, judge.Answer{Board: boards[i], Win: win})
	}
	d := diagnose.Of(t.Context(), answers, nil)
	if d.Wrong == 0 {
		t.Fatalf("no wrong answer on %d boards, want some", len(boards))
	}
	for _, m := range slices.Concat(d.Named, d.Suspected) {
		t.Errorf("on %d boards, got %q; want no name and no suspect", len(boards), m.Advice)
	}
	return answers
}
