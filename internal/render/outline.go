package render

import (
	"errors"
	"fmt"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/story"
)

// An outline is a story in words, in the order that both text and SVG lay it out.
type outline struct {
	headline string
	before   []item
	panels   []panel
	after    []item
}

// An item is a paragraph or, with a label, an entry of a list.
type item struct{ label, text string }

func paragraph(format string, args ...any) item { return item{text: fmt.Sprintf(format, args...)} }

// A panel is the board at the start, or after a turn.
type panel struct {
	title, caption string
	board          sevenseas.Board
	turn           sevenseas.Turn // zero at the start
}

func newOutline(name string, s story.Story) outline {
	p := outline{headline: name + " is a loss.", panels: []panel{{title: "Start", board: s.Board}}}
	if s.Solution.Win {
		p.headline = fmt.Sprintf("%s is a win in %s: %v.", name, Count(len(s.Solution.Plan), "move"), s.Solution.Plan)
	}
	for i, t := range s.Line.Turns {
		p.panels = append(p.panels, panel{fmt.Sprintf("%d. %v to %v", i+1, t.Move, t.To), Events(t), t.After, t})
	}
	if last := &p.panels[len(p.panels)-1]; s.Line.Status == sevenseas.Trapped && len(s.Line.Turns) > 0 {
		last.caption += " The ship has no move left."
	}

	switch {
	case s.Review != nil:
		p.before = []item{paragraph("Your moves: %v.", s.Review.Moves)}
		p.after = review(s)
	case s.Loss != nil:
		p.before = loss(s)
	}
	return p
}

func loss(s story.Story) []item {
	items := []item{{text: cause(s.Loss)}, {text: "Every first move fails:"}}
	for _, o := range s.Loss.Openings {
		items = append(items, item{o.Move.String(), failure(o)})
	}
	if turns := len(s.Line.Turns); turns > 0 {
		items = append(items, paragraph("The longest escape ends in turn %d: %v.", turns, s.Line.Plan()))
	}
	return items
}

func cause(l *story.Loss) string {
	who := enemies("at", l.Unsinkable)
	switch {
	case l.Cause == story.NoMove:
		return "The ship must move, and it has no sea to move onto."
	case l.Cause == story.NoSafeMove:
		return "The ship must move, and any move that it can make gets it caught."
	case l.Cause == story.NoHazard && len(l.Unsinkable) == 1:
		return fmt.Sprintf("Nothing can ever sink the %s: there is no rock, and no other enemy to collide with.", who)
	case l.Cause == story.NoHazard:
		return fmt.Sprintf("Nothing can ever sink the %s: there is no rock, and enemies collide only if they start in one row or column.", who)
	case l.Cause == story.NeverSinks:
		return fmt.Sprintf("Nothing can ever sink the %s: whatever the ship does, %s afloat to the end.", who, plural(len(l.Unsinkable), "it stays", "they stay"))
	}
	return "No line of play sinks every enemy and keeps the ship afloat."
}

func failure(o story.Opening) string {
	if illegal, ok := errors.AsType[*sevenseas.MoveError](o.Illegal); ok {
		if errors.Is(illegal, sevenseas.ErrOffBoard) {
			return "off the board"
		}
		return fmt.Sprintf("blocked by the %v at %v", illegal.Blocker, illegal.To)
	}
	if t := o.Turn; t.Caught {
		return fmt.Sprintf("caught at once, at %v, by the %s", t.To, enemies("from", arrivals(t, t.To)))
	}
	how := "caught or left with no move"
	if !o.Trapped {
		how = "caught"
	} else if !o.Caught {
		how = "left with no move"
	}
	return fmt.Sprintf("%s after at most %s", how, Count(o.Turns, "turn"))
}

func review(s story.Story) (items []item) {
	r, played, par := s.Review, len(s.Line.Turns), len(s.Solution.Plan)
	switch {
	case !s.Solution.Win:
		items = append(items, paragraph("No plan wins this board, so no move of yours threw a win away."))
	case s.Line.Status == sevenseas.Won && played == par:
		items = append(items, paragraph("Your plan wins in %s, which is par.", Count(played, "move")))
	case s.Line.Status == sevenseas.Won:
		items = append(items, paragraph("Your plan wins in %d moves, %d over the par of %d.", played, played-par, par))
	case r.Sound < played:
		items = append(items, paragraph("Move %d, %v, throws the win away. In its place, %v would have won.", r.Sound+1, r.Moves[r.Sound], r.Rescue))
	case r.Illegal == nil:
		items = append(items, paragraph("Your moves run out with enemies afloat. From there, %v would win.", r.Rescue))
	}

	if r.Illegal != nil {
		illegal := paragraph("Move %d is illegal: %v.", played+1, r.Illegal)
		if s.Solution.Win && r.Sound == played {
			illegal.text += fmt.Sprintf(" In its place, %v would have won.", r.Rescue)
		}
		items = append(items, illegal)
	} else if spare := r.Moves[played:]; len(spare) > 0 {
		items = append(items, paragraph("The game was over before the rest, %v, could be played.", spare))
	}
	return append(items, paragraph("The judge asks only whether some plan wins. For this board it says:"))
}
