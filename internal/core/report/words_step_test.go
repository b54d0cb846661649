package report

import (
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

func TestOnlyAnOutputThatFitsItsStepGetsAVerdict(t *testing.T) {
	const (
		win, loss   = judge.Win + "\n", judge.Loss + "\n"
		none, wrong = judge.NoVerdict, judge.WrongAnswer
	)
	probes, others, won := fault.Probes(), varied(1, 500), suite.Sample()[:1]
	start := won[0].String()
	impossible := start + "\n" + strings.Replace(start, ".", "E", 1)
	for name, c := range map[string]struct {
		boards  []sevenseas.Board
		text    string
		verdict judge.Verdict
		says    string
	}{
		"right":              {others, judge.Output(others), judge.Accepted, "on 500 boards"},
		"stopped early":      {probes, judge.Output(probes[:600]), wrong, "Right so far"},
		"one answer, wrong":  {won, loss, wrong, "calls this board a loss"},
		"one answer of many": {probes, judge.Output(probes[:1]), none, "has 1 answer, and x.in has"},
		"two for one board":  {won, loss + loss, none, "has 2 answers, and x.in has 1 board"},
		"another input's":    {probes, judge.Output(others), none, "has 500 answers"},
		"another's, as long": {others, judge.Output(varied(2, 500)), none, "do not follow the boards of x.in"},
		"the probes'":        {won, judge.Output(probes), none, "answers for probes.in"},
		"the input itself":   {won, judge.Input(won), none, "holds boards, and no answer"},
		"a binary":           {probes, "\x7fELF\x00\x01\n", none, "a source or a binary"},
		"an error":           {probes, "Segmentation fault\n", none, "No line of this is an answer"},
		"nothing":            {probes, "", none, "no output at all"},

		"true states, and right":    {won, start + win, none, "It is right about who wins"},
		"true states, and wrong":    {won, start + loss, wrong, "never printed"},
		"true states, no answer":    {won, start, none, "Nothing wrong was found in the 1 state"},
		"a false state, and right":  {won, impossible + win, none, "State 2 of those"},
		"a false state, and no end": {won, impossible, none, "State 2 of those"},
	} {
		r := OfStep(diagnose.OfSaved(t.Context(), slices.Values(c.boards), c.text), "x.in", Shell{Page: true})
		if text := r.Text(1000); r.Verdict != c.verdict || !strings.Contains(text, c.says) {
			t.Errorf("%s: got %s, want %s and %q in:\n%s", name, r.Verdict, c.verdict, c.says, text)
		}
	}
}
