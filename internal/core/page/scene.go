package page

import (
	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// A scene is a board to draw, with the turn that led to it if there is one.
type scene struct {
	Pieces []piece `json:"pieces"`
	Words  string  `json:"words"` // A screen reader says this in place of the picture.
	Turn   *turn   `json:"turn"`
	Marks  []cell  `json:"marks,omitempty"` // These cells are highlighted.
}

// A cell is the library's, with the names that the page's script uses.
type cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// A piece is a ship, an enemy, a rock or a wreck, and where it stands.
type piece struct {
	Kind string `json:"kind"`
	At   cell   `json:"at"`
}

// A turn says where each vessel sails, so that the page can animate it.
type turn struct {
	Move    sevenseas.Move `json:"move"`
	Ship    step           `json:"ship"`
	Enemies []step         `json:"enemies"`
}

// A step is one vessel's part in a turn.
type step struct {
	From  cell `json:"from"`
	To    cell `json:"to"`
	Sinks bool `json:"sinks"`
	// Wrecks is whether it leaves a new wreck.
	Wrecks bool `json:"wrecks"`
}

// sceneOf takes the zero Turn for none.
func sceneOf(b sevenseas.Board, last sevenseas.Turn) scene {
	s := scene{Pieces: []piece{}, Words: render.Positions(b)}
	for _, kind := range []sevenseas.Piece{sevenseas.Rock, sevenseas.Wreck, sevenseas.Enemy, sevenseas.Ship} {
		for c := range b.Cells(kind) {
			s.Pieces = append(s.Pieces, piece{kind.String(), cell(c)})
		}
	}
	if last.From != last.To {
		s.Turn = turnOf(last)
	}
	return s
}

func turnOf(t sevenseas.Turn) *turn {
	drawn := &turn{Move: t.Move, Ship: step{From: cell(t.From), To: cell(t.To), Sinks: t.Caught}}
	for _, e := range t.Enemies {
		sailed := step{cell(e.From), cell(e.To), e.Fate.Sank(), e.Fate == sevenseas.Collided}
		drawn.Enemies = append(drawn.Enemies, sailed)
	}
	return drawn
}
