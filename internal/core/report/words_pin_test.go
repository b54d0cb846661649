package report

import (
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/pin"
	"github.com/sevenseas/sevenseas/internal/core/trace"
)

func TestAFirstStateThatCannotBePointsAtTheReading(t *testing.T) {
	for number, want := range map[int]string{1: "reads the board", 2: "the one before it"} {
		got := traceFinding(&trace.Anomaly{Number: number, Differ: []sevenseas.Cell{{}}}).Next
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want it to say %q", got, want)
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
