package fault

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/reference"
)

func TestEveryFormFailsItsProbesAndPassesTheirTwins(t *testing.T) {
	for _, f := range All() {
		if f.ID != "" && len(f.Pairs()) < 40 {
			t.Errorf("%s has %d boards, want 40 or more", f.Name(), len(f.Pairs()))
		}
		for pair := range slices.Chunk(f.Pairs(), 2) {
			probe, twin := pair[0], pair[1]
			win := probe.Winnable()
			if twin.Winnable() != win {
				t.Errorf("%s: got two verdicts, want one for\n%v\n%v", f.Name(), probe, twin)
			}
			if !f.Always(Model{}, reference.StateOf(probe), !win) {
				t.Errorf("%s: some form is right, want all wrong on the probe\n%v", f.Name(), probe)
			}
			if !f.Always(Model{}, reference.StateOf(twin), win) {
				t.Errorf("%s: some form is wrong, want all right on the twin\n%v", f.Name(), twin)
			}
		}
	}
}

func TestTheProbesAskEarlyAboutEveryFault(t *testing.T) {
	const early = 300
	for _, f := range All() {
		if f.ID == "" {
			continue
		}
		for i, b := range f.Pairs()[:6] {
			if at := slices.Index(Probes(), b); at < 0 || at >= early {
				t.Errorf("board %d of %s is probe %d, want one of the first %d", i, f.Name(), at, early)
			}
		}
	}
}
