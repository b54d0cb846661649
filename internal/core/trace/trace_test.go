package trace

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
)

// A style prints one turn of a search. The board before it has a ship.
type style func(before sevenseas.Board, t sevenseas.Turn) string

func after(edit func(string) string) style {
	return func(_ sevenseas.Board, t sevenseas.Turn) string { return edit(t.After.String()) }
}

func eachRow(format func(i int, row string) string) style {
	return after(func(text string) (rows string) {
		for i, row := range strings.Fields(text) {
			rows = fmt.Sprint(rows, format(i, row))
		}
		return rows + "\n"
	})
}

var styles = map[string]style{
	"rocks for wrecks": after(strings.NewReplacer("%", "#").Replace),
	"own sign":         after(strings.NewReplacer("%", "W", "S", "@").Replace),
	"no ship":          after(strings.NewReplacer("S", ".").Replace),
	"no wrecks":        after(strings.NewReplacer("%", ".").Replace),
	"counters": after(func(text string) string {
		return "depth 3, queue 12345678\n" + text + "--------------\n"
	}),
	"one line": after(func(text string) string {
		return "visit " + strings.ReplaceAll(text, "\n", "") + " d=2\n"
	}),
	"lists": eachRow(func(_ int, row string) string {
		return "['" + strings.Join(strings.Split(row, ""), "', '") + "']\n"
	}),
	"numbered": eachRow(func(i int, row string) string {
		return fmt.Sprintln(i, strings.Join(strings.Split(row, ""), " "))
	}),
	"before the enemies": func(b sevenseas.Board, t sevenseas.Turn) string {
		b, _ = b.With(t.To, sevenseas.Ship)
		return b.String()
	},
}

// search prints every turn but those that skip refuses.
func search(b sevenseas.Board, s style, skip func(sevenseas.Turn) bool) string {
	var text strings.Builder
	for queue := []sevenseas.Board{b}; len(queue) > 0; {
		var next []sevenseas.Board
		for _, from := range queue {
			for t := range from.Turns() {
				if !skip(t) && !slices.Contains(next, t.After) {
					text.WriteString(s(from, t))
					next = append(next, t.After)
				}
			}
		}
		queue = next
	}
	return text.String()
}

func TestARightProgramsStatesShowNothing(t *testing.T) {
	for name, s := range styles {
		understood := 0
		for n := range 60 {
			b := gen.Seed(1).Tiny(n)
			got := Of(b, search(b, s, func(sevenseas.Turn) bool { return false }), false)
			understood += got.States
			if got.Anomaly != nil {
				t.Fatalf("%s: got %+v, want no anomaly, on\n%v", name, got.Anomaly, b)
			}
		}
		if understood < 500 {
			t.Errorf("%s: only %d states are understood, want 500 or more", name, understood)
		}
	}
}

// It is won by N N.
func sample(t *testing.T) (b sevenseas.Board) {
	t.Helper()
	const rows = "........\n.E.#....\n...E....\n..#.....\n........\n........\n..S.....\n........\n........\n"
	if err := b.UnmarshalText([]byte(rows)); err != nil {
		t.Fatal(err)
	}
	return b
}

func TestAnImpossibleStateIsSetBesideTheNearest(t *testing.T) {
	b := sample(t)
	turn, _ := b.Play(sevenseas.N)
	lost := sevenseas.Cell{Row: 1, Col: 3}
	for name, s := range styles {
		if name == "before the enemies" {
			continue
		}
		wrong := turn
		wrong.After = gen.Without(turn.After, lost)
		f := Of(b, s(b, turn)+s(b, wrong), false).Anomaly
		if f == nil || f.Number != 2 || !slices.Equal(f.Differ, []sevenseas.Cell{lost}) ||
			!strings.Contains(s(b, wrong), f.Printed) {
			t.Errorf("%s: got %+v, want state 2 as it was printed, differing at %v", name, f, lost)
		}
	}
}

func TestAMissedWinShowsTheFirstStateThatNeverComes(t *testing.T) {
	b := sample(t)
	text := search(b, styles["rocks for wrecks"], func(t sevenseas.Turn) bool { return t.After.Won() })
	if f := Of(b, text, true).Anomaly; f == nil || !f.Missing || f.Plan.String() != "N N" {
		t.Errorf("got %+v, want the state after N N to be missing", f)
	}
}

func TestWhatIsNotUnderstoodIsNoEvidence(t *testing.T) {
	b := sample(t)
	rows := strings.SplitAfter(b.String(), "\n")
	slices.Reverse(rows)
	for _, text := range []string{
		"ship (6, 2)\n",
		strings.Join(rows, ""),
		strings.Repeat("........\n", 9),
		strings.ReplaceAll(b.String(), ".", "~"),
	} {
		if got := Of(b, text, true); got != (Trace{}) {
			t.Errorf("%q gives %+v, want an empty trace", text, got)
		}
	}
}

func FuzzOf(f *testing.F) {
	b := gen.Seed(1).Tiny(3)
	f.Add(b.String() + strings.Replace(b.String(), ".", "é", 1))
	f.Fuzz(func(t *testing.T, text string) {
		found := Of(b, text, b.Winnable()).Anomaly
		if found != nil && !found.Missing && (found.Differ == nil || !strings.Contains(text, found.Printed)) {
			t.Errorf("got %+v, want a state from the text, with cells that differ", found)
		}
	})
}
