package diagnose

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/identify"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/trace"
)

// A Saved is an output that someone saved, judged against its input.
type Saved struct {
	printout.Reading
	Follows   bool        // The answers are proved to be for this input, and not for another.
	Trace     trace.Trace // This is of the states among its stray lines.
	Diagnosis *Diagnosis  // This is set if answers that are in step with their boards are wrong.
}

// OfSaved judges saved text, and diagnoses as far as the boards allow. It ranges over them several times.
func OfSaved(ctx context.Context, boards iter.Seq[sevenseas.Board], text string) Saved {
	var (
		truth []bool
		last  sevenseas.Board
	)
	for last = range boards {
		truth = append(truth, last.Winnable())
	}
	if ctx.Err() != nil {
		return Saved{}
	}
	s := Saved{Reading: printout.Read(truth, text)}
	if s.Verdict != judge.WrongAnswer {
		return s
	}
	if s.Answers == nil {
		s.readUnanswered(last, text)
		return s
	}
	probesTruth := sevenseas.AppendWinnable(nil, fault.Probes())
	followed := printout.CountInStep(s.Answers, truth)
	if printout.CountInStep(s.Answers, probesTruth) > followed {
		s.Flaws = []printout.Flaw{{Kind: printout.OfProbes}}
		s.InStep = 0
		s.Partial = false
		return s
	}
	s.Follows = followed > 0

	// Faults that err both ways can make answers look out of step. If known faults explain every answer, they are in step.
	var d Diagnosis
	if s.Has(printout.OutOfStep) && len(s.Answers) == len(truth) && len(truth) <= identify.MaxAnswers {
		d = Of(ctx, s.firstAnswers(len(truth), boards, truth), nil)
	}
	if d.Named != nil {
		s.Flaws = slices.DeleteFunc(s.Flaws, func(f printout.Flaw) bool { return f.Kind == printout.OutOfStep })
		s.InStep = len(truth)
	} else {
		d = Of(ctx, s.firstAnswers(s.InStep, boards, truth), nil)
	}
	if d.Wrong > 0 && ctx.Err() == nil {
		s.Diagnosis = &d
	}
	if s.Boards == 1 { // Among several boards, it is not known which one a state was printed for.
		s.Trace = trace.Of(gen.AsInput(last), text, d.Wrong > 0 && !d.Pin.Win)
	}
	return s
}

// readUnanswered tells what a text with no answer is. An input, a source or a binary gets no verdict.
// The states that a program has printed for a lone board can look like an input, but are an output.
func (s *Saved) readUnanswered(last sevenseas.Board, text string) {
	if _, err := judge.Validate(strings.NewReader(text)); err != nil && s.Boards == 1 {
		s.Trace = trace.Of(gen.AsInput(last), text, false)
	}
	switch {
	case s.Has(printout.IsInput) && s.Trace.States > 1:
		s.Flaws[0].Kind = printout.NoAnswers
	case s.Has(printout.IsInput), s.Has(printout.IsProgram):
		s.Verdict = judge.NoVerdict
	}
}

// firstAnswers pairs the first n answers with their boards, up to as many as a diagnosis takes.
// So that a late error is not lost, the smallest wrong board beyond those replaces the first answer.
func (s *Saved) firstAnswers(n int, boards iter.Seq[sevenseas.Board], truth []bool) (answers []judge.Answer) {
	i := 0
	for b := range boards {
		if i == n {
			break
		}
		a := judge.Answer{Board: b, Win: s.Answers[i]}
		switch {
		case len(answers) < identify.MaxAnswers:
			answers = append(answers, a)
		case a.Win != truth[i] && (!answers[0].Wrong() || gen.Pieces(b) < gen.Pieces(answers[0].Board)):
			answers[0] = a
		}
		i++
	}
	return answers
}
