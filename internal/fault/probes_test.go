package fault

import (
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/reference"
)

func TestEveryFormFailsItsProbesAndPassesTheirTwins(t *testing.T) {
	for _, f := range All() {
		if f.ID != "" && len(f.Pairs()) < 40 {
			t.Errorf("%s has %d boards", f.File(), len(f.Pairs()))
		}
		for pair := range slices.Chunk(f.Pairs(), 2) {
			win := pair[0].Winnable()
			if pair[1].Winnable() != win || !f.Always(Model{}, reference.StateOf(pair[0]), !win) || !f.Always(Model{}, reference.StateOf(pair[1]), win) {
				t.Errorf("%s: these are no probe and twin:\n%v\n%v", f.File(), pair[0], pair[1])
			}
		}
	}
}

func TestTheProbesAreOneInputThatAsksEarlyAboutEveryFault(t *testing.T) {
	probes := Probes()
	if n, err := judge.Validate(strings.NewReader(judge.Input(probes))); n > MaxProbes || err != nil {
		t.Errorf("%d boards: %v", n, err)
	}
	for _, f := range All() {
		for _, b := range f.Pairs()[:min(len(f.Pairs()), 6)] {
			if !slices.Contains(probes[:300], b) {
				t.Errorf("%s comes late", f.File())
			}
		}
	}
}
