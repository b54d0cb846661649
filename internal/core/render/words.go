// Package render puts boards and stories in words, and draws them as text and SVG.
package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
)

// Count returns a number and its noun, such as "1 move" or "2 moves".
func Count(n int, noun string) string { return fmt.Sprint(n, " ", Plural(n, noun, noun+"s")) }

// Plural returns the form of a word that goes with a number.
func Plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// List joins items as a sentence would: "a1, b2 and c3".
func List[T fmt.Stringer](items []T) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.String()
	}
	return Join(names, "and")
}

// Join puts commas between words, and the conjunction before the last.
func Join(words []string, conjunction string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
	}
	return strings.Join(words, "")
}

func enemies(preposition string, at []sevenseas.Cell) string {
	return fmt.Sprint(Plural(len(at), "enemy ", "enemies "), preposition, " ", List(at))
}

// Events says what happened in a turn, once the ship had moved.
func Events(t sevenseas.Turn) string {
	var sentences []string
	for _, e := range t.Enemies {
		from := arrivals(t, e.To)
		if !e.Fate.Sank() || from[0] != e.From {
			continue
		}
		what := fmt.Sprintf("%s on the %v at %v", Plural(len(from), "sinks", "sink"), t.After.At(e.To), e.To)
		if e.Fate == sevenseas.Collided {
			what = fmt.Sprintf("collide and sink; a wreck now lies at %v", e.To)
		}
		sentences = append(sentences, fmt.Sprintf("The %s %s.", enemies("from", from), what))
	}
	if t.Caught {
		sentences = append(sentences, fmt.Sprintf("The ship is caught by the %s.", enemies("from", arrivals(t, t.To))))
	}
	if len(sentences) == 0 {
		return "Nothing sinks."
	}
	return strings.Join(sentences, " ")
}

// arrivals returns where the enemies that moved to c came from.
func arrivals(t sevenseas.Turn, c sevenseas.Cell) (from []sevenseas.Cell) {
	for _, e := range t.Enemies {
		if e.To == c {
			from = append(from, e.From)
		}
	}
	return from
}

// Positions says where the pieces are, for those who cannot see the board.
func Positions(b sevenseas.Board) string {
	var sentences []string
	for _, kind := range []struct {
		piece     sevenseas.Piece
		one, many string
	}{
		{sevenseas.Ship, "Ship", ""},
		{sevenseas.Enemy, "Enemy", "Enemies"},
		{sevenseas.Rock, "Rock", "Rocks"},
		{sevenseas.Wreck, "Wreck", "Wrecks"},
	} {
		if at := slices.Collect(b.Cells(kind.piece)); len(at) > 0 {
			sentences = append(sentences, fmt.Sprintf("%s at %s.", Plural(len(at), kind.one, kind.many), List(at)))
		}
	}
	return strings.Join(sentences, " ")
}

// Wrap breaks ASCII text into lines of up to width, but for a longer word.
func Wrap(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Direction spells a move out, such as "north-east".
func Direction(m sevenseas.Move) string {
	return [...]string{
		sevenseas.N: "north", sevenseas.NE: "north-east", sevenseas.E: "east", sevenseas.SE: "south-east",
		sevenseas.S: "south", sevenseas.SW: "south-west", sevenseas.W: "west", sevenseas.NW: "north-west",
	}[m]
}
