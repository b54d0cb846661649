package misread

import (
	"testing"

	"github.com/sevenseas/sevenseas/internal/gen"
)

// So whatever a trap gets wrong is down to its fault.
func TestATrapWithNoFaultIsRight(t *testing.T) {
	for i, trap := range family(Trap{}) {
		for n := range 1000 {
			if b := gen.Seed(i).Cramped(n); trap.Wins(b) != b.Winnable() {
				t.Fatalf("search %d is wrong on\n%v", i, b)
			}
		}
	}
}
