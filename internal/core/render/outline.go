package render

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

// An Outline is a story in words, in the order that text, SVG and the page lay it out.
type Outline struct {
	Headline string
	Before   []Item
	Panels   []Panel
	After    []Item
}

// An Item is a paragraph or, with a label, an entry of a list.
type Item struct{ Label, Text string }

func paragraph(format string, args ...any) Item { return Item{Text: fmt.Sprintf(format, args...)} }

// A Panel is the board at the start, or after a turn.
type Panel struct {
	Title, Caption string
	Board          sevenseas.Board
	Turn           sevenseas.Turn // zero at the start
}

// NewOutline has a panel for every turn. The name begins its first sentence, as "Board 3" would.
func NewOutline(name string, s story.Story) Outline {
	p := Outline{Headline: name + " is a loss.", Panels: []Panel{{Title: "Start", Board: s.Board}}}
	if s.Solution.Win {
		p.Headline = fmt.Sprintf("%s is a win in %s: %v.", name, Count(len(s.Solution.Plan), "move"), s.Solution.Plan)
	}
	for i, t := range s.Line.Turns {
		p.Panels = append(p.Panels, Panel{fmt.Sprintf("%d. %v to %v", i+1, t.Move, t.To), Events(t), t.After, t})
	}
	if last := &p.Panels[len(p.Panels)-1]; s.Line.Status == sevenseas.Trapped && len(s.Line.Turns) > 0 {
		last.Caption += " The ship has no move left."
	}

	switch {
	case s.Review != nil:
		p.Before = []Item{paragraph("Your moves: %v.", s.Review.Moves)}
		p.After = review(s)
	case s.Loss != nil:
		p.Before = loss(s)
	}
	return p
}

// printed is the outline for paper, which has only the two ends of an escape that fails anyway.
func printed(name string, s story.Story) Outline {
	p := NewOutline(name, s)
	if s.Loss != nil && len(p.Panels) > 2 {
		p.Panels = slices.Delete(p.Panels, 1, len(p.Panels)-1)
	}
	if s.Review != nil {
		p.After = append(p.After, paragraph("The judge asks only whether some plan wins. For this board it says:"))
	}
	return p
}

func loss(s story.Story) []Item {
	items := append([]Item{{Text: cause(s.Loss)}, {Text: "Every first move fails:"}}, failures(s.Loss.Openings)...)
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
		const why = "there is no rock, and enemies collide only if they start in one row or column"
		return fmt.Sprintf("Nothing can ever sink the %s: %s.", who, why)
	case l.Cause == story.NeverSinks:
		stays := Plural(len(l.Unsinkable), "it stays", "they stay")
		return fmt.Sprintf("Nothing can ever sink the %s: whatever the ship does, %s afloat to the end.", who, stays)
	}
	return "No line of play sinks every enemy and keeps the ship afloat."
}

// failures has an entry for each set of first moves that fail alike.
func failures(openings []story.Opening) (items []Item) {
	var (
		offBoard, blocked, atOnce, later sevenseas.Plan
		outlook                          story.Outlook // of those that fail later
	)
	for _, o := range openings {
		switch {
		case errors.Is(o.Illegal, sevenseas.ErrOffBoard):
			offBoard = append(offBoard, o.Move)
		case o.Illegal != nil:
			blocked = append(blocked, o.Move)
		case o.Turn.Caught:
			atOnce = append(atOnce, o.Move)
		default:
			later = append(later, o.Move)
			outlook = story.Outlook{
				Turns:   max(outlook.Turns, o.Turns),
				Caught:  outlook.Caught || o.Caught,
				Trapped: outlook.Trapped || o.Trapped,
			}
		}
	}
	items = []Item{
		{later.String(), ending(outlook)},
		{atOnce.String(), "caught at once"},
		{blocked.String(), "blocked"},
		{offBoard.String(), "off the board"},
	}
	return slices.DeleteFunc(items, func(it Item) bool { return it.Label == "" })
}

func ending(o story.Outlook) string {
	how := "caught or left with no move"
	if !o.Trapped {
		how = "caught"
	} else if !o.Caught {
		how = "left with no move"
	}
	return fmt.Sprintf("%s after at most %s", how, Count(o.Turns, "turn"))
}

func review(s story.Story) (items []Item) {
	r, played, par := s.Review, len(s.Line.Turns), len(s.Solution.Plan)
	switch {
	case !s.Solution.Win:
		items = append(items, paragraph("No plan wins this board, so no move of yours threw a win away."))
	case s.Line.Status == sevenseas.Won && played == par:
		items = append(items, paragraph("Your plan wins in %s, which is par.", Count(played, "move")))
	case s.Line.Status == sevenseas.Won:
		items = append(items, paragraph("Your plan wins in %d moves, %d over the par of %d.", played, played-par, par))
	case r.Sound < played:
		const blunder = "Move %d, %v, throws the win away. In its place, %v would have won."
		items = append(items, paragraph(blunder, r.Sound+1, r.Moves[r.Sound], r.Rescue))
	case r.Illegal == nil:
		items = append(items, paragraph("Your moves run out with enemies afloat. From there, %v would win.", r.Rescue))
	}

	if r.Illegal != nil {
		illegal := paragraph("Move %d is illegal: %v.", played+1, r.Illegal)
		if s.Solution.Win && r.Sound == played {
			illegal.Text += fmt.Sprintf(" In its place, %v would have won.", r.Rescue)
		}
		items = append(items, illegal)
	} else if spare := r.Moves[played:]; len(spare) > 0 {
		items = append(items, paragraph("The game was over before the rest, %v, could be played.", spare))
	}
	return items
}
