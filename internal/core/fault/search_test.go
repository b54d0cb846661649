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
				if taken++; !m.Wins(b) {
					t.Fatalf("%s takes the plan, and finds no win on\n%v", f.Advice, b)
				}
			}
		}
	}
	if taken == 0 {
		t.Error("no plan was taken")
	}
}
