package search

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// The vector code trusts that no queue is past its limit.
func TestAFullQueueTakesNoStray(t *testing.T) {
	w := newWorkspace()
	q := w.byAfloat[3]
	q.len = maxQueue - 1
	for _, fits := range []bool{true, false} {
		w.strays.addLabel(newLabel(2, 3, 0, 0))
		if got := w.sortStrays(); got != fits || q.len != maxQueue {
			t.Fatalf("got %v and a queue of %d, want %v and %d", got, q.len, fits, maxQueue)
		}
	}
}

// A small budget makes a search give up at every point where it can: in either window, and with a few boards too.
func TestGivingUpChangesNoResult(t *testing.T) {
	boards := randomBoards(rand.New(rand.NewPCG(1, 1)), 1000, 6)
	for _, goal := range []Goal{Verdicts, Plans} {
		want := New(Portable).Run(boards, goal)
		for _, k := range Kernels() {
			s := New(k)
			for budget := range 60 {
				s.budgets[goal] = budget
				if !slices.Equal(s.Run(boards, goal), want) {
					t.Errorf("%v differs for goal %d with a budget of %d", k, goal, budget)
				}
			}
		}
	}
}
