package diagnose

import (
	"testing"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

func TestTimeTellsWhetherStatesAreRemembered(t *testing.T) {
	for _, remembers := range []bool{false, true} {
		got := RemembersNothing(func(boards []sevenseas.Board) (took time.Duration, finished bool) {
			for _, b := range boards {
				states := map[reference.State]int{}
				sequences := countSequences(reference.StateOf(b), states)
				if remembers {
					took += 10 * time.Millisecond * time.Duration(len(states))
				} else {
					took += 20 * time.Microsecond * time.Duration(sequences)
				}
			}
			return took, true
		})
		if got == remembers {
			t.Errorf("got %v, want %v", got, !remembers)
		}
	}
}
