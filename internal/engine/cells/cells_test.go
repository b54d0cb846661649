package cells

import (
	"slices"
	"testing"
)

func TestEveryPairOfCells(t *testing.T) {
	for a := range Index(Count) {
		for b := a + 1; b < Count; b++ {
			s := Of(b).With(a)
			if got := slices.Collect(s.All()); !slices.Equal(got, []Index{a, b}) || s.Len() != 2 || s.First() != a {
				t.Fatalf("{%d, %d} holds %v: length %d, first %d", a, b, got, s.Len(), s.First())
			}
			if !s.Has(a) || !s.Has(b) || Of(a).Has(b) || Of(b).Has(a) {
				t.Fatalf("Has is wrong about %d or %d", a, b)
			}
			if want := a.Row() == b.Row() || a.Col() == b.Col(); s.Aligned() != want {
				t.Fatalf("{%d, %d}.Aligned() = %v", a, b, !want)
			}
		}
	}
}
