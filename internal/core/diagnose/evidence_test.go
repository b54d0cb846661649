package diagnose

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
)

func TestBoardsThatCannotTellTwoFaultsApartNameNeither(t *testing.T) {
	one, other := having("no-wrecks"), having("rocks-vanish")
	alike := slices.DeleteFunc(slices.Clone(fault.Probes()), func(b sevenseas.Board) bool { return one(b) != other(b) })
	if d := Of(t.Context(), one.answers(alike), nil); d.Named != nil || d.Suspected == nil {
		t.Errorf("named %q, suspected %q", ids(d.Named), ids(d.Suspected))
	}
}

func TestWithoutTwinsAFewOtherWrongAnswersLeaveOnlyASuspect(t *testing.T) {
	answers := having("stay").answers(varied(1000))
	for i := 0; i < len(answers); i += 200 {
		answers[i].Win = !answers[i].Win
	}
	if d := Of(t.Context(), answers, nil); d.Named != nil || ids(d.Suspected) != "stay" {
		t.Errorf("named %q, suspected %q", ids(d.Named), ids(d.Suspected))
	}
}

func TestTwoMissingMovesAreTwoFindings(t *testing.T) {
	moves := slices.DeleteFunc(slices.Clone(fault.All()), func(f *fault.Fault) bool { return f.ID != "missing-move" })
	model := fault.Model{}.With(moves[0].Forms[0]).With(moves[3].Forms[0])
	if d := Of(t.Context(), solution(model.Wins).answers(fault.Probes()), nil); ids(d.Named) != "missing-move missing-move" || d.Unexplained > 0 {
		t.Errorf("named %q, with %d answers unexplained", ids(d.Named), d.Unexplained)
	}
}
