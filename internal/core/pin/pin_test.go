package pin

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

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

func (s solution) program() *Program {
	return &Program{Ask: s.answers, Late: func() bool { return false }}
}

// A turnTest picks out some of the turns that are played from a board.
type turnTest func(sevenseas.Board, sevenseas.Turn) bool

func passesRock(b sevenseas.Board, t sevenseas.Turn) bool {
	return b.At(sevenseas.Cell{Row: t.From.Row, Col: t.To.Col}) == sevenseas.Rock ||
		b.At(sevenseas.Cell{Row: t.To.Row, Col: t.From.Col}) == sevenseas.Rock
}

func enemyFollowsAnother(b sevenseas.Board, t sevenseas.Turn) bool {
	return slices.ContainsFunc(t.Enemies, func(e sevenseas.Pursuit) bool { return b.At(e.To) == sevenseas.Enemy })
}

func enemyEndsOnLastRow(_ sevenseas.Board, t sevenseas.Turn) bool {
	return slices.ContainsFunc(t.Enemies, func(e sevenseas.Pursuit) bool { return e.To.Row == sevenseas.Rows-1 })
}

func enemyGoesEast(_ sevenseas.Board, t sevenseas.Turn) bool {
	return slices.ContainsFunc(t.Enemies, func(e sevenseas.Pursuit) bool { return e.To.Col > e.From.Col })
}

// refusing is a program that never plays a turn which passes the test, and is otherwise right.
func refusing(test turnTest) (wins solution) {
	return func(b sevenseas.Board) bool {
		for t := range b.Turns() {
			refused := test(b, t)
			if !refused && t.After.Winnable() && (t.After.Won() || wins(gen.AsInput(t.After))) {
				return true
			}
		}
		return false
	}
}

// wrongFirst returns the answers from the first that is wrong.
func wrongFirst(answers []judge.Answer) []judge.Answer {
	return answers[slices.IndexFunc(answers, judge.Answer.Wrong):]
}

func crowded(n int) []sevenseas.Board {
	return slices.DeleteFunc(varied(n), func(b sevenseas.Board) bool { return gen.Pieces(b) < 10 })
}

func TestAFaultOnNoListIsPinnedToItsTurn(t *testing.T) {
	for i, test := range []turnTest{passesRock, enemyFollowsAnother, enemyEndsOnLastRow, enemyGoesEast} {
		s := refusing(test)
		answers := wrongFirst(s.answers(crowded(400)))
		asked := OfProgram(s.program(), answers)
		saved, _ := OfSaved(s.answers(newWalk(answers).nextRound()))
		for _, pin := range []Pin{asked, saved} {
			if !pin.Proved || !pin.Tiny || s(pin.Board) {
				t.Errorf("fault %d: got %+v, want a tiny missed win, proved in time", i, pin)
			}
		}
	}
}

func TestAFalseWinIsPinnedWhereEveryStepIsCalledLost(t *testing.T) {
	s := solution(fault.First("ram").Plainest().Wins)
	pin := OfProgram(s.program(), wrongFirst(s.answers(crowded(400))))
	if !pin.Proved || !pin.Tiny || !pin.Win || slices.ContainsFunc(steps(pin.Board), s) {
		t.Errorf("got %+v, want a tiny false win whose steps are all called lost", pin)
	}
}

func TestTurnsThatTheShipSurvivesComeFirst(t *testing.T) {
	for _, b := range varied(100) {
		turns := decidingTurns(b)
		for i := 1; i < len(turns); i++ {
			if turns[i-1].Caught && !turns[i].Caught {
				t.Fatalf("%v is fatal, and comes before %v on\n%v", turns[i-1].Move, turns[i].Move, b)
			}
		}
	}
}

func TestAPinHoldsAloneForAProgramThatAlsoLeaks(t *testing.T) {
	s := refusing(enemyFollowsAnother)
	leaky := &Program{Late: s.program().Late, Ask: func(boards []sevenseas.Board) []judge.Answer {
		answers := s.answers(boards)
		for i := 1; i < len(answers); i++ {
			answers[i].Win = answers[i].Win && !answers[i-1].Win
		}
		return answers
	}}
	pin := OfProgram(leaky, wrongFirst(s.answers(crowded(400))))
	if !pin.Proved || s(pin.Board) == pin.Board.Winnable() {
		t.Errorf("got %+v, want a proved board that fails alone", pin)
	}
}

func TestAWalkWithNoTimeProvesNothing(t *testing.T) {
	first := wrongFirst(solution(fault.First("low-limit").Plainest().Wins).answers(crowded(100)))[:1]
	silent := &Program{
		Late: func() bool { return true },
		Ask:  func([]sevenseas.Board) []judge.Answer { return nil },
	}
	pin := OfProgram(silent, first)
	if pin.Board != first[0].Board || pin.Proved || pin.Minimal {
		t.Errorf("got %+v, want the first board, with nothing proved", pin)
	}
}
