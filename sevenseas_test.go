package sevenseas_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func par(s sevenseas.Solution) int {
	if !s.Win {
		return -1
	}
	return len(s.Plan)
}

func TestCasesHaveTheirPars(t *testing.T) {
	for _, name := range []string{"testdata/boards", "testdata/traps"} {
		boards, err := readAll(strings.NewReader(readFile(t, name+".in")))
		pars := strings.Fields(readFile(t, name+".par"))
		if err != nil || len(boards) != len(pars) {
			t.Fatalf("%s: %d boards for %d pars: %v", name, len(boards), len(pars), err)
		}
		for i, b := range boards {
			plain := reference.Solve(reference.StateOf(b))
			got := par(b.Solve())
			if strconv.Itoa(got) != pars[i] || b.Winnable() != (got > 0) || plain.Win != (got > 0) {
				const message = "%s, board %d: par %d, winnable %v, reference %v; want par %s"
				t.Errorf(message, name, i+1, got, b.Winnable(), plain.Win, pars[i])
			}
		}
	}
}

func TestManyBoardsGetTheAnswersOfEachAlone(t *testing.T) {
	boards := make([]sevenseas.Board, 2500)
	for i := 1; i < len(boards); i++ {
		boards[i] = gen.Seed(3).Varied(i)
	}
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			wins := sevenseas.AppendWinnable([]bool{true}, boards)[1:]
			solutions := sevenseas.AppendSolutions(make([]sevenseas.Solution, 1), boards)[1:]
			for i, b := range boards {
				_ = append(solutions[max(i-1, 0)].Plan, sevenseas.NW) // must not reach the next plan
				want := b.Solve()
				if wins[i] != want.Win || solutions[i].Win != want.Win || !slices.Equal(solutions[i].Plan, want.Plan) {
					t.Errorf("got %v and %v, want %v:\n%v", wins[i], solutions[i], want, b)
				}
			}
		})
	}
	callers.Wait()
}

// Every move is tried along a random walk, so wrecks and all endings are met.
func TestTurnsAgreeWithTheReference(t *testing.T) {
	for n := range 10_000 {
		b, dice := gen.Seed(4).Varied(n), gen.Seed(5).Dice(n)
		for !b.Won() {
			state := reference.StateOf(b)
			got, want := b.Solve(), reference.Solve(state)
			if got.Win != want.Win || !slices.Equal(got.Plan, want.Plan) {
				t.Fatalf("got %v, want %v:\n%v", got, want, b)
			}
			var onward []sevenseas.Board
			for m := range sevenseas.Moves() {
				turn, err := b.Play(m)
				want, outcome := reference.Play(state, m)
				if (err != nil) != (outcome == reference.Illegal) || turn.Caught != (outcome == reference.Caught) ||
					outcome == reference.Alive && turn.After != want.Board() {
					const message = "%v: got %+v, %v; want outcome %d and\n%v\nfrom\n%v"
					t.Fatalf(message, m, turn, err, outcome, want.Board(), b)
				}
				if outcome == reference.Alive {
					onward = append(onward, turn.After)
				}
			}
			if len(onward) == 0 {
				break
			}
			b = onward[dice.Roll(0, len(onward)-1)]
		}
	}
}

func TestFates(t *testing.T) {
	b := mustParse(".E.E.... ........ ........ ........ ..S..... ........ ........ ...#.... ....E...")
	turn, err := b.Play(sevenseas.N)
	const want = "[{b1 c2 collided} {d1 c2 collided} {e9 d8 hit a rock}] <nil>"
	if got := fmt.Sprint(turn.Enemies, err); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if wreck := slices.Collect(turn.After.Cells(sevenseas.Wreck)); fmt.Sprint(wreck) != "[c2]" || !turn.After.Won() {
		t.Errorf("wrecks at %v, won %v", wreck, turn.After.Won())
	}

	b = mustParse("..E..... .E.E.... ........ ........ ........ ..S..... ........ ........ ........")
	turn, _ = b.Play(sevenseas.S)
	turn, _ = turn.After.Play(sevenseas.S)
	if got, want := fmt.Sprint(turn.Enemies), "[{c2 c3 hit a wreck}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestGameOver(t *testing.T) {
	sea := strings.Repeat(" ........", sevenseas.Rows-1)
	caught, _ := mustParse("S.E....." + sea).Play(sevenseas.E)
	won, _ := mustParse("S.#E...." + sea).Play(sevenseas.E)
	for name, b := range map[string]sevenseas.Board{"zero": {}, "caught": caught.After, "won": won.After} {
		_, hasShip := b.Ship()
		want := name == "won"
		s := b.Solve()
		if hasShip != want || b.Won() != want || b.Winnable() != want || s.Win != want || len(s.Plan) != 0 {
			t.Errorf("%s: ship %v, won %v, winnable %v, %v", name, hasShip, b.Won(), b.Winnable(), s)
		}
		if _, err := b.Play(sevenseas.S); !errors.Is(err, sevenseas.ErrGameOver) {
			t.Errorf("%s: Play gives %v", name, err)
		}
	}
}

func TestIllegalMoves(t *testing.T) {
	b := mustParse("SE...... #....... ........ ........ ........ ........ ........ ........ ........")
	for m, want := range map[sevenseas.Move]struct {
		reason error
		text   string
	}{
		sevenseas.N: {sevenseas.ErrOffBoard, "N leads off the board"},
		sevenseas.E: {sevenseas.ErrBlocked, "E is blocked by the enemy at b1"},
		sevenseas.S: {sevenseas.ErrBlocked, "S is blocked by the rock at a2"},
		99:          {sevenseas.ErrBlocked, "Move(99) is blocked by the ship at a1"},
	} {
		if _, err := b.Play(m); !errors.Is(err, want.reason) || err.Error() != want.text {
			t.Errorf("got %v, want %s", err, want.text)
		}
	}
}

func TestAPlanIsNamesInJSON(t *testing.T) {
	want := sevenseas.Solution{Win: true, Plan: sevenseas.Plan{sevenseas.N, sevenseas.SW}}
	text, err := json.Marshal(want)
	var got sevenseas.Solution
	err = errors.Join(err, json.Unmarshal(text, &got))
	if err != nil || string(text) != `{"Win":true,"Plan":["N","SW"]}` || !slices.Equal(got.Plan, want.Plan) {
		t.Errorf("%s reads back as %v: %v", text, got, err)
	}
	if _, err := json.Marshal(sevenseas.Move(8)); err == nil || json.Unmarshal([]byte(`["up"]`), &got.Plan) == nil {
		t.Error("what is no move passed as one")
	}
}

func TestNewBoardRefuses(t *testing.T) {
	type cells = []sevenseas.Cell
	all := slices.Collect(sevenseas.Board{}.Cells(sevenseas.Sea))
	for _, c := range []struct {
		ship           sevenseas.Cell
		enemies, rocks cells
		at             sevenseas.Cell
	}{
		{sevenseas.Cell{Row: 9}, all[:1], nil, sevenseas.Cell{Row: 9}},
		{all[0], all[1:2], cells{{Col: -1}}, sevenseas.Cell{Col: -1}},
		{all[0], all[1:3], all[2:4], all[2]},
		{all[0], all[1:11], nil, all[10]},
		{all[5], nil, nil, all[5]},
	} {
		_, err := sevenseas.NewBoard(c.ship, c.enemies, c.rocks)
		if fault, ok := errors.AsType[*sevenseas.BoardError](err); !ok || fault.Cell != c.at {
			t.Errorf("%v: got %v, want a BoardError at %v", c, err, c.at)
		}
	}
}

// forBoards checks a property on the same boards in every run.
func forBoards(t *testing.T, holds func(sevenseas.Board) bool) {
	t.Helper()
	for n := range 10_000 {
		if b := gen.Seed(6).Varied(n); !holds(b) {
			t.Fatalf("not so for\n%v", b)
		}
	}
}

func TestMirroringKeepsPar(t *testing.T) {
	forBoards(t, func(b sevenseas.Board) bool {
		rows, text := strings.Fields(b.String()), []byte(b.String())
		slices.Reverse(rows)
		slices.Reverse(text)
		want := par(b.Solve())
		return par(mustParse(strings.Join(rows, "\n")).Solve()) == want && par(mustParse(string(text)).Solve()) == want
	})
}

func TestAPlanReplaysToAWin(t *testing.T) {
	forBoards(t, func(b sevenseas.Board) bool {
		s := b.Solve()
		for _, m := range s.Plan {
			turn, err := b.Play(m)
			if err != nil {
				return false
			}
			b = turn.After
		}
		return b.Won() == s.Win
	})
}

func TestABoardsTextReadsBack(t *testing.T) {
	forBoards(t, func(b sevenseas.Board) bool { return mustParse(b.String()) == b })
}

func BenchmarkOneBoard(b *testing.B) {
	boards := make([]sevenseas.Board, 1<<16)
	for i := range boards {
		boards[i] = gen.Seed(1).Board(draw.Mixed, i)
	}
	for name, ask := range map[string]func(sevenseas.Board){
		"Winnable": func(b sevenseas.Board) { b.Winnable() },
		"Solve":    func(b sevenseas.Board) { b.Solve() },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				ask(boards[i%len(boards)])
			}
		})
	}
}
