package sevenseas

import (
	"fmt"
	"iter"
	"strings"
	"unicode"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// A Move is a step of the ship to a neighbouring cell.
type Move uint8

// The moves, in the order that chooses among equally short plans.
const (
	N  Move = Move(cells.N)
	NE Move = Move(cells.NE)
	E  Move = Move(cells.E)
	SE Move = Move(cells.SE)
	S  Move = Move(cells.S)
	SW Move = Move(cells.SW)
	W  Move = Move(cells.W)
	NW Move = Move(cells.NW)
)

var steps = [...]Cell{N: {-1, 0}, NE: {-1, 1}, E: {0, 1}, SE: {1, 1}, S: {1, 0}, SW: {1, -1}, W: {0, -1}, NW: {-1, -1}}

// Moves yields the eight moves in order.
func Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for m := range NW + 1 {
			if !yield(m) {
				return
			}
		}
	}
}

// ParseMove returns the move with the given name, in either case.
func ParseMove(name string) (Move, bool) {
	for m := range Moves() {
		if strings.EqualFold(name, m.String()) {
			return m, true
		}
	}
	return 0, false
}

// String returns the move's name, such as "NE".
func (m Move) String() string { return name("Move", m, moveNames) }

var moveNames = []string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}

// MarshalText writes the move's name, so a [Plan] is a list of names in JSON.
func (m Move) MarshalText() ([]byte, error) {
	if m > NW {
		return nil, fmt.Errorf("%v is not a move", m)
	}
	return []byte(m.String()), nil
}

// UnmarshalText reads a name, as [ParseMove] does.
func (m *Move) UnmarshalText(name []byte) error {
	parsed, ok := ParseMove(string(name))
	if !ok {
		return fmt.Errorf("%q is none of N NE E SE S SW W NW", name)
	}
	*m = parsed
	return nil
}

// Step returns the cell that m leads to from c, which may be off the board. It
// is c itself if m is none of the eight moves.
func (c Cell) Step(m Move) Cell {
	if m > NW {
		return c
	}
	return Cell{c.Row + steps[m].Row, c.Col + steps[m].Col}
}

// A Plan is a sequence of moves.
type Plan []Move

// ParsePlan reads the names of moves, in either case, with spaces or commas
// between. Text with no name in it is the empty plan.
func ParsePlan(text string) (Plan, error) {
	var p Plan
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		var m Move
		if err := m.UnmarshalText([]byte(name)); err != nil {
			return nil, fmt.Errorf("move %d: %w", len(p)+1, err)
		}
		p = append(p, m)
	}
	return p, nil
}

// String returns the moves' names with spaces between, such as "N NE W".
func (p Plan) String() string {
	names := make([]string, len(p))
	for i, m := range p {
		names[i] = m.String()
	}
	return strings.Join(names, " ")
}
