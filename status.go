package sevenseas

// A Status is how the game on a board stands.
type Status uint8

// The statuses. The game is over in all but the first.
const (
	InPlay  Status = iota // the ship has a legal move, though it may not be a safe one
	Won                   // every enemy has sunk
	Caught                // there is no ship
	Trapped               // the ship has no legal move, and so has lost
)

// String returns a word or two, such as "in play".
func (s Status) String() string { return name("Status", s, statusNames) }

var statusNames = []string{"in play", "won", "caught", "trapped"}

// Status returns how the game stands. For whether it can still be won, ask [Board.Winnable].
func (b Board) Status() Status {
	ship, afloat := b.Ship()
	switch {
	case !afloat:
		return Caught
	case b.Won():
		return Won
	}
	for m := range Moves() {
		if b.open(ship.Step(m)) {
			return InPlay
		}
	}
	return Trapped
}

// Won reports whether the ship has sunk every enemy.
func (b Board) Won() bool { return !b.pieces.Ship.Empty() && b.pieces.Enemies.Empty() }

// open reports whether the ship may move onto c.
func (b Board) open(c Cell) bool { return c.OnBoard() && b.At(c) == Sea }
