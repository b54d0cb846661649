package fault

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// So whatever a model gets wrong is down to its faults.
func TestAModelWithNoFaultIsRight(t *testing.T) {
	for i, form := range inEveryOrder(eitherWay, func(*Model) {}) {
		for n := range 500 {
			b := gen.Seed(i).Cramped(n)
			s := reference.StateOf(b)
			got, want := Model{}.With(form).Solve(s), reference.Solve(s)
			if got.Win != want.Win || i == 0 && !slices.Equal(got.Plan, want.Plan) {
				t.Fatalf("search %d gives %v, want %v, on\n%v", i, got, want, b)
			}
		}
	}
}

func TestAPlanThatIsTakenMeansAWin(t *testing.T) {
	taken := 0
	for i, f := range All() {
		for n := range 200 {
			b, m := gen.Seed(i).Cramped(n), Model{}.With(f.Forms[n%len(f.Forms)])
			if m.Takes(reference.StateOf(b), b.Solve().Plan) {
				taken++
				if !m.Wins(b) {
					t.Fatalf("%s takes the plan, and finds no win, want one, on\n%v", f.Advice, b)
				}
			}
		}
	}
	if taken == 0 {
		t.Error("no plan was taken")
	}
}

func TestAModelWithinAnotherLosesWhatThatLoses(t *testing.T) {
	within := 0
	others := []Model{{}}
	for _, id := range []ID{"stay", "ram", "wrap", "one-at-a-time", "walled-in-wins"} {
		others = append(others, First(id).Plainest())
	}
	for i, other := range others {
		for _, f := range All() {
			for n, form := range f.Forms {
				m := other.With(form)
				for try := 0; try < 1+40/len(f.Forms) && m.Within(&other); try++ {
					if b := gen.Seed(i).Cramped(100*n + try); m.Wins(b) && !other.Wins(b) {
						t.Fatalf("%s wins, want a loss as for the wider model, on\n%v", f.Advice, b)
					}
					within++
				}
			}
		}
	}
	if within == 0 {
		t.Error("no model is within another")
	}
}
