package fault

import (
	"testing"

	"github.com/sevenseas/sevenseas/internal/gen"
)

// So whatever a search gets wrong is down to its fault.
func TestASearchWithNoFaultIsRight(t *testing.T) {
	for i, form := range inEveryOrder(Search{}) {
		for n := range 1000 {
			if b := gen.Seed(i).Cramped(n); (Model{}).With(form).Wins(b) != b.Winnable() {
				t.Fatalf("search %d is wrong on\n%v", i, b)
			}
		}
	}
}
