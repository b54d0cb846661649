// Package tally counts how many boards pass a test, as in "9 of 10".
package tally

// A Tally says that Agree boards passed a test, out of Of that were tried.
type Tally struct{ Agree, Of int }

// Count adds a board.
func (t *Tally) Count(agree bool) {
	t.Of++
	if agree {
		t.Agree++
	}
}
