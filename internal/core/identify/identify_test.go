package identify

import (
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// These tests run the method on its own models. Package check's tests run it on programs written without them.

// A solution is a program with no process: it gives a verdict on any board.
type solution func(sevenseas.Board) bool

func (s solution) answers(boards []sevenseas.Board) (all []judge.Answer) {
	for _, b := range boards {
		all = append(all, judge.Answer{Board: b, Win: s(b)})
	}
	return all
}

func varied(n int) (boards []sevenseas.Board) {
	for i := range n {
		boards = append(boards, gen.Seed(2).Varied(i))
	}
	return boards
}

func having(ids ...fault.ID) solution {
	var m fault.Model
	for _, id := range ids {
		m = m.With(fault.First(id).Forms[0])
	}
	return m.Wins
}

func ids(matches []Match) string {
	var all []string
	for _, m := range matches {
		all = append(all, string(m.ID))
	}
	return strings.Join(all, " ")
}

func confirmAll(sevenseas.Board) bool { return true }

func identified(t *testing.T, answers []judge.Answer) Result {
	t.Helper()
	return Faults(t.Context(), answers, confirmAll)
}

// wantFaults takes the IDs with spaces between them.
func wantFaults(t *testing.T, r Result, named, suspected string) {
	t.Helper()
	if ids(r.Named) != named || ids(r.Suspected) != suspected {
		t.Fatalf("named %q and suspected %q, want %q and %q", ids(r.Named), ids(r.Suspected), named, suspected)
	}
}

func TestEachFaultIsNamedAndNoLookalike(t *testing.T) {
	inSearch := []fault.ID{
		"forgets-enemies", "dead-end-stops", "low-limit", "walled-in-wins", "win-needs-a-move",
		"forgets-wrecks", "keeps-wrecks", "erases-rocks",
	}
	for _, f := range fault.All() {
		model := fault.Model{}.With(f.Forms[len(f.Forms)/2])
		r := identified(t, solution(model.Wins).answers(slices.Concat(fault.Probes()[:1200], f.Pairs())))
		if ids(r.Named) != string(f.ID) {
			t.Errorf("named %q, want %q for: %s", ids(r.Named), f.ID, f.Advice)
			continue
		}
		for _, m := range r.Named {
			if !m.member.SameMistake(f) {
				t.Errorf("got %s, want %s", m.member.Name(), f.Name())
			}
			if model.Wins(m.Board) == m.Board.Winnable() {
				t.Errorf("%s is right on its board, want it wrong:\n%v", f.Name(), m.Board)
			}
			turn, wantTurn := m.Difference.Turn(), !slices.Contains(inSearch, f.ID)
			if (turn > 0) != wantTurn {
				t.Errorf("%s parts at turn %d, want a turn: %v, on\n%v", f.Name(), turn, wantTurn, m.Board)
			}
		}
	}
}

func TestEachFaultIsNamedFromEnoughAnswers(t *testing.T) {
	for _, f := range fault.All() {
		if f.ID == "" {
			continue
		}
		r := identified(t, solution(f.Plainest().Wins).answers(fault.Probes()[:EnoughAnswers]))
		if ids(r.Named) != string(f.ID) {
			t.Errorf("%s is named %q, want %q", f.Name(), ids(r.Named), f.ID)
		}
	}
}

func TestSeveralFaultsAreNamedChiefFirst(t *testing.T) {
	for _, want := range [][]fault.ID{
		{"missing-move", "rocks-vanish", "stay"},
		{"chases-old-cell", "missing-edge"},
		{"ram", "one-at-a-time"},
		{"ram", "missing-edge", "one-at-a-time"},
		{"no-wrecks", "forgets-enemies", "walled-in-wins"},
		{"ram", "stay"},
		{"wrap", "sail-on-rocks"},
		{"wrap", "third-survives"},
		{"wrap", "one-at-a-time"},
	} {
		var (
			got    []fault.ID
			causes []int
		)
		for _, m := range identified(t, having(want...).answers(fault.Probes())).Named {
			got = append(got, m.ID)
			causes = append(causes, m.Causes)
		}
		if !slices.IsSortedFunc(causes, func(a, b int) int { return b - a }) {
			t.Errorf("%v cause %v wrong answers, want the most first", got, causes)
		}
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) {
			t.Errorf("named %v, want %v", got, want)
		}
	}
}

func TestABrokenProgramGetsNoName(t *testing.T) {
	chance := func(b sevenseas.Board) float64 {
		return rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(b.String()))), 1)).Float64()
	}
	for name, s := range map[string]solution{
		"dead":         func(sevenseas.Board) bool { return false },
		"king":         func(sevenseas.Board) bool { return true },
		"coin":         func(b sevenseas.Board) bool { return chance(b) < 0.5 },
		"contrary":     func(b sevenseas.Board) bool { return !b.Winnable() },
		"careless":     func(b sevenseas.Board) bool { return b.Winnable() != (chance(b) < 0.1) },
		"gives up":     func(b sevenseas.Board) bool { return b.Winnable() && chance(b) < 0.3 },
		"few pieces":   func(b sevenseas.Board) bool { return b.Winnable() && gen.Pieces(b) < 5 },
		"even par":     func(b sevenseas.Board) bool { return b.Winnable() && len(b.Solve().Plan)%2 == 0 },
		"has any move": func(b sevenseas.Board) bool { return b.Status() == sevenseas.InPlay },
	} {
		for _, boards := range [][]sevenseas.Board{fault.Probes()[:1200], varied(150)} {
			if r := identified(t, s.answers(boards)); r.Named != nil || r.Suspected != nil {
				t.Errorf("%s, on %d boards: named %q and suspected %q, want neither",
					name, len(boards), ids(r.Named), ids(r.Suspected))
			}
		}
	}
}

func TestBoardsAreKnownByTheirPiecesAndCountOnce(t *testing.T) {
	answers := having("ram").answers(fault.Probes())
	want := identified(t, answers)
	slices.Reverse(answers)
	got := identified(t, slices.Concat(answers, answers))
	if ids(got.Named) != "ram" || got.Named[0].Tests != want.Named[0].Tests || got.Boards != len(answers) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOtherBoardsThanTheProbesCanNameAFault(t *testing.T) {
	r := identified(t, having("stay").answers(varied(1000)))
	wantFaults(t, r, "stay", "")
}

func TestAFewProbesGiveOnlyASuspect(t *testing.T) {
	wantFaults(t, identified(t, having("stay").answers(fault.Probes()[:150])), "", "stay")
}

func TestAHabitGetsNoTheory(t *testing.T) {
	for want, s := range map[Habit]solution{
		AlwaysWin:   func(sevenseas.Board) bool { return true },
		AlwaysLoss:  func(sevenseas.Board) bool { return false },
		AlwaysWrong: func(b sevenseas.Board) bool { return !b.Winnable() },
	} {
		r := identified(t, s.answers(fault.Probes()))
		wantFaults(t, r, "", "")
		if r.Habit != want {
			t.Errorf("got habit %d, want %d", r.Habit, want)
		}
	}
}

func TestANameNeedsABoardThatIsConfirmed(t *testing.T) {
	r := Faults(t.Context(), having("stay").answers(fault.Probes()), func(sevenseas.Board) bool { return false })
	wantFaults(t, r, "", "stay")
}

func TestBoardsThatCannotTellTwoFaultsApartNameNeither(t *testing.T) {
	one, other := having("no-wrecks"), having("rocks-vanish")
	alike := slices.DeleteFunc(slices.Clone(fault.Probes()), func(b sevenseas.Board) bool { return one(b) != other(b) })
	if r := identified(t, one.answers(alike)); r.Named != nil || r.Suspected == nil {
		t.Errorf("named %q and suspected %q, want only a suspect", ids(r.Named), ids(r.Suspected))
	}
}

func TestOneAnswerAgainstAFaultLeavesNoNameOnAnyInput(t *testing.T) {
	for _, boards := range [][]sevenseas.Board{fault.Probes(), varied(1000)} {
		answers := having("stay").answers(boards)
		answers[0].Win = !answers[0].Win
		wantFaults(t, identified(t, answers), "", "")
	}
}

func TestOneAnswerAgainstAFaultOfTheSearchLeavesASuspect(t *testing.T) {
	answers := having("forgets-wrecks").answers(fault.Probes())
	i := slices.IndexFunc(answers, func(a judge.Answer) bool { return !a.Board.Winnable() })
	answers[i].Win = true
	wantFaults(t, identified(t, answers), "", "forgets-wrecks")
}

func TestTwoMissingMovesAreTwoMatches(t *testing.T) {
	moves := slices.DeleteFunc(slices.Clone(fault.All()), func(f *fault.Fault) bool { return f.ID != "missing-move" })
	model := fault.Model{}.With(moves[0].Forms[0]).With(moves[3].Forms[0])
	r := identified(t, solution(model.Wins).answers(fault.Probes()))
	wantFaults(t, r, "missing-move missing-move", "")
}

// cutsNoCorner is a solution that never takes the ship diagonally past a rock, which is on no list.
func cutsNoCorner(b sevenseas.Board) bool {
	for t := range b.Turns() {
		passesRock := b.At(sevenseas.Cell{Row: t.From.Row, Col: t.To.Col}) == sevenseas.Rock ||
			b.At(sevenseas.Cell{Row: t.To.Row, Col: t.From.Col}) == sevenseas.Rock
		if !passesRock && t.After.Winnable() && (t.After.Won() || cutsNoCorner(gen.AsInput(t.After))) {
			return true
		}
	}
	return false
}

func TestASuspectThatAnAnswerRefutesIsDropped(t *testing.T) {
	wantFaults(t, identified(t, solution(cutsNoCorner).answers(fault.Probes())), "", "")
}

func BenchmarkFaults(b *testing.B) {
	answers := having("ram", "missing-edge").answers(fault.Probes())
	for b.Loop() {
		Faults(b.Context(), answers, confirmAll)
	}
}
