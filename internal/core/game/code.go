package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
)

// A Code names a board in a link: the cells of its ship, enemies and rocks, as in
// "c7-b2d3-d2c4", and then of its wrecks if it has any. People keep codes, so every
// later release must read them.
type Code string

var codeOrder = [...]sevenseas.Piece{sevenseas.Ship, sevenseas.Enemy, sevenseas.Rock, sevenseas.Wreck}

// CodeOf returns the code of a board.
func CodeOf(b sevenseas.Board) Code {
	var parts [len(codeOrder)]string
	for i, piece := range codeOrder {
		for c := range b.Cells(piece) {
			parts[i] += c.String()
		}
	}
	return Code(strings.TrimRight(strings.Join(parts[:], "-"), "-"))
}

// Board reads the code. The board may lack a ship or an enemy, as one does while it is being painted.
func (code Code) Board() (b sevenseas.Board, err error) {
	parts := strings.Split(string(code), "-")
	if len(parts) > len(codeOrder) || len(parts[0]) > len("a1") {
		return b, errors.New("a board is one ship, then its enemies, then its rocks, then its wrecks")
	}
	for i, part := range parts {
		for name := range slices.Chunk([]byte(part), len("a1")) {
			c, ok := sevenseas.ParseCell(string(name))
			if !ok {
				return b, fmt.Errorf("%q is not a cell from a1 to h9", name)
			}
			if b.At(c) != sevenseas.Sea {
				return b, fmt.Errorf("%v has two pieces", c)
			}
			if b, err = b.With(c, codeOrder[i]); err != nil {
				return b, err
			}
		}
	}
	return b, nil
}
