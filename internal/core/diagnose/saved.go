package diagnose

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/trace"
)

// A Saved is an output that someone saved, judged against its input.
type Saved struct {
	judge.Reading
	Trace     trace.Trace // of the states among its stray lines
	Diagnosis *Diagnosis  // if answers that are in step with their boards are wrong
}

// OfSaved judges saved text, and diagnoses as far as the boards allow. It ranges over them twice.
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
	s := Saved{Reading: judge.Read(truth, text)}
	if s.Verdict != judge.WrongAnswer {
		return s
	}
	if judge.CountInStep(s.Answers, sevenseas.AppendWinnable(nil, fault.Probes())) > judge.CountInStep(s.Answers, truth) {
		s.Flaws, s.InStep, s.Partial = []judge.Flaw{{Kind: judge.OfProbes}}, 0, false
		return s
	}

	// Past the answers that a diagnosis takes, only the smallest wrong one is kept.
	var answers []Answer
	i := 0
	for b := range boards {
		if i == s.InStep {
			break
		}
		switch a := (Answer{b, s.Answers[i]}); {
		case len(answers) < maxAnswers:
			answers = append(answers, a)
		case a.Win != truth[i] && (!answers[0].Wrong() || len(gen.Removable(b)) < len(gen.Removable(answers[0].Board))):
			answers[0] = a
		}
		i++
	}
	if d := Of(ctx, answers, nil); d.Wrong > 0 && ctx.Err() == nil {
		s.Diagnosis = &d
		s.Trace = trace.Of(d.Pin.Board, s.printedFor(d.Pin.Board, boards, text), !d.Pin.Win)
	} else if len(truth) == 1 && s.Answers == nil {
		s.Trace = trace.Of(gen.AsInput(last), text, false)
	}
	return s
}

// printedFor returns the lines that stand between b's answer and the one before. It
// returns none if the answers come in bunches, as they do from a stream that is buffered apart.
func (s *Saved) printedFor(b sevenseas.Board, boards iter.Seq[sevenseas.Board], text string) string {
	if s.Boards == 1 {
		return text
	}
	i := 0
	for other := range boards {
		if gen.AsInput(other) == b {
			break
		}
		i++
	}
	ends := append([]int{0}, s.Lines...)
	for near := max(i-1, 0); near <= min(i+1, len(s.Lines)-1); near++ {
		if ends[near+1]-ends[near] < 2 {
			return ""
		}
	}
	return strings.Join(slices.Collect(strings.Lines(text))[ends[i]:ends[i+1]], "")
}
