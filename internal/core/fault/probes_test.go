package fault

import (
	"os"
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

func TestEveryFormFailsItsProbesAndPassesTheirTwins(t *testing.T) {
	for _, f := range All() {
		if f.ID != "" && len(f.Pairs()) < 40 {
			t.Errorf("%s has %d boards", f.Name(), len(f.Pairs()))
		}
		for pair := range slices.Chunk(f.Pairs(), 2) {
			win := pair[0].Winnable()
			if pair[1].Winnable() != win || !f.Always(Model{}, reference.StateOf(pair[0]), !win) || !f.Always(Model{}, reference.StateOf(pair[1]), win) {
				t.Errorf("%s: these are no probe and twin:\n%v\n%v", f.Name(), pair[0], pair[1])
			}
		}
	}
}

func TestTheProbesAskEarlyAboutEveryFaultOfTheFirstEdition(t *testing.T) {
	for _, f := range Edition(1).Faults() {
		for _, b := range f.Pairs()[:6] {
			if !slices.Contains(Probes()[:300], b) {
				t.Errorf("%s comes late", f.Name())
			}
		}
	}
}

// The page judges saved output against the probes, with no input file.
func TestTheProbesKeepTheirOrder(t *testing.T) {
	released, err := os.ReadFile("../../../testdata/released/probes.in")
	if first := Edition(1).Probes(); err != nil || judge.Input(first) != string(released) || !slices.Equal(Probes()[:len(first)], first) {
		t.Error("the probes do not begin with the released ones", err)
	}
}
