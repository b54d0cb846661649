// Package tui has the game's two front ends for a terminal: full-screen, and line by line.
package tui

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

const plainHelp = "Type one a line: a move (N NE E SE S SW W NW), " +
	"undo, redo, hint, restart, next, previous, board or quit."

const introduction = game.Goal + " " + game.Rules + "\n" + plainHelp

var words = map[string]game.Command{
	"undo":     game.Undo,
	"redo":     game.Redo,
	"restart":  game.Restart,
	"next":     game.Next,
	"previous": game.Previous,
	"stay":     game.Stay,
	"hint":     game.Hint(func(m sevenseas.Move) string { return "move " + m.String() }),
	"board":    drawing,
	"help":     func(*game.Game) string { return introduction },
}

// Plain plays a line at a time, until "quit" or the end of the input. It says
// everything in words, for screen readers and for scripts.
func Plain(g *game.Game, in io.Reader, out io.Writer) error {
	lines := bufio.NewReader(in)
	for reply := introduction + "\n" + situation(g); ; {
		if _, err := fmt.Fprint(out, reply, "\n\n"); err != nil {
			return err
		}
		word, err := readWord(lines)
		if err == io.EOF || strings.EqualFold(word, "quit") {
			return nil
		} else if err != nil {
			return fmt.Errorf("cannot read a command: %w", err)
		}
		reply = lookUp(word)(g)
		if reply == "" {
			reply = situation(g)
		}
	}
}

// readWord returns the next line that is not blank, or the start of a long one.
func readWord(lines *bufio.Reader) (word string, err error) {
	for word == "" && err == nil {
		var (
			line []byte
			more bool
		)
		line, more, err = lines.ReadLine()
		word = strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff"))
		for more {
			_, more, _ = lines.ReadLine() // an error comes again with the next line
		}
	}
	return word, err
}

func lookUp(word string) game.Command {
	if m, ok := sevenseas.ParseMove(word); ok {
		return game.Move(m)
	}
	if c, ok := words[strings.ToLower(word)]; ok {
		return c
	}
	return func(*game.Game) string { return fmt.Sprintf("Unknown word %.40q. %s", word, plainHelp) }
}

func situation(g *game.Game) string {
	heading := g.Name + ": " + g.Score() + "."
	lines := slices.Concat([]string{heading}, g.Events(), g.Result(), []string{render.Positions(g.Now())})
	safe, fatal := g.Options()
	if len(safe) > 0 {
		lines = append(lines, "Safe for this turn: "+render.List(safe)+".")
	}
	if len(fatal) > 0 {
		lines = append(lines, "You would be caught after: "+render.List(fatal)+".")
	}
	return strings.Join(lines, "\n")
}

func drawing(g *game.Game) string {
	grid := render.NewGrid(g.Now(), sevenseas.Turn{})
	return strings.Join(grid.Lines(" ", render.Glyph.String), "\n")
}
