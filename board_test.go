package sevenseas_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// forGames visits the boards of random games to their ends, and fails unless they end in every way.
func forGames(t *testing.T, visit func(sevenseas.Board)) {
	t.Helper()
	met := map[sevenseas.Status]bool{}
	for n := range 2000 {
		for b, dice := gen.Seed(8).Cramped(n), gen.Seed(9).Dice(n); ; {
			visit(b)
			met[b.Status()] = true
			turns := slices.Collect(b.Turns())
			if len(turns) == 0 {
				break
			}
			b = turns[dice.Roll(0, len(turns)-1)].After
		}
	}
	if len(met) != 4 {
		t.Errorf("met only %v", met)
	}
}

func TestTurnsAndStatusFollowFromPlay(t *testing.T) {
	forGames(t, func(b sevenseas.Board) {
		var legal []sevenseas.Turn
		want := sevenseas.Trapped
		for m := range sevenseas.Moves() {
			if turn, err := b.Play(m); err == nil {
				legal, want = append(legal, turn), sevenseas.InPlay
			}
		}
		if _, afloat := b.Ship(); !afloat {
			want = sevenseas.Caught
		} else if b.Won() {
			want = sevenseas.Won
		}
		if got := slices.Collect(b.Turns()); !reflect.DeepEqual(got, legal) || b.Status() != want {
			t.Fatalf("%v with turns %v, want %v with %v:\n%v", b.Status(), got, want, legal, b)
		}
	})
}

func TestAnyBoardSurvivesJSONAndTheReference(t *testing.T) {
	forGames(t, func(b sevenseas.Board) {
		var got map[sevenseas.Board]sevenseas.Board // a key goes as text
		text, err := json.Marshal(map[sevenseas.Board]sevenseas.Board{b: b})
		err = errors.Join(err, json.Unmarshal(text, &got))
		if err != nil || got[b] != b {
			t.Fatalf("%s reads back as %v: %v", text, got, err)
		}
		if b.Status() != sevenseas.Caught && new(reference.StateOf(b)).Board() != b {
			t.Fatalf("the reference changes\n%v", b)
		}
	})
}

func TestBadTextIsRefusedAndChangesNothing(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "line 1: a board has 9 rows, not 0",
		firstSample + " ........": "line 10: a board has 9 rows, not 10",
		firstSample + ".":         "line 9: a row has 8 cells, and no more",
		firstSample[2:]:           "line 1: a row has 8 cells, not 7",
		strings.Replace(firstSample, "#", "é", 1): "line 2: 'é' at d2 is none of .SE#%",
		strings.Replace(firstSample, "#", "S", 1): "line 7: a second ship at c7",
		strings.Replace(firstSample, ".", "E", 8): "line 3: the enemy at d3 is past the limit of 9",
	} {
		b := mustParse(firstSample)
		if err := b.UnmarshalText([]byte(text)); err == nil || err.Error() != want || b != mustParse(firstSample) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	for _, text := range []string{`{"Ship":1}`, `7`, `[]`, `"S"`} {
		if json.Unmarshal([]byte(text), new(sevenseas.Board)) == nil {
			t.Errorf("%s passed as a board", text)
		}
	}
}

func FuzzUnmarshalText(f *testing.F) {
	f.Add(strings.Replace(firstSample, "#", "%", 1))
	f.Fuzz(func(t *testing.T, text string) {
		var b sevenseas.Board
		if b.UnmarshalText([]byte(text)) != nil {
			return
		}
		if again, _ := b.MarshalText(); !slices.Equal(strings.Fields(string(again)), strings.Fields(text)) {
			t.Errorf("%q is written back as %q", text, again)
		}
	})
}

func FuzzParsePlan(f *testing.F) {
	f.Add("n, SW\te")
	f.Fuzz(func(t *testing.T, text string) {
		plan, _ := sevenseas.ParsePlan(text)
		if again, err := sevenseas.ParsePlan(plan.String()); !slices.Equal(again, plan) || err != nil {
			t.Errorf("%v reads back as %v: %v", plan, again, err)
		}
	})
}

func TestWithChangesOneCell(t *testing.T) {
	start := mustParse(firstSample)
	ship, _ := start.Ship()
	for c := range (sevenseas.Board{}).Cells(sevenseas.Sea) {
		for p := range sevenseas.Wreck + 1 {
			want := []byte(start.String())
			if p == sevenseas.Ship {
				want[ship.Row*9+ship.Col] = '.'
			}
			want[c.Row*9+c.Col] = ".SE#%"[p]
			b, err := start.With(c, p)
			if got, _ := b.MarshalText(); err != nil || !slices.Equal(got, want) {
				t.Fatalf("the %v at %v gives %v:\n%s", p, c, err, got)
			}
		}
	}
	if b, err := start.With(ship, sevenseas.Wreck+1); err == nil || b != start {
		t.Error("what is no piece passed as one")
	}
}

func TestCellsAreParsedAsPrinted(t *testing.T) {
	for c := range (sevenseas.Board{}).Cells(sevenseas.Sea) {
		if got, ok := sevenseas.ParseCell(strings.ToUpper(c.String())); got != c || !ok {
			t.Errorf("%v reads back as %v", c, got)
		}
	}
	for _, name := range []string{"", "a0", "i1", "a10", "1a"} {
		if c, ok := sevenseas.ParseCell(name); ok {
			t.Errorf("%q passed as %v", name, c)
		}
	}
}
