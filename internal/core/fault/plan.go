package fault

import (
	"strings"

	"github.com/sevenseas/sevenseas"
)

// A Plan is a model's moves. Unlike the library's plan, it may hold [Stay].
type Plan []sevenseas.Move

func (p Plan) String() string {
	return strings.ReplaceAll(sevenseas.Plan(p).String(), Stay.String(), "stay")
}

// MarshalText writes the names of the moves.
func (p Plan) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (p *Plan) UnmarshalText(text []byte) error {
	for name := range strings.FieldsSeq(string(text)) {
		move, isTrueMove := sevenseas.ParseMove(name)
		if !isTrueMove {
			move = Stay
		}
		*p = append(*p, move)
	}
	return nil
}
