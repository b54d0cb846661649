package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

type explain struct {
	board  *int
	moves  sevenseas.Plan
	format format
}

func newExplain() *cobra.Command {
	e := explain{format: asText}
	cmd := &cobra.Command{
		Use:   "explain [FILE]",
		Short: "Show why a board is won or lost",
		Long: `Explain tells the story of each board in FILE or standard input, ending in the
judge's line. A win is its plan, turn by turn. A loss is its cause, how the
first moves fail, and the longest escape. Cells run from a1, top left, to h9.

With --moves it judges your own plan, and exits with 0 if that wins and 1 if not.
--moves and --format svg are for one board.`,
		Example: `  sevenseas explain testdata/sample.in
  sevenseas explain --board 1 --moves "n, s" testdata/sample.in
  sevenseas explain --board 3 --format svg testdata/sample.in > loss.svg`,
		Args: oneFile,
		RunE: withInput(e.run),
	}
	boardFlag(cmd, &e.board, "explain only this board, counting from 1")
	cmd.Flags().Var(parsed{"PLAN", "", func(text string) (err error) {
		e.moves, err = sevenseas.ParsePlan(text)
		return cmp.Or(err, wantIf(e.moves == nil, "at least one move"))
	}}, "moves", `judge these moves, such as "N NE W"`)
	choiceFlag(cmd, &e.format, "format", "how to tell the story", asText, asSVG)
	return cmd
}

func (e *explain) run(in input) error {
	if e.board == nil && (e.moves != nil || e.format == asSVG) {
		return e.tellOnly(in)
	}
	var (
		boards int
		lost   error // kept for last, since a fault in the input outranks it
	)
	for b, err := range sevenseas.Boards(in) {
		if err != nil {
			return err
		}
		boards++
		if e.board != nil && boards != *e.board {
			continue
		}
		if err := e.tell(b, boards); errors.Is(err, answeredNo) {
			lost = err
		} else if err != nil {
			return err
		}
	}
	return cmp.Or(checkBoard(e.board, in, boards), lost)
}

// tellOnly tells of the input's one board.
func (e *explain) tellOnly(in input) error {
	var (
		only   sevenseas.Board
		boards int
	)
	for b, err := range sevenseas.Boards(in) {
		if err != nil {
			return err
		}
		only, boards = b, boards+1
	}
	if boards == 0 {
		return fmt.Errorf("%s has no board", in.name)
	}
	if boards > 1 {
		const message = "--moves and --format svg are for one board, and %s has %d; choose with --board"
		return fmt.Errorf(message, in.name, boards)
	}
	return e.tell(only, 1)
}

// tell returns answeredNo if the user's moves do not win.
func (e *explain) tell(b sevenseas.Board, number int) (err error) {
	var s story.Story
	if e.moves == nil {
		s = story.Tell(b)
	} else {
		s = story.Replay(b, e.moves)
	}

	switch name := fmt.Sprint("Board ", number); {
	case e.format == asSVG:
		err = render.SVG(os.Stdout, name, s)
	case number > 1 && e.board == nil:
		_, err = fmt.Print("\n\n", render.Text(name, s, textWidth()))
	default:
		_, err = fmt.Print(render.Text(name, s, textWidth()))
	}
	if err == nil && s.Review != nil && s.Line.Status != sevenseas.Won {
		return answeredNo
	}
	return err
}

// textWidth returns the terminal's width, or 80 for a file or pipe.
func textWidth() int {
	if width, _, err := term.GetSize(int(os.Stdout.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
}
