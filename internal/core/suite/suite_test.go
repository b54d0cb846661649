package suite

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/reference"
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
			t.Errorf("%s: repeated %v, error %v; want a new, valid file", in.Path, seen[in.Text], err)
		}
		seen[in.Text] = true
		var want strings.Builder
		for b, err := range sevenseas.Boards(strings.NewReader(in.Text)) {
			if err != nil {
				t.Fatal(err)
			}
			want.WriteString(judge.Line(reference.Solve(reference.StateOf(b)).Win) + "\n")
		}
		if out.Text != want.String() {
			t.Errorf("%s: got %.200q, want %.200q", out.Path, out.Text, want.String())
		}
	}
}

// testdata/released.txt has each file of a package, and its sums for two seeds.
// A later release may only add files.
func TestSeedsKeepTheirFiles(t *testing.T) {
	released, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	sums := map[string]string{}
	for _, seed := range []gen.Seed{0, 5} {
		for _, f := range Files(Package, seed) {
			released := strings.TrimSuffix(f.Text, "uuid: "+uuid(seed)+"\n") // That line was added to problem.yaml.
			sums[f.Path] += fmt.Sprintf(" %.6x", sha256.Sum256([]byte(released)))
		}
	}
	for line := range strings.Lines(string(released)) {
		if path := strings.Fields(line)[0]; path+sums[path]+"\n" != line {
			t.Errorf("got%s, want %s", sums[path], line)
		}
	}
}

func TestTheOJLayoutKeepsItsNames(t *testing.T) {
	files := Files(OJ, 0)
	first, last := files[0].Path, files[2*46-1].Path
	if first != "test/01-sample.in" || last != "test/46-fault-dead-end-stops.out" {
		t.Errorf("got %s and %s, want 01-sample.in and 46-fault-dead-end-stops.out in test/", first, last)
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
			t.Errorf("the plan leaves wrecks at %v, want four, on\n%v", wrecks, start)
		}
	}
}

func TestEachFaultsFileCatchesEveryFormOfIt(t *testing.T) {
	for _, f := range fault.All() {
		i := slices.IndexFunc(cases(), func(c Case) bool {
			return strings.HasSuffix(c.Name, "-"+f.Name()) || strings.HasSuffix(c.Name, "-"+string(f.ID)) ||
				f.ID == "low-limit" && c.Name == "par-7"
		})
		if f.ID == "" {
			continue
		} else if i < 0 {
			t.Fatalf("%s has no file", f.ID)
		}
		for n, form := range f.Forms {
			if !catches(cases()[i].Boards, form) {
				t.Errorf("%s misses form %d of %s", cases()[i].Name, n, f.Name())
			}
		}
	}
}

func TestTheSuiteCatchesEveryLookalike(t *testing.T) {
	for _, f := range fault.All() {
		for n, form := range f.Forms {
			if f.ID == "" && !slices.ContainsFunc(cases(), func(c Case) bool { return catches(c.Boards, form) }) {
				t.Errorf("form %d passes: %s", n, f.Advice)
			}
		}
	}
}

func catches(boards []sevenseas.Board, form fault.Form) bool {
	return slices.ContainsFunc(boards, func(b sevenseas.Board) bool {
		return fault.Model{}.With(form).Wins(b) != b.Winnable()
	})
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
