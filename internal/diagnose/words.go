package diagnose

import (
	"fmt"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/fault"
	"github.com/sevenseas/sevenseas/internal/reference"
	"github.com/sevenseas/sevenseas/internal/render"
)

// fewBoards is fewer than it takes to ask enough about every fault.
const fewBoards = 600

// String gives the evidence in a sentence.
func (e Evidence) String() string {
	controls := "near twins of those"
	if !e.Twinned {
		controls = "others"
	}
	return fmt.Sprintf("It answers as this fault would on %d of the %d boards that test for it, and passes %d of %d %s, where the fault makes no difference.",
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
	notes = append(notes, fmt.Sprintf("No known fault is shown by its %s on %s. %s", render.Count(d.Wrong, "wrong answer"), render.Count(d.Boards, "board"), d.Seen))
	if d.Boards < fewBoards {
		notes = append(notes, "That is too few answers to rule the known faults out. Answers to 'sevenseas gen --probes' say most.")
	}
	return notes
}

func (s Seen) String() string {
	var said []string
	switch {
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
		said = append(said, fmt.Sprintf("A mirror image never changes its answer, on the %d that were tried so.", s.Mirrored))
	}
	for _, t := range s.Shared {
		said = append(said, fmt.Sprintf("Every one has %s, as do only %.0f%% of the like boards that it gets right.", t.Words, 100*t.Passes))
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

// Draw shows the finding's board and how the fault misjudges it: a sentence, and
// columns of lines to set side by side.
func (f *Finding) Draw() (caption string, columns [][]string) {
	p := f.Parting()
	columns = [][]string{column("Start", f.Board)}
	if p.Shared > 0 && (p.Turn() > 0 || !p.TrulyWin) {
		columns = append(columns, column(fmt.Sprint("After turn ", p.Shared), p.Before.Board()))
	}
	caption = fmt.Sprintf("Your program calls this board a loss, but %s wins it.", p.Moves())
	if !p.TrulyWin {
		caption = "Your program calls this board a win, but it is lost."
	}
	switch {
	case p.Turn() == 0 && p.TrulyWin:
		return fmt.Sprintf("%s The search misses that line, which takes the ship to %s.", caption, render.List(route(f.Board, p.Plan))), columns
	case p.Turn() == 0 && p.Shared == 0:
		return caption + " The two games part at the start: the ship has no way out.", columns
	case p.Turn() == 0:
		return fmt.Sprintf("%s The two games part after %s: the ship has no way out.", caption, p.Moves()), columns
	case !p.TrulyWin:
		caption += fmt.Sprintf(" With this fault, %s wins it.", p.Moves())
	}
	caption += fmt.Sprintf(" The two games part at turn %d (%s):", p.Turn(), strings.Fields(p.Moves())[p.Shared])
	return caption, append(columns, p.True.column("In the true game"), p.Faulty.column("With this fault"))
}

func (s Step) column(title string) []string {
	switch s.Outcome {
	case reference.Illegal:
		return []string{title, "", "  that move is", "  not allowed"}
	case reference.Caught:
		return []string{title, "", "  the ship is", "  caught"}
	default:
		return column(title, s.After)
	}
}

func column(title string, b sevenseas.Board) []string {
	grid := render.NewGrid(b, sevenseas.Turn{})
	return append([]string{title}, grid.Lines(" ", render.Glyph.String)...)
}

func route(b sevenseas.Board, plan sevenseas.Plan) (cells []sevenseas.Cell) {
	ship, _ := b.Ship()
	for _, m := range plan {
		ship = ship.Step(m)
		cells = append(cells, ship)
	}
	return cells
}
