package report

import (
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/pin"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/tally"
	"github.com/sevenseas/sevenseas/internal/core/trace"
)

func TestOnlyIsSaidOfHalfOrFewer(t *testing.T) {
	for agree, want := range map[int]string{0: "none", 5: "only 5", 6: "6"} {
		if got := only(tally.Tally{Agree: agree, Of: 10}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFirstStateThatCannotBePointsAtTheReading(t *testing.T) {
	for number, want := range map[int]string{1: "reads the board", 2: "the one before it"} {
		got := traceFinding(&trace.Anomaly{Number: number, Differ: []sevenseas.Cell{{}}}).Next
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want it to say %q", got, want)
		}
	}
}

func TestAStateThatCannotBeTakesThePlaceOfAHint(t *testing.T) {
	p := pin.Pin{Answer: judge.Answer{Win: true}, Shared: []pin.SharedTrait{{}}}
	for _, found := range []*trace.Anomaly{nil, {}} {
		facts := result.Facts{Diagnosis: &diagnose.Diagnosis{Pin: p}, Trace: trace.Trace{Anomaly: found}}
		w := writer{Facts: facts}
		if step := w.pinStep(); strings.Contains(step, "Look first") != (found == nil) {
			t.Errorf("got %q, want a hint: %v", step, found == nil)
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
		claim := pinClaim(pin.Pin{Answer: judge.Answer{Board: b}, Turns: []sevenseas.Turn{turn}, Proved: true})
		if strings.Contains(claim, "given # for the wreck") != wreck ||
			strings.Contains(claim, "such as that wreck") != wreck {
			t.Errorf("got %q, want the wreck mentioned: %v", claim, wreck)
		}
	}
}
