package diagnose

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

func TestAnswersAfterALostLineAreNotDiagnosed(t *testing.T) {
	boards := varied(100)
	s := OfSaved(t.Context(), slices.Values(boards), judge.Output(slices.Concat(boards[:10], boards[11:])))
	if s.Diagnosis != nil || !s.Has(judge.OutOfStep) {
		t.Errorf("got %+v, with %+v", s.Diagnosis, s.Flaws)
	}
}

func TestAWrongAnswerLateInALongOutputIsFound(t *testing.T) {
	few := varied(11)
	boards := append(slices.Repeat(few[:10], maxAnswers/10), few[10])
	wins := sevenseas.AppendWinnable(nil, boards)
	wins[maxAnswers] = !wins[maxAnswers]
	if d := OfSaved(t.Context(), slices.Values(boards), string(judge.AppendOutput(nil, wins))).Diagnosis; d == nil || d.Pin.Board != few[10] {
		t.Errorf("got %+v", d)
	}
}
