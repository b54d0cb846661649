package tui

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/game"
	"github.com/sevenseas/sevenseas/internal/render"
)

const plainHelp = "Type one a line: a move (N NE E SE S SW W NW), undo, redo, hint, restart, next, board or quit."

var words = map[string]command{
	"undo": undo, "redo": redo, "hint": hint, "restart": restart, "next": next, "stay": stay,
	"board": drawing, "help": func(*game.Game) string { return plainHelp },
}

// Plain plays a line at a time, until "quit" or the end of the input. It says
// everything in words, for screen readers and for scripts.
func Plain(g *game.Game, in io.Reader, out io.Writer) error {
	lines := bufio.NewScanner(in)
	for reply := plainHelp + "\n" + situation(g); ; {
		if _, err := fmt.Fprint(out, reply, "\n\n"); err != nil {
			return err
		}
		word := ""
		for word == "" && lines.Scan() {
			word = strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
		}
		if err := lines.Err(); err != nil {
			return fmt.Errorf("cannot read a command: %w", err)
		}
		if word == "" || strings.EqualFold(word, "quit") {
			return nil
		}
		if reply = lookUp(word)(g); reply == "" {
			reply = situation(g)
		}
	}
}

func lookUp(word string) command {
	if m, ok := sevenseas.ParseMove(word); ok {
		return move(m)
	}
	if c, ok := words[strings.ToLower(word)]; ok {
		return c
	}
	return func(*game.Game) string { return fmt.Sprintf("Unknown word %.40q. %s", word, plainHelp) }
}

func situation(g *game.Game) string {
	lines := append([]string{g.Name + ": " + score(g) + "."}, news(g)...)
	if g.Played() == 0 {
		lines = append(lines, drawing(g))
	}
	lines = append(lines, render.Positions(g.Now()))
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
