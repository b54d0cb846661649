package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

func start(t *testing.T, b sevenseas.Board) screen {
	t.Helper()
	g, _ := game.New(game.Stack(func(yield func(sevenseas.Board, error) bool) { yield(b, nil) }, 1, 0))
	return screen{game: g, width: 80, height: 24}
}

func press(s screen, key rune) screen {
	next, _ := s.Update(tea.KeyPressMsg{Code: key})
	return next.(screen)
}

func TestEachLayoutOfKeysMoves(t *testing.T) {
	b, _ := sevenseas.NewBoard(sevenseas.Cell{Row: 4, Col: 4}, []sevenseas.Cell{{}}, nil)
	for _, layout := range [][]rune{
		[]rune(letterKeys), []rune("89632147"),
		{tea.KeyUp, tea.KeyPgUp, tea.KeyRight, tea.KeyPgDown, tea.KeyDown, tea.KeyEnd, tea.KeyLeft, tea.KeyHome},
		{tea.KeyKp8, tea.KeyKp9, tea.KeyKp6, tea.KeyKp3, tea.KeyKp2, tea.KeyKp1, tea.KeyKp4, tea.KeyKp7},
	} {
		for m := range sevenseas.Moves() {
			if g := press(start(t, b), layout[m]).game; g.Now() == b || g.Last().Move != m {
				t.Errorf("%v does not move %v", tea.Key{Code: layout[m]}, m)
			}
		}
	}
}

func TestTheOtherKeys(t *testing.T) {
	b, _ := sevenseas.ParseBoard("S.#E.... ........ ........ ........ ........ ........ ........ ........ ........")
	s := start(t, b)
	s.width, s.height = minWidth, minHeight
	for _, step := range []struct {
		key   rune
		shows string
	}{
		{'-', "leaves a wreck."},
		{'s', "must move"},
		{'p', "no board to go back"},
		{'h', "Hint: press d to sail east."},
		{'w', "off the board"},
		{'n', "no more boards"},
		{'d', judge.Win},
		{'u', "0 moves made"},
		{'y', "1 move made"},
		{'r', "0 moves made"},
		{'x', "Nothing sinks"},
		{'s', "you would be caught"},
	} {
		s = press(s, step.key)
		if !strings.Contains(s.draw(), step.shows) {
			t.Fatalf("after %c, no %q in\n%s", step.key, step.shows, s.draw())
		}
	}
	for _, key := range []tea.KeyPressMsg{{Code: tea.KeyEscape}, {Code: 'c', Mod: tea.ModCtrl}} {
		if _, cmd := s.Update(key); cmd == nil || cmd() != (tea.QuitMsg{}) {
			t.Errorf("%v does not quit", key)
		}
	}
	s.width--
	if press(s, 'u').game.Now() == s.game.Board {
		t.Error("a key acts on a board that cannot be seen")
	}
}

func TestALongLineIsAnUnknownWord(t *testing.T) {
	var out strings.Builder
	err := Plain(start(t, gen.Seed(31).Varied(0)).game, strings.NewReader(strings.Repeat("x", 1<<17)+"\nhint"), &out)
	if err != nil || strings.Count(out.String(), "Unknown word") != 1 || !strings.Contains(out.String(), "Hint: ") {
		t.Errorf("%v\n%s", err, out.String())
	}
}

func TestNothingIsCutOffAt80By24(t *testing.T) {
	for n := range 200 {
		s := start(t, gen.Seed(31).Board(draw.Density{Enemies: draw.Crowded.Enemies, Rocks: draw.Rocky.Rocks}, n))
		for _, m := range s.game.Now().Solve().Plan {
			s = press(press(s, rune(letterKeys[m])), 'h')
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

func TestTheWholeLegendFitsTheSmallestScreen(t *testing.T) {
	for n := range 200 {
		s := start(t, gen.Seed(31).Varied(n))
		s.width, s.height = minWidth, minHeight
		for _, m := range s.game.Now().Solve().Plan {
			s = press(s, rune(letterKeys[m]))
			if _, fatal := s.game.Options(); fatal != nil && !strings.Contains(s.draw(), "you would be caught") {
				t.Fatalf("cut off:\n%s", s.draw())
			}
		}
	}
}
