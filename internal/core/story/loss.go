package story

import (
	"slices"

	"github.com/sevenseas/sevenseas"
)

// A Loss says why no plan wins. All of it comes from trying every line of play.
type Loss struct {
	Cause Cause
	// Unsinkable are the enemies that the cause is about: no line sinks one, not
	// even in the turn that catches the ship.
	Unsinkable []sevenseas.Cell
	Openings   []Opening // the eight first moves, in order
}

// A Cause is a plain reason for a loss.
type Cause uint8

// The causes. The first that holds is the one given.
const (
	NoMove       Cause = iota // the ship has no legal move
	NoSafeMove                // every legal move gets it caught at once
	NoHazard                  // there is no rock, and no two enemies share a row or column
	NeverSinks                // some enemies sink in no line
	NoPlainCause              // each enemy sinks in some line, but not all in one that the ship survives
)

// An Opening is a first move, and how it fails.
type Opening struct {
	Move    sevenseas.Move
	Illegal error          // if it is, and then the rest is unset
	Turn    sevenseas.Turn // the move, played
	Outlook                // of the lines that begin with it
}

// An Outlook sums up a set of lines that all lose.
type Outlook struct {
	Turns           int  // in the longest, counting the one that catches the ship
	Caught, Trapped bool // whether any line ends so
}

// prospects sums up every line from a lost board.
type prospects struct {
	Outlook
	longest  sevenseas.Move                       // begins the longest line, the first of equals
	sinkable [sevenseas.Rows][sevenseas.Cols]bool // the enemies that sink in some line
}

// An explorer remembers the boards that it has seen: routes to them are many.
type explorer map[sevenseas.Board]*prospects

func (x explorer) from(b sevenseas.Board) *prospects {
	if p := x[b]; p != nil {
		return p
	}
	status := b.Status()
	p := &prospects{Outlook: Outlook{Caught: status == sevenseas.Caught, Trapped: status == sevenseas.Trapped}}
	for turn := range b.Turns() {
		next := x.from(turn.After)
		if next.Turns >= p.Turns {
			p.Turns, p.longest = next.Turns+1, turn.Move
		}
		p.Caught, p.Trapped = p.Caught || next.Caught, p.Trapped || next.Trapped
		for _, e := range turn.Enemies {
			if e.Fate.Sank() || next.sinkable[e.To.Row][e.To.Col] {
				p.sinkable[e.From.Row][e.From.Col] = true
			}
		}
	}
	x[b] = p
	return p
}

// explore returns why b is lost, and the moves of the longest escape.
func explore(b sevenseas.Board) (*Loss, sevenseas.Plan) {
	x, loss := explorer{}, new(Loss)
	for m := range sevenseas.Moves() {
		o := Opening{Move: m}
		o.Turn, o.Illegal = b.Play(m)
		if o.Illegal == nil {
			o.Outlook = x.from(o.Turn.After).Outlook
			o.Turns++
		}
		loss.Openings = append(loss.Openings, o)
	}
	loss.Cause, loss.Unsinkable = x.cause(b)

	var escape sevenseas.Plan
	for p := x.from(b); p.Turns > 0; p = x.from(b) {
		turn, _ := b.Play(p.longest) // from has played it
		escape, b = append(escape, p.longest), turn.After
	}
	return loss, escape
}

func (x explorer) cause(b sevenseas.Board) (Cause, []sevenseas.Cell) {
	p, enemies := x.from(b), slices.Collect(b.Cells(sevenseas.Enemy))
	switch {
	case p.Turns == 0:
		return NoMove, nil
	case p.Turns == 1 && !p.Trapped:
		return NoSafeMove, nil
	case !anyHazard(b, enemies):
		return NoHazard, enemies
	}
	enemies = slices.DeleteFunc(enemies, func(c sevenseas.Cell) bool { return p.sinkable[c.Row][c.Col] })
	if len(enemies) > 0 {
		return NeverSinks, enemies
	}
	return NoPlainCause, nil
}

// anyHazard reports whether there is a rock or wreck, or two enemies that could collide.
func anyHazard(b sevenseas.Board, enemies []sevenseas.Cell) bool {
	for i, e := range enemies {
		if slices.ContainsFunc(enemies[:i], func(c sevenseas.Cell) bool { return c.Row == e.Row || c.Col == e.Col }) {
			return true
		}
	}
	return len(slices.Collect(b.Cells(sevenseas.Rock)))+len(slices.Collect(b.Cells(sevenseas.Wreck))) > 0
}
