package diagnose

import (
	"iter"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// A Saved is an output that someone saved, judged against its input.
type Saved struct {
	judge.Reading
	Diagnosis *Diagnosis // if answers that are in step with their boards are wrong
}

// OfSaved judges saved text, and diagnoses as far as the boards allow. It ranges over them twice.
func OfSaved(boards iter.Seq[sevenseas.Board], text string) Saved {
	var truth []bool
	for b := range boards {
		truth = append(truth, b.Winnable())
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
	if d := Of(answers, nil); d.Wrong > 0 {
		s.Diagnosis = &d
	}
	return s
}
