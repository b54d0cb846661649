package printout

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/judge"
)

const winLine, lossLine = judge.Win + "\n", judge.Loss + "\n"

func printed(wins ...[]bool) string { return string(judge.AppendOutput(nil, slices.Concat(wins...))) }

func coinTosses(n int) (wins []bool) {
	random := rand.New(rand.NewPCG(1, 1))
	for range n {
		wins = append(wins, random.IntN(2) == 0)
	}
	return wins
}

func TestReadNamesTheFirstFlawAndItsLine(t *testing.T) {
	truth := []bool{true, false, true}
	right := printed(truth)
	for name, c := range map[string]struct {
		text    string
		verdict judge.Verdict
		kind    FlawKind
		line    int
		inStep  int
	}{
		"CRLF":                {strings.ReplaceAll(right, "\n", "\r\n"), judge.Accepted, noFlaw, 0, 3},
		"a wrong verdict":     {winLine + winLine + winLine, judge.WrongAnswer, noFlaw, 0, 3},
		"a blank line first":  {"\n" + right, judge.PresentationError, BlankLine, 0, 3},
		"no last newline":     {strings.TrimSuffix(right, "\n"), judge.PresentationError, NoLastNewline, 0, 3},
		"a wrong word":        {winLine + "Oh no! I'm a dead duck!\n" + winLine, judge.WrongAnswer, Misspelled, 2, 3},
		"half of the words":   {winLine + "a dead man\n" + lossLine + winLine, judge.WrongAnswer, Stray, 2, 3},
		"answers in quotes":   {`"` + judge.Win + "\"\n\"" + judge.Loss + "\"\n\"" + judge.Win + "\"\n", judge.WrongAnswer, SharedLine, 1, 3},
		"a source":            {"if won:\n  print(\"" + judge.Win + "\")\nmain()\n", judge.WrongAnswer, IsProgram, 1, 0},
		"only the wins":       {winLine + winLine, judge.WrongAnswer, OnlyWins, 0, 0},
		"only the losses":     {lossLine, judge.WrongAnswer, OnlyLosses, 0, 0},
		"one answer too many": {right + lossLine, judge.WrongAnswer, TooMany, 4, 3},
	} {
		r := Read(truth, c.text)
		first := append(r.Flaws, Flaw{})[0]
		if r.Verdict != c.verdict || first.Kind != c.kind || first.Line != c.line || r.InStep != c.inStep || r.Partial {
			t.Errorf("%s: got %+v, want %+v", name, r, c)
		}
	}
}

func TestARightOutputCutAnywhereIsPartial(t *testing.T) {
	truth := []bool{true, false, true}
	text := strings.ReplaceAll(printed(truth[:2]), "\n", "\r\n") + judge.Win[:5]
	for end := len(judge.Win); end <= len(text); end++ {
		if r := Read(truth, text[:end]); !r.Partial || r.InStep != len(r.Answers) {
			t.Errorf("%q: got %+v, want it partial, with every answer in step", text[:end], r)
		}
	}
}

func TestLinesOfADoubledOutputKeepTheirNumbers(t *testing.T) {
	truth := coinTosses(100)
	double := strings.NewReplacer(winLine, winLine+winLine, lossLine, lossLine+lossLine)
	r := Read(truth, double.Replace(printed(truth, truth[:1])))
	if want := []Flaw{{Kind: Doubled}, {Kind: TooMany, Line: 201}}; !slices.Equal(r.Flaws, want) {
		t.Errorf("got %+v, want %+v", r.Flaws, want)
	}
}

func TestLinesLostAndAsManyAddedAreOutOfStep(t *testing.T) {
	truth := coinTosses(400)
	for lost := 1; lost <= 8; lost++ {
		r := Read(truth, printed(truth[:100], truth[100+lost:], truth[:lost]))
		if r.InStep < 100 || !slices.Equal(r.Answers[:r.InStep], truth[:r.InStep]) || !r.Has(OutOfStep) {
			t.Errorf("%d lost: %d in step, with %+v; want 100 or more, and the rest out of step",
				lost, r.InStep, r.Flaws)
		}
	}
}

func TestAWrongVerdictCountsOnlyIfEnoughAnswersAfterItFit(t *testing.T) {
	const wrong = 200
	truth := coinTosses(400)
	wins := slices.Clone(truth)
	wins[wrong] = !wins[wrong]
	for after, counts := range map[int]bool{20: false, 100: true} {
		if r := Read(truth, printed(wins[:wrong+after])); r.InStep < wrong || r.InStep > wrong != counts {
			t.Errorf("with %d after it, %d are in step; want %d, and more: %v", after, r.InStep, wrong, counts)
		}
	}
}

func TestAFaultyProgramsShiftedAnswersAreOutOfStep(t *testing.T) {
	truth := coinTosses(2000)
	wins := slices.Concat(truth[:1800], truth[1801:], truth[:1])
	for i := 0; i < len(wins); i += 15 {
		wins[i] = false
	}
	if r := Read(truth, printed(wins)); r.InStep > 1800 || !r.Has(OutOfStep) {
		t.Errorf("%d in step, with %+v; want at most 1800, and the rest out of step", r.InStep, r.Flaws)
	}
}
