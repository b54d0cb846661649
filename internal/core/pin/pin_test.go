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

// refusing is a program that never plays a turn with the trait, and is otherwise right.
func refusing(kind TraitKind) (wins solution) {
	return func(b sevenseas.Board) bool {
		for t := range b.Turns() {
			refused := slices.Contains(turnTraits(b, t), Trait{Kind: kind})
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
	return slices.DeleteFunc(varied(n), func(b sevenseas.Board) bool { return len(gen.Removable(b)) < 10 })
}

func TestAFaultOnNoListIsPinnedToItsTurn(t *testing.T) {
	for _, kind := range []TraitKind{ShipPassesRock, EnemyEndsBesideShip, EnemiesMeetOnRock, EnemyFollowsAnother} {
		s := refusing(kind)
		answers := wrongFirst(s.answers(crowded(400)))
		asked, _ := OfProgram(s.program(), answers)
		saved, _ := OfSaved(s.answers(newWalk(answers).NextRound()))
		for _, pin := range []Pin{asked, saved} {
			hasTrait := pin.Shared != nil && pin.Shared[0].Kind == kind
			if !pin.Proved || !pin.Tiny || pin.OutOfTime || s(pin.Board) || !hasTrait {
				t.Errorf("got %+v, want a tiny missed win, proved in time, with trait %d", pin, kind)
			}
		}
	}
}

// Many wins that this program finds have a fatal move too, which comes later in its order of moves.
func TestATraitOfEveryWrongBoardIsToldThoughMostRightOnesHaveIt(t *testing.T) {
	var stopsAtFatal solution
	stopsAtFatal = func(b sevenseas.Board) bool {
		for _, m := range []sevenseas.Move{
			sevenseas.N, sevenseas.S, sevenseas.W, sevenseas.E,
			sevenseas.NW, sevenseas.NE, sevenseas.SW, sevenseas.SE,
		} {
			switch t, err := b.Play(m); {
			case err != nil:
			case t.Caught:
				return false
			case t.After.Won(), t.After.Winnable() && stopsAtFatal(t.After):
				return true
			}
		}
		return false
	}
	pin, _ := OfProgram(stopsAtFatal.program(), wrongFirst(stopsAtFatal.answers(crowded(400))))
	if pin.Shared == nil || pin.Shared[0].Kind != OtherMoveIsFatal || pin.Shared[0].telling() {
		t.Errorf("got %+v, want OtherMoveIsFatal as a trait that is only necessary", pin)
	}
}

func TestAFalseWinIsPinnedWhereEveryStepIsCalledLost(t *testing.T) {
	s := solution(fault.First("ram").Plainest().Wins)
	pin, _ := OfProgram(s.program(), wrongFirst(s.answers(crowded(400))))
	if !pin.Proved || !pin.Tiny || !pin.Win || slices.ContainsFunc(steps(pin.Board), s) {
		t.Errorf("got %+v, want a tiny false win whose steps are all called lost", pin)
	}
}

func TestTurnsThatTheShipSurvivesComeFirst(t *testing.T) {
	pin := Pin{
		Turns:  []sevenseas.Turn{{Move: sevenseas.N, Caught: true}, {Move: sevenseas.E}, {Move: sevenseas.S}},
		Shared: []SharedTrait{{Trait: Trait{Kind: ShipMoves, Move: sevenseas.S}}},
	}
	pin.sortTurns()
	if got := (sevenseas.Plan{pin.Turns[0].Move, pin.Turns[1].Move, pin.Turns[2].Move}).String(); got != "S E N" {
		t.Errorf("got the turns %s, want S E N", got)
	}
}

func TestAPinHoldsAloneForAProgramThatAlsoLeaks(t *testing.T) {
	s := refusing(EnemiesMeetOnRock)
	leaky := &Program{Late: s.program().Late, Ask: func(boards []sevenseas.Board) []judge.Answer {
		answers := s.answers(boards)
		for i := 1; i < len(answers); i++ {
			answers[i].Win = answers[i].Win && !answers[i-1].Win
		}
		return answers
	}}
	pin, _ := OfProgram(leaky, wrongFirst(s.answers(crowded(400))))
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
	pin, _ := OfProgram(silent, first)
	if pin.Board != first[0].Board || pin.Proved || pin.Minimal || !pin.OutOfTime {
		t.Errorf("got %+v, want the first board, out of time and with nothing proved", pin)
	}
}
