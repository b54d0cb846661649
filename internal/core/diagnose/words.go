package diagnose

import (
	"fmt"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// fewBoards is fewer than it takes to ask enough about every fault.
const fewBoards = 600

// String gives the evidence in a sentence.
func (e Evidence) String() string {
	controls := "near twins of those"
	if !e.Twinned {
		controls = "others"
	}
	return fmt.Sprintf("It answers as this fault would on %d of the %d boards that test for it, and as expected on %d of %d %s, where the fault makes no difference.",
		e.Tests.Agree, e.Tests.Of, e.Controls.Agree, e.Controls.Of, controls)
}

// Notes says in sentences what the answers show beside the named faults.
func (d *Diagnosis) Notes() (notes []string) {
	for _, f := range d.Suspected {
		what := "Suspected, and not proved"
		if f.ID != "" {
			what = fmt.Sprintf("%s (%s)", what, f.ID)
		}
		notes = append(notes, fmt.Sprintf("%s: it looks as if %s %v", what, strings.Replace(f.Advice, "Your", "your", 1), f.Evidence))
	}
	switch {
	case d.Unexplained == 0:
		return notes
	case d.Named != nil:
		return append(notes, fmt.Sprintf("No fault named above explains %d of its %d wrong answers. Make your fix, and check again.", d.Unexplained, d.Wrong))
	}
	notes = append(notes, fmt.Sprintf("No fault can be named from its %s on %s. %s", render.Count(d.Wrong, "wrong answer"), render.Count(d.Boards, "board"), d.Seen))
	if d.Boards < fewBoards && d.Seen.Blanket == NoBlanket {
		notes = append(notes, fmt.Sprintf("That is too few answers to rule the known faults out, which takes %d or more of those to 'sevenseas gen --probes'.", fewBoards))
	}
	return notes
}

func (s Seen) String() string {
	var said []string
	switch {
	case s.Blanket == AlwaysWin:
		return "It calls every board a win: see that it reads the enemies, and that they can catch the ship."
	case s.Blanket == AlwaysLoss:
		return "It calls every board a loss: see that it reads the board, and that it notices when no enemy is left."
	case s.Blanket == AlwaysWrong:
		return "Every answer is the wrong one, as if the two lines were swapped."
	case s.FalseWins == 0:
		said = append(said, "Each is a win that it calls a loss: look for a move or a line that it leaves out.")
	case s.MissedWins == 0:
		said = append(said, "Each is a loss that it calls a win: look for something that it allows and the rules do not.")
	default:
		said = append(said, fmt.Sprintf("It errs both ways, calling %s lost and %s won.", render.Count(s.MissedWins, "won board"), render.Count(s.FalseWins, "lost board")))
	}
	switch {
	case s.Lopsided > 0:
		said = append(said, fmt.Sprintf("On %d of them it gets a mirror image right, though that is the same game: look at its bounds, its list of moves, and whatever depends on order.", s.Lopsided))
	case s.Mirrored >= minSharing:
		said = append(said, fmt.Sprintf("Of those, %d were tried in a mirror too, which never changed its answer.", s.Mirrored))
	}
	for _, t := range s.Shared {
		said = append(said, fmt.Sprintf("Every one has %s. Of the boards with the same true verdict that it gets right, only %.0f%% do.", t.Words, 100*t.Passes))
	}
	return strings.Join(said, " ")
}

// Moves returns the plan as text.
func (p Parting) Moves() string {
	return strings.ReplaceAll(p.Plan.String(), fault.Stay.String(), "stay")
}

// Turn returns the turn at which the games part, from 1, or 0 if no move differs.
func (p Parting) Turn() int {
	if p.Shared == len(p.Plan) {
		return 0
	}
	return p.Shared + 1
}

// Caption says how the fault misjudges the board.
func (p Parting) Caption() string {
	caption := fmt.Sprintf("Your program calls this board a loss, but the line %s wins it.", p.Moves())
	if !p.TrulyWin {
		caption = "Your program calls this board a win, but it is lost."
	}
	switch {
	case p.Turn() == 0 && p.TrulyWin:
		return fmt.Sprintf("%s The search misses that line, which takes the ship to %s.", caption, render.List(route(p.Start, p.Plan)))
	case p.Turn() == 0 && p.Shared == 0:
		return caption + " The two games part at the start: the ship has no way out."
	case p.Turn() == 0:
		return fmt.Sprintf("%s The two games part after %s: the ship has no way out.", caption, p.Moves())
	case !p.TrulyWin:
		caption += fmt.Sprintf(" With this fault, the line %s wins it.", p.Moves())
	}
	return caption + fmt.Sprintf(" The two games part at turn %d (%s):", p.Turn(), strings.Fields(p.Moves())[p.Shared])
}

func route(b sevenseas.Board, plan sevenseas.Plan) (cells []sevenseas.Cell) {
	ship, _ := b.Ship()
	for _, m := range plan {
		ship = ship.Step(m)
		cells = append(cells, ship)
	}
	return cells
}
