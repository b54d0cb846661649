package diagnose

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/identify"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/pin"
)

// answersOf returns what a program with the faults answers on the boards.
func answersOf(boards []sevenseas.Board, ids ...fault.ID) (answers []judge.Answer) {
	var model fault.Model
	for _, id := range ids {
		model = model.With(fault.First(id).Forms[0])
	}
	for _, b := range boards {
		answers = append(answers, judge.Answer{Board: b, Win: model.Wins(b)})
	}
	return answers
}

func TestANameNeedsABoardThatFailsAlone(t *testing.T) {
	answers := answersOf(fault.Probes(), "stay")
	answers = answers[slices.IndexFunc(answers, judge.Answer.Wrong):]
	right := &pin.Program{
		Ask:  func(boards []sevenseas.Board) []judge.Answer { return answersOf(boards) },
		Late: func() bool { return false },
	}
	if d := Of(t.Context(), answers, right); d.Named != nil || len(d.Suspected) != 1 {
		t.Errorf("got %d names and %d suspects, want 0 and 1", len(d.Named), len(d.Suspected))
	}
}

// An expiring context is cancelled once it has been looked at so many times.
type expiring struct {
	context.Context
	looks int
}

func (e *expiring) Err() error {
	e.looks--
	if e.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestADiagnosisStopsSoonWhereverItIsCancelled(t *testing.T) {
	answers := answersOf(fault.Probes()[:identify.EnoughAnswers], "ram", "stay")
	whole := &expiring{t.Context(), math.MaxInt}
	Of(whole, answers, nil)
	const points, soon = 20, 20
	for i := range points {
		ctx := &expiring{t.Context(), (math.MaxInt - whole.looks) * i / points}
		if d := Of(ctx, answers, nil); d.Pin.Turns != nil || ctx.looks < -soon {
			t.Errorf("from point %d it looks %d times more, and pins %+v; want at most %d, and no pin",
				i, -ctx.looks, d.Pin, soon)
		}
	}
}

func TestADiagnosisThatIsCancelledAsksNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	unasked := &pin.Program{Ask: func([]sevenseas.Board) []judge.Answer { panic("asked") }}
	if d := Of(ctx, answersOf(fault.Probes(), "stay"), unasked); d.Named != nil {
		t.Errorf("named %d faults, want none", len(d.Named))
	}
}
