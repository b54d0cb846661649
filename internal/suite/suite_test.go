package suite

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/fault"
	"github.com/sevenseas/sevenseas/internal/gen"
	"github.com/sevenseas/sevenseas/internal/judge"
)

var cases = sync.OnceValue(func() []Case { return Cases(0) })

func named(t *testing.T, name string) []sevenseas.Board {
	t.Helper()
	i := slices.IndexFunc(cases(), func(c Case) bool { return c.Name == name })
	if i < 0 {
		t.Fatalf("there is no case %s", name)
	}
	return cases()[i].Boards
}

func TestFilesAreValidDistinctAndAnsweredAsByTheReference(t *testing.T) {
	seen := map[string]bool{}
	for pair := range slices.Chunk(Files(OJ, 5), 2) {
		in, out := pair[0], pair[1]
		if _, err := judge.Validate(strings.NewReader(in.Text)); err != nil || seen[in.Text] {
			t.Errorf("%s: repeated %v, %v", in.Path, seen[in.Text], err)
		}
		seen[in.Text] = true
		var want strings.Builder
		for b, err := range sevenseas.Boards(strings.NewReader(in.Text)) {
			if err != nil {
				t.Fatal(err)
			}
			want.WriteString(judge.Line(fault.Model{}.Wins(b)) + "\n")
		}
		if out.Text != want.String() {
			t.Errorf("%s is not the reference's answer", out.Path)
		}
	}
}

// A later release may add files after these, and changes none of them.
func TestSeedsKeepTheirFiles(t *testing.T) {
	const released = 37
	for seed, want := range map[gen.Seed]string{0: "f3db601137f930c4", 5: "860ce40a34c4aec4"} {
		sum := sha256.New()
		for _, f := range Files(OJ, seed)[:2*released] {
			fmt.Fprint(sum, f.Path, f.Text)
		}
		if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != want {
			t.Errorf("seed %d: sum %s, want %s", seed, got, want)
		}
	}
}

func TestFourWrecksLeavesFour(t *testing.T) {
	for _, start := range named(t, "four-wrecks") {
		b := start
		for _, m := range b.Solve().Plan {
			turn, _ := b.Play(m)
			b = turn.After
		}
		if wrecks := slices.Collect(b.Cells(sevenseas.Wreck)); len(wrecks) != 4 {
			t.Errorf("the plan leaves wrecks at %v on\n%v", wrecks, start)
		}
	}
}

func TestTheSuiteTellsEveryGameFromEveryOther(t *testing.T) {
	games := append(fault.All(), &fault.Fault{ID: "none", Forms: []fault.Form{func(*fault.Model) {}}})
	verdicts := make([][]bool, len(games))
	for i, g := range games {
		for _, c := range cases() {
			for _, b := range c.Boards[:min(len(c.Boards), 40)] {
				verdicts[i] = append(verdicts[i], g.Plainest().Wins(b))
			}
		}
		for j, other := range games[:i] {
			if slices.Equal(verdicts[i], verdicts[j]) {
				t.Errorf("%s %+v and %s %+v get the same answers", g.ID, g.Advice, other.ID, other.Advice)
			}
		}
	}
}

func TestEachMisreadingsFileCatchesIt(t *testing.T) {
	for _, g := range fault.All() {
		name := "misread-" + string(g.ID)
		if g.ID == fault.LowLimit {
			name = "par-7"
		}
		for _, b := range named(t, name) {
			if g.Plainest().Wins(b) == b.Winnable() {
				t.Errorf("%s gets this board of %s right:\n%v", g.ID, name, b)
			}
		}
	}
}

func TestEachTrapsFileCatchesEverySearchWithThatFault(t *testing.T) {
	for name, traps := range map[string][]fault.Form{
		"trap-memory-without-enemies": fault.Forgetful(),
		"trap-memory-weak-hash":       fault.Careless(),
		"trap-dead-end-stops-search":  fault.Quitters(),
	} {
		for i, form := range traps {
			trap := fault.Model{}.With(form)
			if slices.ContainsFunc(Sample(), func(b sevenseas.Board) bool { return trap.Wins(b) != b.Winnable() }) {
				t.Errorf("%s: search %d fails the sample, so it is no trap", name, i)
			}
			if !slices.ContainsFunc(named(t, name), func(b sevenseas.Board) bool { return trap.Wins(b) != b.Winnable() }) {
				t.Errorf("%s misses search %d", name, i)
			}
		}
	}
}

func TestMirrored(t *testing.T) {
	var ships []string
	for _, b := range mirrored(Sample()[:1]) {
		ship, _ := b.Ship()
		ships = append(ships, ship.String())
	}
	if want := []string{"c7", "f7", "c3", "f3"}; !slices.Equal(ships, want) {
		t.Errorf("ships at %v, want %v", ships, want)
	}
}

func BenchmarkRecipes(b *testing.B) {
	for _, r := range recipes() {
		b.Run(r.name, func(b *testing.B) {
			for b.Loop() {
				r.make(0)
			}
		})
	}
}
