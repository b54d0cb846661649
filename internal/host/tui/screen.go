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

// The number pad sends digits with Num Lock on, and arrows and the like without.
func binding(key string) game.Command {
	switch strings.ToLower(key) {
	case "w", "8", "up":
		return game.Move(sevenseas.N)
	case "e", "9", "pgup":
		return game.Move(sevenseas.NE)
	case "d", "6", "right":
		return game.Move(sevenseas.E)
	case "c", "3", "pgdown":
		return game.Move(sevenseas.SE)
	case "x", "2", "down":
		return game.Move(sevenseas.S)
	case "z", "1", "end":
		return game.Move(sevenseas.SW)
	case "a", "4", "left":
		return game.Move(sevenseas.W)
	case "q", "7", "home":
		return game.Move(sevenseas.NW)
	case "s", "5", "begin":
		return game.Stay
	case "u", "backspace":
		return game.Undo
	case "y":
		return game.Redo
	case "r":
		return game.Restart
	case "n":
		return game.Next
	case "p":
		return game.Previous
	case "h", "?":
		return game.Hint(func(m sevenseas.Move) string {
			return fmt.Sprintf("press %c to sail %s", letterKeys[m], render.Direction(m))
		})
	}
	return nil
}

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
		case binding(key) != nil && s.fits():
			s.reply = binding(key)(s.game)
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
		return strings.Join(render.Wrap(fmt.Sprintf("Enlarge to %dx%d, or press Esc to quit.", minWidth, minHeight), s.width), "\n")
	}
	g := s.game
	grid := render.NewGrid(g.Now(), g.Last())
	ship, _ := g.Now().Ship()
	_, fatal := g.Options()
	for _, m := range fatal {
		grid.Set(ship.Step(m), render.Danger)
	}

	bold := lipgloss.NewStyle().Bold(true)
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

// paint uses the terminal's own palette, which suits its background.
func paint(g render.Glyph) string {
	style := lipgloss.NewStyle().Bold(true)
	switch g {
	case render.Sea:
		style = lipgloss.NewStyle().Faint(true)
	case render.Ship:
		style = style.Foreground(lipgloss.Cyan)
	case render.Enemy, render.Caught:
		style = style.Foreground(lipgloss.Red)
	case render.Sank, render.Wreck:
		style = style.Foreground(lipgloss.Yellow)
	case render.Danger:
		style = style.Foreground(lipgloss.Magenta)
	case render.Rock:
	}
	return style.Render(g.String())
}
