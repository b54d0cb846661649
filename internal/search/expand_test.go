package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas/internal/cells"
)

func TestKernelsGiveTheSameNodesInTheSameOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	boards := make([]cells.Pieces, MaxBoards)
	for _, k := range vectorKernels() {
		both := New(Kernel{expand: func(nodes, children []node, parts []set) (kept, made int) {
			wantNodes, wantChildren, wantParts := slices.Clone(nodes), slices.Clone(children), slices.Clone(parts)
			wantKept, wantBorn := expandPortable(wantNodes, wantChildren, wantParts)
			kept, made = k.expand(nodes, children, parts)
			if !slices.Equal(nodes[:kept], wantNodes[:wantKept]) || !slices.Equal(children[:made], wantChildren[:wantBorn]) || !slices.Equal(parts, wantParts) {
				t.Fatalf("%s differs from the portable kernel on %d nodes of %d enemies", k.Name, len(nodes), wantNodes[0].afloat)
			}
			return kept, made
		}})
		for rocks := range 40 {
			for i := range boards {
				at := random.Perm(cells.Count)
				enemies := 1 + i%cells.MaxEnemies
				boards[i] = cells.Pieces{Ship: setOf(at[:1]), Enemies: setOf(at[1:][:enemies]), Rocks: setOf(at[1+enemies:][:rocks])}
			}
			both.Run(boards, Plans)
		}
	}
}

// expandPortable is what a vector kernel must do.
func expandPortable(nodes, children []node, parts []set) (kept, made int) {
	for i, n := range nodes {
		var p pursuit
		events := p.follow(&n)
		parts[i] = p.split(&n, &children[made], events)
		if n.ship &^= parts[i]; events == parts[i] {
			n.ship, n.turn = n.ship.onward(n.rocks, p.squares), n.turn+1
		}
		nodes[kept] = n
		kept += one(n.ship != 0)
		made += one(children[made].ship != 0)
	}
	return kept, made
}

func setOf(indexes []int) (s cells.Set) {
	for _, i := range indexes {
		s = s.With(cells.Index(i))
	}
	return s
}
