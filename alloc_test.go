// The race detector makes pools drop what they hold.

//go:build !race

package sevenseas_test

import (
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/gen"
)

func TestAVerdictAllocatesNothing(t *testing.T) {
	for n := range 50 {
		b := gen.Seed(8).Varied(n)
		if allocs := testing.AllocsPerRun(20, func() { b.Winnable() }); allocs != 0 {
			t.Fatalf("%v allocations for\n%v", allocs, b)
		}
	}
}
