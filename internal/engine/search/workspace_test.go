package search

import "testing"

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
