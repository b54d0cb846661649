package report

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

func onSaved(boards []sevenseas.Board, text string) (result.Facts, Report) {
	facts := result.SavedFacts(diagnose.OfSaved(context.Background(), slices.Values(boards), text))
	return facts, Of(facts, Shell{})
}

func varied(seed gen.Seed, n int) (boards []sevenseas.Board) {
	for i := range n {
		boards = append(boards, seed.Varied(i))
	}
	return boards
}

func linesOf(text string) []string { return slices.Collect(strings.Lines(text)) }

func joined(parts ...[]string) string { return strings.Join(slices.Concat(parts...), "") }

func TestSavedOutputOfARightSearch(t *testing.T) {
	const win, loss = judge.Win + "\n", judge.Loss + "\n"
	probes := fault.Probes()
	right := judge.Output(probes)
	lines := linesOf(right)
	firstWin := slices.Index(lines, win) + 1
	secondWin := firstWin + slices.Index(lines[firstWin:], win) + 1
	for _, c := range []struct {
		text, says string
		partial    bool
	}{
		{strings.NewReplacer(win, win+win, loss, loss+loss).Replace(right), "printed twice", false},
		{strings.ReplaceAll(right, loss, ""), `"Oh no! I'm a dead man!" is never printed`, false},
		{strings.ReplaceAll(right, win, ""), `Seven Seas!" is never printed`, false},
		{strings.ReplaceAll(right, win, win+loss), "extra lines", false},
		{joined(lines[:firstWin], []string{loss}, lines[firstWin:]), fmt.Sprintf("From line %d ", secondWin), false},
		{joined([]string{loss}, lines[:len(lines)-1]), "out of step", false},
		{joined(lines[:1000], lines[1020:], lines[:20]), "out of step", false},
		{joined(lines[:len(lines)-39], lines[len(lines)-38:], lines[:1]), "out of step", false},
		{judge.Output(varied(4, len(lines))), "out of step", false},
		{joined(lines[:600]) + "\n", "Right so far", true},
		{right + loss, fmt.Sprint("no board is on line ", len(lines)+1), false},
		{joined(lines[:600]), "Right so far", true},
		{strings.ReplaceAll(joined(lines[:600]), "\n", "\r\n") + lines[600][:5], "middle of line 601", true},
		{strings.ReplaceAll(joined(lines[:700]), "'", "’"), "curly", false},
		{joined(lines[:9], []string{"dead ends: 3, manhattan 2\n"}, lines[9:]), "first on its line 10", false},
		{strings.ReplaceAll(right, "dead", "dxad"), "misspelled", false},
		{"YES\nNO\n", "no line is an answer", false},
		{" \n", "no output at all", false},
	} {
		facts, r := onSaved(probes, c.text)
		text := r.Text(1000)
		if r.Verdict != judge.WrongAnswer || facts.Diagnosis != nil {
			t.Errorf("%s: got %s\nwant WA with no diagnosis", c.says, text)
		}
		if r.Partial != c.partial || strings.HasPrefix(text, "Right so far") != c.partial {
			t.Errorf("%s: got %s\nwant right so far: %v", c.says, text, c.partial)
		}
		if !strings.Contains(text, c.says) || strings.Contains(text, "misspelled") != (c.says == "misspelled") {
			t.Errorf("got %s\nwant it to say %q, and no other misspelling", text, c.says)
		}
	}
}

func TestWhatIsNoOutputGetsNoVerdict(t *testing.T) {
	source, err := os.ReadFile("../../../testdata/solution.cpp")
	if err != nil {
		t.Fatal(err)
	}
	binary := "\x7fELF\x00\x01\n\x00" + judge.Win + "\x00" + judge.Loss + "\x00\n.text\n"
	for _, boards := range [][]sevenseas.Board{fault.Probes()[:1], fault.Probes()[:50]} {
		for text, want := range map[string]string{
			judge.Input(boards):             "is an input",
			judge.Input(fault.Probes()[:9]): "is an input",
			string(source):                  "a source or a binary",
			binary + judge.Win + "\n":       "a source or a binary",
			binary:                          "a source or a binary",
		} {
			facts, _ := onSaved(boards, text)
			if got := NotOutput(facts.Output); facts.Verdict != judge.NoVerdict || !strings.Contains(got, want) {
				t.Errorf("%.20q: got %s and %q, want no verdict, since it %s", text, facts.Verdict, got, want)
			}
		}
	}
}

func TestPrintedStatesAreNeitherAnInputNorLinesToRemove(t *testing.T) {
	b := suite.Sample()[0]
	turn := slices.Collect(b.Turns())[0]
	states := b.String() + "\n" + turn.After.String() + "\n"
	for _, text := range []string{states, states + judge.Line(!b.Winnable()) + "\n"} {
		facts, r := onSaved([]sevenseas.Board{b}, text)
		if r.Verdict != judge.WrongAnswer || facts.Trace.States != 2 || strings.Contains(r.Text(1000), "Remove") {
			t.Errorf("got %s\nwant WA with two states read, and nothing to remove", r.Text(80))
		}
	}
}

func TestTheProbesOutputWithAnotherInput(t *testing.T) {
	for _, n := range []int{3, 500, len(fault.Probes()), 3000} {
		facts, r := onSaved(varied(1, n), judge.Output(fault.Probes()))
		if facts.Diagnosis != nil || !strings.Contains(r.Text(1000), "do not belong together") {
			t.Errorf("%d boards: got %s\nwant no diagnosis, since the files do not belong together", n, r.Text(80))
		}
	}
}

func TestASpoiledRightOutputIsNeverBlamedOnItsSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	inputs := [][]sevenseas.Board{fault.Probes(), varied(2, 1000), varied(3, 40), varied(4, 3)}
	for round := range 600 {
		boards := inputs[round%len(inputs)]
		lines, share := linesOf(judge.Output(boards)), random.Float64()*random.Float64()*random.Float64()
		some := func(change func(string) string) func(string) string {
			return func(line string) string {
				if random.Float64() < share {
					return change(line)
				}
				return line
			}
		}
		only := judge.Line(round%3 == 0) + "\n"
		spoilers := []func(string) string{
			func(line string) string { return line + line },
			func(line string) string { return strings.TrimPrefix(line, only) },
			some(func(line string) string { return line + only }),
			some(func(string) string { return "" }),
			some(func(string) string { return "depth 3\n" }),
			some(func(line string) string { return "a dead man at the king of clubs\n" + line }),
			some(func(line string) string { return strings.ReplaceAll(line, "'", "’") }),
		}
		spoiler := random.IntN(len(spoilers))
		for i, line := range lines {
			lines[i] = spoilers[spoiler](line)
		}
		text := joined(lines)
		if random.IntN(2) == 0 {
			text = text[:random.IntN(len(text)+1)]
		}
		// A few answers, one for each board, cannot be told from a wrong program's.
		if len(boards) < 100 && len(printout.Read(make([]bool, 1000), text).Answers) == len(boards) {
			continue
		}
		if facts, r := onSaved(boards, text); facts.Diagnosis != nil || r.Findings != nil {
			t.Fatalf("round %d, spoiler %d: got %s\nwant no finding", round, spoiler, r.Text(80))
		}
	}
}

func TestAProgramThatErrsBothWaysIsNotTakenToBeOutOfStep(t *testing.T) {
	for _, ids := range [][2]fault.ID{
		{"chases-old-cell", "stay"}, {"chases-old-cell", "missing-move"}, {"chases-old-cell", "no-diagonals"},
		{"wrap", "no-diagonals"}, {"low-limit", "ram"},
	} {
		model := fault.First(ids[0]).Plainest().With(fault.First(ids[1]).Forms[0])
		var wins []bool
		for _, b := range fault.Probes() {
			wins = append(wins, model.Wins(b))
		}
		facts, r := onSaved(fault.Probes(), string(judge.AppendOutput(nil, wins)))
		if facts.Output.InStep != len(wins) || r.Faults() == nil {
			t.Errorf("%v: got %s\nwant every answer in step, and a fault named", ids, r.Text(80))
		}
	}
}

func TestAWrongSearchIsNamedFromTheAnswersThatAreInStep(t *testing.T) {
	var lines []string
	model := fault.First("no-wrecks").Plainest()
	for _, b := range fault.Probes() {
		lines = append(lines, judge.Line(model.Wins(b))+"\n")
	}
	for _, c := range []struct{ name, text, says, named string }{
		{"whole", joined(lines), "found within", "no-wrecks"},
		{"cut short", joined(lines[:700]), "may have been stopped", "no-wrecks"},
		{"stray line", joined(lines[:9], []string{"depth 3\n"}, lines[9:]), "first on its line 10", "no-wrecks"},
		{"one line", strings.ReplaceAll(joined(lines), "\n", " "), "found within", "no-wrecks"},
		{"late lost line", joined(lines[:1500], lines[1501:]), "out of step", "no-wrecks"},
		{"early lost lines", joined(lines[:20], lines[400:]), "out of step", ""},
		{"added line", joined(lines[:20], lines[19:]), "out of step", ""},
		{"lost and added", joined(lines[:20], lines[21:], lines[:1]), "out of step", ""},
	} {
		_, r := onSaved(fault.Probes(), c.text)
		named := strings.Join(r.Faults(), " ")
		if named != c.named || !strings.Contains(r.Text(1000), c.says) {
			t.Errorf("%s: got %s\nwant it to name %q and say %q", c.name, r.Text(80), c.named, c.says)
		}
	}
}

func FuzzSavedOutput(f *testing.F) {
	boards := varied(2, 5)
	f.Add(judge.Output(boards))
	f.Add("Case 1: " + judge.Loss + "\r\n\nI'm")
	f.Fuzz(func(t *testing.T, text string) {
		_, r := onSaved(boards, text)
		right := strings.ReplaceAll(text, "\r\n", "\n") == judge.Output(boards)
		if right != (r.Verdict == judge.Accepted) || right != (r.Notes == nil) || strings.Contains(r.Text(80), "\x1b") {
			t.Errorf("%q: got %+v, want no escape code, and accepted with no notes: %v", text, r, right)
		}
	})
}
