package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/game"
	"github.com/sevenseas/sevenseas/internal/gen"
)

func start(t *testing.T, b sevenseas.Board) screen {
	t.Helper()
	g, _ := game.New(game.Stack([]sevenseas.Board{b}, 0))
	return screen{game: g, width: 80, height: 24}
}

func press(s screen, key rune) screen {
	next, _ := s.Update(tea.KeyPressMsg{Code: key})
	return next.(screen)
}

func TestEachLayoutOfKeysMoves(t *testing.T) {
	b, _ := sevenseas.NewBoard(sevenseas.Cell{Row: 4, Col: 4}, []sevenseas.Cell{{}}, nil)
	for _, layout := range [][]rune{
		[]rune("wedcxzaq"), []rune("89632147"),
		{tea.KeyUp, tea.KeyPgUp, tea.KeyRight, tea.KeyPgDown, tea.KeyDown, tea.KeyEnd, tea.KeyLeft, tea.KeyHome},
		{tea.KeyKp8, tea.KeyKp9, tea.KeyKp6, tea.KeyKp3, tea.KeyKp2, tea.KeyKp1, tea.KeyKp4, tea.KeyKp7},
	} {
		for m := range sevenseas.Moves() {
			if g := press(start(t, b), layout[m]).game; g.Played() != 1 || g.Last().Move != m {
				t.Errorf("%v does not move %v", tea.Key{Code: layout[m]}, m)
			}
		}
	}
}

func TestNothingIsCutOffAt80By24(t *testing.T) {
	for n := range 200 {
		s := start(t, gen.Seed(31).Board(gen.Density{Enemies: gen.Crowded.Enemies, Rocks: gen.Rocky.Rocks}, n))
		for _, m := range s.game.Now().Solve().Plan {
			s = press(press(s, rune("wedcxzaq"[m])), 'h')
			tall := s
			tall.height = 100
			if view := s.draw(); view != tall.draw() || !strings.Contains(view, "Hint") {
				t.Fatalf("cut off:\n%s", tall.draw())
			}
		}
	}
}

func TestAnySizeIsRespected(t *testing.T) {
	s := start(t, gen.Seed(31).Varied(0))
	for width := 10; width < 100; width += 7 {
		for height := 6; height < 30; height += 3 {
			resized, _ := s.Update(tea.WindowSizeMsg{Width: width, Height: height})
			if w, h := lipgloss.Size(resized.View().Content); w > width || h > height {
				t.Errorf("%dx%d on a screen of %dx%d", w, h, width, height)
			}
		}
	}
}
