package search_test

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/audit"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
	"github.com/sevenseas/sevenseas/internal/engine/search"
)

// Each board gets a wrong verdict or plan if the rule that it is named for cuts
// or merges more than docs/search.md proves that it may.
func TestPruningIsNotTooEager(t *testing.T) {
	for _, c := range []struct{ rule, text string }{
		{
			"a square is no wider than the turn",
			"........ ........ ........ ........ .E...... ........ .E.....# .....S.. ......E.",
		},
		{
			"nor is one that begins out of the window",
			"E....... S....... ........ ........ ........ ........ ........ #....... ........",
		},
		{
			"a sunk enemy has no square",
			"........ ........ ........ ......E. ........ ..S.#... ....#... ........ E.......",
		},
		{
			"a winner need not move on",
			"..#.E#.E ........ ....#... .E.##E.. .E.#.... .#.....# ......EE ......#. E.#E#.S.",
		},
		{
			"a win may take seven moves",
			"..#...E. ........ ........ ...S.... ........ ........ ........ ..#..... .......E",
		},
		{
			"a win may need the other window",
			"........ ........ ....E... ........ ....S... ........ ........ ....#... ........",
		},
		{
			"a plan may need the other window",
			"........ ....#.E. ........ .......S ........ ........ ..#..... ........ ........",
		},
		{
			"a later win may be as short",
			"....EE.. ........ ........ ........ E..E.... ........ ........ ........ .....S..",
		},
		{
			"clashing columns stay apart",
			"........ ........ ........ ....S... ..E..... ...EE... ........ ........ ....E...",
		},
		{
			"clashing rows stay apart",
			"......E. S....... ........ ......E. ........ ........ ........ .E...... ........",
		},
		{
			"with no rock, a row's pair collides",
			"........ ........ ........ ........ ...S.... ........ ........ ........ E.E.....",
		},
		{
			"and so does a column's",
			"........ ........ ........ ........ ........ ........ .......E ...S.... .......E",
		},
		{
			"the last turn may sink on a rock",
			"....S... E......# .....#.. ........ ........ E....... EE...... ........ #.......",
		},
		{
			"or by a clashing column",
			"....EE.. ........ ........ ........ E..E.... ........ ........ ........ .....S..",
		},
		{
			"or by a clashing row",
			"........ ........ ..#....E .....S.. ........ ..E#.... .......E ..#....E ........",
		},
		{
			"a duel goes on through quiet turns",
			"........ ........ ........ ........ ...S.... ........ ...#.... ........ ...E....",
		},
		{
			"the ninth row's rock counts as a rock",
			"........ ........ ........ ........ ........ .....S.. ..E..... ........ ......#.",
		},
	} {
		t.Run(c.rule, func(t *testing.T) {
			b := parse(t, c.text)
			if err := audit.Check([]sevenseas.Board{b}); err != nil || !b.Winnable() {
				t.Fatalf("winnable = %v: %v", b.Winnable(), err)
			}
		})
	}
}

// The facts that the search leans on hold for each axis alone, so trying every
// route along a line of nine cells proves them for the board.
func TestAnEnemysCellDoesNotDependOnTheRoute(t *testing.T) {
	type line struct{ ship, enemy int }
	for start := range sevenseas.Rows {
		var now []line
		for ship := range sevenseas.Rows {
			now = append(now, line{ship, start})
		}
		for turn := 1; turn <= 9; turn++ {
			var next []line
			for _, l := range now {
				for ship := max(l.ship-1, 0); ship <= min(l.ship+1, sevenseas.Rows-1); ship++ {
					enemy := l.enemy + max(-1, min(ship-l.enemy, 1))
					if want := max(start-turn, min(ship, start+turn)); enemy != want {
						const message = "from %d, at turn %d, with the ship at %d: at %d, want %d"
						t.Fatalf(message, start, turn, ship, enemy, want)
					}
					if !slices.Contains(next, line{ship, enemy}) {
						next = append(next, line{ship, enemy})
					}
				}
			}
			now = next
		}
	}
}

// The worst boards that internal/cmd/hunt has found.
const (
	worstForVerdict = ".E###.EE ..#E#..# .E....## #.#...EE #..##... ...#..## .S.#.#EE ...#...# ...##..."
	worstForPlan    = ".....#E# ...##.#E .S...#.. .....#.E #....#.. ..##...# #..#..E. E#.##.EE .E...#.E"
)

func needQueues(t *testing.T) {
	t.Helper()
	if search.Kernels()[0] == search.Portable {
		t.Skip("no vector kernel")
	}
}

func TestWorstBoards(t *testing.T) {
	needQueues(t)
	for _, c := range []struct {
		board string
		goal  search.Goal
		nodes int
	}{{worstForVerdict, search.Verdicts, 1888}, {worstForPlan, search.Plans, 3151}} {
		if got := countNodes(c.goal, parse(t, c.board)); got != c.nodes {
			t.Errorf("%s takes %d nodes, want %d", c.board, got, c.nodes)
		}
	}
}

func TestAGroupOfHardBoardsStartsOver(t *testing.T) {
	needQueues(t)
	// The few spend the budget, and the many fill a queue first.
	for _, c := range []struct{ boards, every int }{{301, 5}, {search.MaxBoards, 16}} {
		boards := seeded(densities[0].Density, c.boards)
		for i := 0; i < len(boards); i += c.every {
			boards[i] = parse(t, worstForVerdict)
		}
		if err := audit.Check(boards); err != nil {
			t.Fatal(err)
		}
		apart, together := nodesInGroups(search.Verdicts, boards, 4), countNodes(search.Verdicts, boards...)
		if together <= apart+search.MaxBoards {
			t.Errorf("%d nodes together and %d apart: %d boards did not start over", together, apart, c.boards)
		}
	}
}

// Starting over would be right but slow, so only the number of nodes can show it.
func TestAGroupOfRandomBoardsDoesNotStartOver(t *testing.T) {
	needQueues(t)
	exactly := func(n int) draw.Range { return draw.Range{Min: n, Max: n} }
	for enemies := 1; enemies <= sevenseas.MaxEnemies; enemies++ {
		for rocks := 0; rocks <= 30; rocks += 3 {
			d := draw.Density{Enemies: exactly(enemies), Rocks: exactly(rocks)}
			boards := seeded(d, search.MaxBoards)
			for _, goal := range []search.Goal{search.Verdicts, search.Plans} {
				apart, together := nodesInGroups(goal, boards, 256), countNodes(goal, boards...)
				if together > apart+apart/20 {
					t.Errorf("%v takes %d nodes together, want about the %d that it takes apart", d, together, apart)
				}
			}
		}
	}
}

func TestAGroupOfWinsDoesNotStartOverForItsPlans(t *testing.T) {
	needQueues(t)
	d := draw.Density{Enemies: draw.Range{Min: 9, Max: 9}, Rocks: draw.Range{Max: 12}}
	wins := slices.DeleteFunc(seeded(d, 20_000), func(b sevenseas.Board) bool { return !b.Winnable() })
	apart, together := nodesInGroups(search.Plans, wins, 256), countNodes(search.Plans, wins...)
	if len(wins) < search.MaxBoards/2 || together > apart+apart/20 {
		t.Errorf("%d wins take %d nodes together, want about the %d that they take apart", len(wins), together, apart)
	}
}

func nodesInGroups(goal search.Goal, boards []sevenseas.Board, size int) (nodes int) {
	for group := range slices.Chunk(boards, size) {
		nodes += countNodes(goal, group...)
	}
	return nodes
}

func countNodes(goal search.Goal, boards ...sevenseas.Board) int {
	s := search.New(search.Kernels()[0])
	s.Run(audit.Pieces(boards), goal)
	return s.Nodes
}
