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

// Plus returns the tally of both.
func (t Tally) Plus(other Tally) Tally { return Tally{t.Agree + other.Agree, t.Of + other.Of} }

// Share returns the fraction of the boards that passed, or 0 if there is no board.
func (t Tally) Share() float64 { return float64(t.Agree) / float64(max(t.Of, 1)) }
