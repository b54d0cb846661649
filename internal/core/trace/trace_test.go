package trace

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// A printer prints one turn of a search. The board before it has a ship.
type printer func(before sevenseas.Board, t sevenseas.Turn) string

func after(edit func(string) string) printer {
	return func(_ sevenseas.Board, t sevenseas.Turn) string { return edit(t.After.String()) }
}

func eachRow(format func(i int, row string) string) printer {
	return after(func(text string) (rows string) {
		for i, row := range strings.Fields(text) {
			rows = fmt.Sprint(rows, format(i, row))
		}
		return rows + "\n"
	})
}

var styles = map[string]printer{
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
}

// These print at other moments than the one that counts.
var midTurn = map[string]printer{
	"before the enemies": func(b sevenseas.Board, t sevenseas.Turn) string {
		b, _ = b.With(t.To, sevenseas.Ship)
		return b.String()
	},
	"before and after": func(b sevenseas.Board, t sevenseas.Turn) string {
		b, _ = b.With(t.To, sevenseas.Ship)
		return b.String() + "\n" + t.After.String() + "\n"
	},
	"before they sink": unsunk,
	"before and after they sink": func(b sevenseas.Board, t sevenseas.Turn) string {
		return unsunk(b, t) + t.After.String()
	},
}

func unsunk(_ sevenseas.Board, t sevenseas.Turn) string {
	text := []byte(t.After.String())
	for _, e := range t.Enemies {
		text[e.To.Row*(sevenseas.Cols+1)+e.To.Col] = 'E'
	}
	return string(text)
}

// search prints every turn but those that skip refuses.
func search(b sevenseas.Board, s printer, skip func(sevenseas.Turn) bool) string {
	var text strings.Builder
	seen := map[sevenseas.Board]bool{}
	for queue := []sevenseas.Board{b}; len(queue) > 0; {
		var next []sevenseas.Board
		for _, from := range queue {
			for t := range from.Turns() {
				if !skip(t) && !seen[t.After] {
					seen[t.After] = true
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
			got := Of(b, search(b, s, func(t sevenseas.Turn) bool { return t.Caught }), false)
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

// statesOf returns each state that the model's rules reach from b, and the first that the true rules do not.
// If no state has a wreck, they may be kept elsewhere, so the true states count without theirs too.
func statesOf(m fault.Model, b sevenseas.Board) (all []string, firstWrong string) {
	all = reached(m, b)
	withoutWrecks := func(state string) string {
		text := []byte(state)
		for i := range text {
			if text[i] == '#' && all[0][i] != '#' {
				text[i] = '.'
			}
		}
		return string(text)
	}
	showsWrecks := slices.ContainsFunc(all, func(state string) bool { return state != withoutWrecks(state) })
	isTrue := map[string]bool{}
	for _, state := range reached(fault.Model{}, b) {
		isTrue[state] = true
		if !showsWrecks {
			isTrue[withoutWrecks(state)] = true
		}
	}
	if i := slices.IndexFunc(all, func(state string) bool { return !isTrue[state] }); i >= 0 {
		firstWrong = all[i]
	}
	return all, firstWrong
}

// reached prints the states of a breadth-first search with the model's rules.
func reached(m fault.Model, b sevenseas.Board) (texts []string) {
	seen := map[reference.State]bool{}
	for queue := []reference.State{reference.StateOf(b)}; len(queue) > 0 && len(texts) < 3000; queue = queue[1:] {
		s := queue[0]
		texts = append(texts, drawn(s))
		for move := range fault.Stay + 1 {
			if next, outcome := m.Play(s, move); outcome == reference.Alive && !s.Won() && !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return texts
}

func drawn(s reference.State) (text string) {
	for row := range int8(sevenseas.Rows) {
		for col := range int8(sevenseas.Cols) {
			switch c := (reference.Cell{Row: row, Col: col}); {
			case c == s.Ship:
				text += "S"
			case s.Enemies.Count(c) > 0:
				text += "E"
			case s.Hazard(c):
				text += "#"
			default:
				text += "."
			}
		}
		text += "\n"
	}
	return text
}

// A fault of the search alone prints only true states here, so it must show no impossible one.
func TestEachListedFaultShowsInItsPrintedStates(t *testing.T) {
	for _, f := range fault.All() {
		if f.ID == "" {
			continue
		}
		model := f.Plainest()
		for i := 0; i < 6; i += 2 {
			b := f.Pairs()[i]
			all, firstWrong := statesOf(model, b)
			found := Of(b, strings.Join(all, "\n"), b.Winnable()).Anomaly
			switch shown := found != nil && !found.Missing; {
			case shown != (firstWrong != ""):
				t.Errorf("%s: got %+v, want the impossible state %q, on\n%v", f.Name(), found, firstWrong, b)
			case shown && found.Printed != firstWrong:
				t.Errorf("%s: got\n%s\nwant the first impossible state\n%s", f.Name(), found.Printed, firstWrong)
			}
		}
	}
}

func TestAStateFromEarlierInATurnIsToldAsThat(t *testing.T) {
	b := sample(t)
	for name, s := range midTurn {
		got := Of(b, search(b, s, func(t sevenseas.Turn) bool { return t.Caught }), false).Anomaly
		if got == nil || !got.IsMidTurn || got.Plan.String() != "N" {
			t.Errorf("%s: got %+v, want a state from the middle of the turn N", name, got)
		}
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
		if got := Of(b, text, true); got.States > 0 || got.Anomaly != nil {
			t.Errorf("%q gives %+v, want no state", text, got)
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
