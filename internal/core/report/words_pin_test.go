package report

import (
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/trace"
)

func TestOnlyIsSaidOfHalfOrFewer(t *testing.T) {
	for agree, want := range map[int]string{0: "none", 5: "only 5", 6: "6"} {
		if got := only(diagnose.Tally{Agree: agree, Of: 10}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFirstStateThatCannotBePointsAtTheReading(t *testing.T) {
	for number, want := range map[int]string{1: "reads the board", 2: "the one before it"} {
		if got := traceFinding(&trace.Finding{Number: number, Differ: []sevenseas.Cell{{}}}).Next; !strings.Contains(got, want) {
			t.Error(got)
		}
	}
}

func TestAStateThatCannotBeTakesThePlaceOfAHint(t *testing.T) {
	pin := diagnose.Pin{Answer: diagnose.Answer{Win: true}, Shared: []diagnose.SharedTrait{{}}}
	for _, found := range []*trace.Finding{nil, {}} {
		w := writer{Facts: result.Facts{Diagnosis: &diagnose.Diagnosis{Pin: pin}, Trace: trace.Trace{Finding: found}}}
		if step := w.pinStep(); strings.Contains(step, "Look first") != (found == nil) {
			t.Error(step)
		}
	}
}

func TestAClaimSpeaksOfAWreckOnlyIfItsTurnLeavesOne(t *testing.T) {
	sea := strings.Repeat("........\n", 4)
	for top, wreck := range map[string]bool{
		"...E..S.\n...E....\n........\n........\n.E......\n": true,
		"...E..S.\n........\n........\n........\n.E......\n": false,
	} {
		b, err := sevenseas.ParseBoard(top + sea)
		if err != nil {
			t.Fatal(err)
		}
		turn, _ := b.Play(sevenseas.SE)
		claim := pinClaim(diagnose.Pin{Answer: diagnose.Answer{Board: b}, Turns: []sevenseas.Turn{turn}, Proved: true})
		if strings.Contains(claim, "given # for the wreck") != wreck || strings.Contains(claim, "such as that wreck") != wreck {
			t.Error(claim)
		}
	}
}
