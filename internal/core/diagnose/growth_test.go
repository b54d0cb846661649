package diagnose

import (
	"testing"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

func TestTimeTellsWhetherStatesAreRemembered(t *testing.T) {
	for name, c := range map[string]struct {
		perSequence, perState, firstRun time.Duration
		want                            bool
	}{
		"no memory":                       {perSequence: 20 * time.Microsecond, want: true},
		"a slow memory":                   {perState: 10 * time.Millisecond},
		"a quick memory and a cold start": {perState: time.Microsecond, firstRun: 100 * time.Millisecond},
		"a slow memory and a cold start":  {perState: 10 * time.Millisecond, firstRun: time.Second / 2},
	} {
		got := RemembersNothing(func(boards []sevenseas.Board) (took time.Duration, finished bool) {
			took, c.firstRun = c.firstRun, 0
			for _, b := range boards {
				states := map[reference.State]int{}
				sequences := countSequences(reference.StateOf(b), states)
				took += c.perSequence*time.Duration(sequences) + c.perState*time.Duration(len(states))
			}
			return took, true
		})
		if got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
