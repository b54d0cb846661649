package tui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// Screen plays on the whole terminal, and restores it however the game ends.
func Screen(g *game.Game) error {
	_, err := tea.NewProgram(screen{game: g, width: 80, height: 24}).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

type screen struct {
	game          *game.Game
	reply         string // to the last key
	width, height int
}

// bindings has each key's command. The number pad sends digits with Num Lock on, and arrows and the like without.
var bindings = map[string]game.Command{
	"w": game.Move(sevenseas.N), "8": game.Move(sevenseas.N), "up": game.Move(sevenseas.N),
	"e": game.Move(sevenseas.NE), "9": game.Move(sevenseas.NE), "pgup": game.Move(sevenseas.NE),
	"d": game.Move(sevenseas.E), "6": game.Move(sevenseas.E), "right": game.Move(sevenseas.E),
	"c": game.Move(sevenseas.SE), "3": game.Move(sevenseas.SE), "pgdown": game.Move(sevenseas.SE),
	"x": game.Move(sevenseas.S), "2": game.Move(sevenseas.S), "down": game.Move(sevenseas.S),
	"z": game.Move(sevenseas.SW), "1": game.Move(sevenseas.SW), "end": game.Move(sevenseas.SW),
	"a": game.Move(sevenseas.W), "4": game.Move(sevenseas.W), "left": game.Move(sevenseas.W),
	"q": game.Move(sevenseas.NW), "7": game.Move(sevenseas.NW), "home": game.Move(sevenseas.NW),
	"s": game.Stay, "5": game.Stay, "begin": game.Stay,

	"u": game.Undo, "backspace": game.Undo, "y": game.Redo, "r": game.Restart,
	"n": game.Next, "p": game.Previous,
	"h": hint, "?": hint,
}

var hint = game.Hint(func(m sevenseas.Move) string {
	return fmt.Sprintf("press %c to sail %s", letterKeys[m], render.Direction(m))
})

// letterKeys has the key for each move, in their order.
const letterKeys = "wedcxzaq"

const keys = `Move by letter, pad or arrow:

q w e   7 8 9   Home  ↑  PgUp
a   d   4   6     ←       →
z x c   1 2 3   End   ↓  PgDn

u undo    y redo    r restart
n next board        p previous
h hint              Esc quit`

func (screen) Init() tea.Cmd { return nil }

func (s screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if msg.Width > 0 && msg.Height > 0 {
			s.width, s.height = msg.Width, msg.Height
		}
	case tea.KeyPressMsg:
		switch key := msg.String(); {
		case key == "esc", key == "ctrl+c", key == "ctrl+d":
			return s, tea.Quit
		case key == "ctrl+z":
			return s, tea.Suspend
		case s.fits():
			if command, ok := bindings[strings.ToLower(key)]; ok {
				s.reply = command(s.game)
			}
		}
	}
	return s, nil
}

func (s screen) View() tea.View {
	view := tea.NewView(s.draw())
	view.AltScreen = true
	return view
}

// What the board and the keys take, with a few lines for words.
const minWidth, minHeight, roomyHeight = 60, 17, 22

func (s screen) fits() bool { return s.width >= minWidth && s.height >= minHeight }

func (s screen) draw() string {
	if !s.fits() {
		advice := fmt.Sprintf("Enlarge to %dx%d, or press Esc to quit.", minWidth, minHeight)
		return strings.Join(render.Wrap(advice, s.width), "\n")
	}
	g := s.game
	grid := render.NewGrid(g.Now(), g.Last())
	ship, _ := g.Now().Ship()
	_, fatal := g.Options()
	for _, m := range fatal {
		grid.Set(ship.Step(m), render.Danger)
	}

	heading := []string{bold.Render(g.Name) + ": " + g.Score(), game.Goal}
	board := append(
		[]string{lipgloss.JoinHorizontal(lipgloss.Center, strings.Join(grid.Lines("  ", paint), "\n"), "     ", keys)},
		render.Legend(paint, s.width, grid)...)
	var words []string
	for _, line := range render.Wrap(s.reply, s.width) {
		words = append(words, bold.Render(line))
	}
	paragraphs := append(g.Result(), g.Events()...) // a short screen cuts off the last
	if paragraphs == nil && s.reply == "" {
		paragraphs = []string{game.Rules}
	}
	for _, paragraph := range paragraphs {
		words = append(words, render.Wrap(paragraph, s.width)...)
	}
	var gap []string
	if s.height >= roomyHeight {
		gap = []string{""}
	}
	lines := slices.Concat(heading, gap, board, gap, words)
	return lipgloss.NewStyle().MaxWidth(s.width).MaxHeight(s.height).Render(strings.Join(lines, "\n"))
}

var bold = lipgloss.NewStyle().Bold(true)

// styles use the terminal's own palette, which suits its background.
var styles = map[render.Glyph]lipgloss.Style{
	render.Sea:    lipgloss.NewStyle().Faint(true),
	render.Ship:   bold.Foreground(lipgloss.Cyan),
	render.Enemy:  bold.Foreground(lipgloss.Red),
	render.Rock:   bold,
	render.Wreck:  bold.Foreground(lipgloss.Yellow),
	render.Sank:   bold.Foreground(lipgloss.Yellow),
	render.Caught: bold.Foreground(lipgloss.Red),
	render.Danger: bold.Foreground(lipgloss.Magenta),
}

func paint(g render.Glyph) string { return styles[g].Render(g.String()) }
