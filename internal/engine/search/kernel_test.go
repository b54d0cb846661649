package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

func TestVectorCodeGivesTheSameNodesInTheSameOrder(t *testing.T) {
	if vectorKernels() == nil {
		t.Skip("no vector kernel")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for rocks := range 40 {
		boards, firsts := make([]cells.Pieces, MaxBoards), make([]node, MaxBoards)
		for i := range boards {
			at := random.Perm(cells.Count)
			enemies := 1 + i%cells.MaxEnemies
			boards[i] = cells.Pieces{
				Ship:    setOf(at[:1]),
				Enemies: setOf(at[1:][:enemies]),
				Rocks:   setOf(at[1+enemies:][:rocks]),
			}
		}
		beginGroups(boards, firsts)
		var queues [cells.MaxEnemies + 1][]node
		for i, got := range firsts {
			want := node{turn: 1, afloat: uint8(boards[i].Enemies.Len())}
			want.begin(&boards[i], firstWindow(boards[i].Ship))
			want.ship &= every(!harmless(&boards[i]))
			got.fleet = want.fleet
			if got != want {
				t.Fatalf("%v begins as %v, want %v", boards[i], got, want)
			}
			if want.ship != 0 {
				queues[want.afloat] = append(queues[want.afloat], want)
			}
		}
		for afloat := cells.MaxEnemies; afloat > 0; afloat-- {
			for nodes := queues[afloat]; len(nodes) > 0; {
				var children []node
				nodes, children = splitBothWays(t, nodes)
				for _, child := range children {
					queues[child.afloat] = append(queues[child.afloat], child)
				}
			}
		}
	}
}

func splitBothWays(t *testing.T, nodes []node) (kept, children []node) {
	t.Helper()
	n := len(nodes)
	nodes, children, parts := slices.Grow(nodes, lanes), make([]node, n, n+lanes), make([]set, n, n+lanes)
	wantNodes, wantChildren, wantParts := slices.Clone(nodes), slices.Clone(children), slices.Clone(parts)
	wantKept, wantMade := splitPlainly(wantNodes, wantChildren, wantParts)
	gotKept, gotMade := splitAll(nodes, children, parts)
	sameNodes := slices.Equal(nodes[:gotKept], wantNodes[:wantKept])
	sameChildren := slices.Equal(children[:gotMade], wantChildren[:wantMade])
	if !sameNodes || !sameChildren || !slices.Equal(parts, wantParts) {
		t.Fatalf("they differ on %d nodes of %d enemies", n, wantNodes[0].afloat)
	}
	return nodes[:gotKept], children[:gotMade]
}

// splitPlainly is what splitAll must do.
func splitPlainly(nodes, children []node, parts []set) (kept, made int) {
	for i, n := range nodes {
		var a approach
		events := a.follow(&n)
		parts[i] = a.split(&n, &children[made], events)
		if children[made].afloat == 0 {
			children[made].ship = parts[i]
		}
		n.ship &^= parts[i]
		if events == parts[i] {
			n.ship, n.turn = n.ship.onward(n.rocks, a.squares), n.turn+1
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
