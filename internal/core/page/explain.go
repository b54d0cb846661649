package page

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

const storyName = "This board"

// A paintRequest is one touch of a brush on a board.
type paintRequest struct {
	Board game.Code
	At    cell
	Kind  string
}

// paint puts a piece on a cell, or takes it away if it is there already.
func paint(r paintRequest) (game.Code, error) {
	b, err := r.Board.Board()
	if err != nil {
		return "", err
	}
	brush := sevenseas.Sea
	for _, p := range []sevenseas.Piece{sevenseas.Ship, sevenseas.Enemy, sevenseas.Rock} {
		if p.String() == r.Kind && b.At(sevenseas.Cell(r.At)) != p {
			brush = p
		}
	}
	b, err = b.With(sevenseas.Cell(r.At), brush)
	return game.CodeOf(b), err
}

// An explainRequest names the board whose story the page wants.
type explainRequest struct {
	Board game.Code
	Plan  string // This is the user's own plan, unless it is empty.
	Why   bool   // The story is to say why the plan lost, and keep the solution back.
}

// An explanation is a board's story, ready to be drawn.
type explanation struct {
	Headline string  `json:"headline"`
	Items    []item  `json:"items,omitempty"`
	Panels   []panel `json:"panels"`

	// The rest is empty while the board is unfinished.
	Input   string `json:"input"`
	Answer  string `json:"answer"`
	Win     bool   `json:"win"`
	BadPlan string `json:"badPlan"`
	Outcome string `json:"outcome"` // This says how the user's plan ends.
	Secret  bool   `json:"secret"`  // There is a solution, and it is kept back.
	Turn    int    `json:"turn"`    // The page opens on this panel.
}

// An item is a paragraph of a story, with a label if it is one of a list.
type item struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// A panel is one picture of a story or a finding. One with no scene shows only its caption.
type panel struct {
	Title   string `json:"title"`
	Caption string `json:"caption"`
	Scene   *scene `json:"scene"`
}

func panelOf(title, caption string, b sevenseas.Board, last sevenseas.Turn) panel {
	s := sceneOf(b, last)
	return panel{title, caption, &s}
}

func explain(r explainRequest) (e explanation, err error) {
	b, err := r.Board.Board()
	if err != nil {
		return e, err
	}
	if lack := unfinished(b); lack != nil {
		return explanation{
			Headline: fmt.Sprintf("To be judged, %v.", lack),
			Panels:   []panel{panelOf("Start", "", b, sevenseas.Turn{})},
		}, nil
	}
	s, badPlan := tell(b, r.Plan)
	if badPlan != nil {
		e.BadPlan = badPlan.Error()
	}
	outline := render.NewOutline(storyName, s)
	e.Input, e.Outcome = judge.Input([]sevenseas.Board{b}), outcomeOf(s)
	e.Answer, e.Win = judge.Line(s.Solution.Win), s.Solution.Win
	if r.Why && s.Solution.Win {
		outline, e.Turn = whyLost(s, outline.Panels)
		e.Answer, e.Secret = "", true
	}
	e.Headline = outline.Headline
	for _, it := range append(outline.Before, outline.After...) {
		e.Items = append(e.Items, item(it))
	}
	for _, p := range outline.Panels {
		e.Panels = append(e.Panels, panelOf(p.Title, p.Caption, p.Board, p.Turn))
	}
	return e, nil
}

// outcomeOf says how the user's plan ends, if there is one.
func outcomeOf(s story.Story) string {
	played := len(s.Line.Turns)
	switch {
	case s.Review == nil:
		return ""
	case s.Review.Illegal != nil:
		return fmt.Sprintf("Move %d is illegal: %v.", played+1, s.Review.Illegal)
	case s.Line.Status == sevenseas.Won:
		return fmt.Sprintf("Your plan wins in %s.", render.Count(played, "move"))
	case s.Line.Status == sevenseas.InPlay:
		return "Your plan ends with enemies afloat."
	}
	return fmt.Sprintf("Your plan loses in turn %d.", played)
}

// whyLost outlines where someone's moves lost a board that can be won, and names no winning
// move. It also returns the number of the turn that lost, or 0 if none did.
func whyLost(s story.Story, panels []render.Panel) (o render.Outline, turn int) {
	r, turns := s.Review, s.Line.Turns
	if r == nil { // With no plan of the user's, the later panels would show the solution.
		return render.Outline{Headline: "Try a plan of your own.", Panels: panels[:1]}, 0
	}
	o.Panels = panels
	say := func(text string) { o.Before = append(o.Before, render.Item{Text: text}) }
	switch {
	case s.Line.Status == sevenseas.Won:
		o.Headline = outcomeOf(s)
	case r.Sound < len(turns):
		turn = r.Sound + 1
		fatal := turns[r.Sound]
		if fatal.Caught {
			o.Headline = fmt.Sprintf("Move %d, %v, gets the ship caught.", turn, fatal.Move)
			say(render.Events(fatal))
			say("Until that move, the board could still be won.")
			break
		}
		o.Headline = fmt.Sprintf("Move %d, %v, throws the win away.", turn, fatal.Move)
		say("Until that move, the board could still be won. After it:")
		o.Before = append(o.Before, render.NewOutline(storyName, story.Tell(fatal.After)).Before[0])
		if last := len(turns); last > turn && s.Line.Status != sevenseas.InPlay {
			say(fmt.Sprintf("The end comes in turn %d. %s", last, panels[last].Caption))
		}
	case r.Illegal != nil:
		o.Headline = outcomeOf(s)
	default:
		o.Headline = "After your moves, the board can still be won."
	}
	return o, turn
}

// tell returns the board's own story if there is no plan, or a bad one.
func tell(b sevenseas.Board, plan string) (story.Story, error) {
	moves, err := sevenseas.ParsePlan(plan)
	if err != nil || len(moves) == 0 {
		return story.Tell(b), err
	}
	return story.Replay(b, moves), nil
}

func picture(r explainRequest) (string, error) {
	b, err := r.Board.Board()
	if err := cmp.Or(err, unfinished(b)); err != nil {
		return "", err
	}
	s, _ := tell(b, r.Plan) // A bad plan gives the board's own story, as it does on the page.
	var svg strings.Builder
	err = render.SVG(&svg, storyName, s)
	return svg.String(), err
}
