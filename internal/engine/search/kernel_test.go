package search

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// A row is a queued node, in a form that does not depend on the order of its fleet or on what is past its end.
type row struct {
	ship, rocks, start set
	label              label
	starts             [cells.MaxEnemies]uint8
}

func newRow(n node, board int, w window, start set) row {
	r := row{ship: n.ship, rocks: n.rocks, start: start, label: newLabel(int(n.turn), int(n.afloat), board, w)}
	for i := range n.afloat {
		r.starts[i] = uint8(n.fleet >> (enemyBits * i) & enemyMask)
	}
	slices.Sort(r.starts[:n.afloat])
	return r
}

func (l label) window() window { return window(l >> windowBit & 1) }

func (q *queue) node(at int) node {
	l := q.label[at]
	n := node{ship: q.ship[at], turn: uint8(l.turn()), afloat: uint8(l.afloat()), rocks: q.rocks[at]}
	starts := append(binary.LittleEndian.AppendUint64(nil, q.fleet[at]), uint8(l>>56))
	for i, start := range starts[:n.afloat] {
		n.fleet |= fleet(start) << (enemyBits * i)
	}
	return n
}

func (q *queue) rows() (rows []row) {
	for i, l := range q.label[:q.len] {
		rows = append(rows, newRow(q.node(i), l.board(), l.window(), l.start()))
	}
	return rows
}

func same[T comparable](t *testing.T, what string, got, want []T) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("%s: number %d is %v, want %v", what, i, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("%s: got %d, want %d", what, len(got), len(want))
	}
}

func TestVectorCodeGivesTheSameNodesInTheSameOrder(t *testing.T) {
	for _, k := range vectorKernels() {
		t.Run(string(k.name), func(t *testing.T) {
			random, w := rand.New(rand.NewPCG(1, 2)), newWorkspace()
			for rocks := range 40 {
				// The runs' sizes leave every number of lanes to be padded.
				checkBegin(t, k, w, randomBoards(random, 500+rocks, rocks))
				for afloat := cells.MaxEnemies; afloat > 0; afloat-- {
					if !w.sortStrays() {
						t.Fatal("a queue is full")
					}
					for q := w.byAfloat[afloat]; q.len > 0; {
						checkSplit(t, k, w, afloat)
						checkPrune(t, k, w, q, random)
					}
				}
			}
		})
	}
}

func randomBoards(random *rand.Rand, count, rocks int) []cells.Pieces {
	boards := make([]cells.Pieces, count)
	for i := range boards {
		at := random.Perm(cells.Count)
		enemies := 1 + random.IntN(cells.MaxEnemies)
		boards[i] = cells.Pieces{
			Ship:    setOf(at[:min(1, random.IntN(20))]),
			Enemies: setOf(at[1:][:enemies]),
			Rocks:   setOf(at[1+enemies:][:rocks]),
		}
	}
	return boards
}

func setOf(indexes []int) (s cells.Set) {
	for _, i := range indexes {
		s = s.With(cells.Index(i))
	}
	return s
}

func checkBegin(t *testing.T, k *vectorKernel, w *workspace, boards []cells.Pieces) {
	t.Helper()
	var nodes []row
	clear(w.strays.label[:])
	for i := range boards {
		board, other := &boards[i], window(i%2)
		n, in := node{turn: 1, afloat: uint8(board.Enemies.Len())}, firstWindow(board.Ship)^other
		w.strays.label[i] = newLabel(1, int(n.afloat), i, other)
		n.begin(board, in)
		if n.ship != 0 && !harmless(board) {
			nodes = append(nodes, newRow(n, i, in, in.crop(board.Ship)))
		}
	}
	w.strays.len = len(boards)
	k.begin(w, &w.strays, &boards[0])
	same(t, "first nodes", w.strays.rows(), nodes)
}

// checkSplit holds the vector code to split.go.
func checkSplit(t *testing.T, k *vectorKernel, w *workspace, afloat int) {
	t.Helper()
	var (
		q, nextQueue  = w.byAfloat[afloat], w.byAfloat[max(afloat-1, 1)]
		kept          []row
		next, strays  = nextQueue.rows(), w.strays.rows()
		wins, borders []label
		parts         []set
	)
	for i, l := range q.label[:q.len] {
		var (
			a     approach
			child node
		)
		n := q.node(i)
		if n.ship&l.window().border() != 0 {
			borders = append(borders, l)
		}
		events := a.follow(&n)
		part := a.split(&n, &child, events)
		parts = append(parts, part)
		switch {
		case part != 0 && child.afloat == 0:
			wins = append(wins, l)
		case child.ship != 0 && child.afloat == n.afloat-1:
			next = append(next, newRow(child, l.board(), l.window(), l.start()))
		case child.ship != 0:
			strays = append(strays, newRow(child, l.board(), l.window(), l.start()))
		}
		n.ship &^= part
		if events == part {
			n.ship, n.turn = n.ship.onward(n.rocks, a.squares), n.turn+1
		}
		if n.ship != 0 && (afloat > 1 || part == 0) {
			kept = append(kept, newRow(n, l.board(), l.window(), l.start()))
		}
	}
	k.split[afloat-1](w, q.padded())
	same(t, "parts", w.parts[:len(parts)], parts)
	same(t, "nodes kept", q.rows(), kept)
	same(t, "strays", w.strays.rows(), strays)
	same(t, "wins", w.wins.takeLabels(), wins)
	same(t, "nodes on the border", w.borders.takeLabels(), borders)
	if afloat > 1 {
		same(t, "the next queue", nextQueue.rows(), next)
	}
}

func checkPrune(t *testing.T, k *vectorKernel, w *workspace, q *queue, random *rand.Rand) {
	t.Helper()
	if q.len == 0 {
		return
	}
	for _, l := range q.label[:q.len] {
		w.results[l.board()] = lost
		if random.IntN(4) == 0 {
			w.results[l.board()] = Result(random.IntN((MaxPar + 1) << parShift))
		}
	}
	want := slices.DeleteFunc(q.rows(), func(r row) bool { return r.label.turn() > w.results[r.label.board()].Par() })
	k.prune(w, q.padded())
	same(t, "nodes not pruned", q.rows(), want)
}
