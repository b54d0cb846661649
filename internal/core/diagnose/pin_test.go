package diagnose

import (
	"slices"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// refusing is a program that never plays a turn with the trait, and is otherwise right.
func refusing(kind TraitKind) (wins solution) {
	return func(b sevenseas.Board) bool {
		for t := range b.Turns() {
			if t.After.Winnable() && !slices.Contains(turnTraits(b, t), Trait{Kind: kind}) && (t.After.Won() || wins(gen.AsInput(t.After))) {
				return true
			}
		}
		return false
	}
}

// wrongFirst returns the answers from the first that is wrong.
func wrongFirst(answers []Answer) []Answer { return answers[slices.IndexFunc(answers, Answer.Wrong):] }

func crowded(n int) []sevenseas.Board {
	return slices.DeleteFunc(varied(n), func(b sevenseas.Board) bool { return len(gen.Removable(b)) < 10 })
}

func TestAFaultOnNoListIsPinnedToItsTurn(t *testing.T) {
	for _, kind := range []TraitKind{ShipPassesRock, EnemyEndsBesideShip, EnemiesMeetOnRock, EnemyFollowsAnother} {
		s := refusing(kind)
		answers := wrongFirst(s.answers(crowded(400)))
		asked, _ := s.program().pin(answers)
		saved := Of(t.Context(), s.answers(newWalk(answers).more()), nil).Pin
		for _, pin := range []Pin{asked, saved} {
			if !pin.Proved || !pin.Tiny || pin.OutOfTime || s(pin.Board) || pin.Shared == nil || pin.Shared[0].Kind != kind {
				t.Errorf("trait %d: %+v", kind, pin)
			}
		}
	}
}

// Many wins that it finds have a fatal move too, later in its order.
func TestATraitOfEveryWrongBoardIsToldThoughMostRightOnesHaveIt(t *testing.T) {
	var stopsAtFatal solution
	stopsAtFatal = func(b sevenseas.Board) bool {
		for _, m := range []sevenseas.Move{sevenseas.N, sevenseas.S, sevenseas.W, sevenseas.E, sevenseas.NW, sevenseas.NE, sevenseas.SW, sevenseas.SE} {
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
	pin, _ := stopsAtFatal.program().pin(wrongFirst(stopsAtFatal.answers(crowded(400))))
	if pin.Shared == nil || pin.Shared[0].Kind != OtherMoveIsFatal || pin.Shared[0].telling() {
		t.Errorf("%+v", pin)
	}
}

func TestAFalseWinIsPinnedWhereEveryStepIsCalledLost(t *testing.T) {
	s := having("ram")
	pin, _ := s.program().pin(wrongFirst(s.answers(crowded(400))))
	if !pin.Proved || !pin.Tiny || !pin.Win || slices.ContainsFunc(steps(pin.Board), s) {
		t.Errorf("%+v", pin)
	}
}

func TestTurnsThatTheShipSurvivesComeFirst(t *testing.T) {
	pin := Pin{Turns: []sevenseas.Turn{{Move: sevenseas.N, Caught: true}, {Move: sevenseas.E}, {Move: sevenseas.S}}, Shared: []SharedTrait{{Trait: Trait{Kind: ShipMoves, Move: sevenseas.S}}}}
	pin.sortTurns()
	if got := (sevenseas.Plan{pin.Turns[0].Move, pin.Turns[1].Move, pin.Turns[2].Move}).String(); got != "S E N" {
		t.Error(got)
	}
}

func TestAPinHoldsAloneForAProgramThatAlsoLeaks(t *testing.T) {
	s := refusing(EnemiesMeetOnRock)
	leaky := &Program{Late: s.program().Late, Ask: func(boards []sevenseas.Board) []Answer {
		answers := s.answers(boards)
		for i := 1; i < len(answers); i++ {
			answers[i].Win = answers[i].Win && !answers[i-1].Win
		}
		return answers
	}}
	if pin, _ := leaky.pin(wrongFirst(s.answers(crowded(400)))); !pin.Proved || s(pin.Board) == pin.Board.Winnable() {
		t.Errorf("%+v", pin)
	}
}

func TestAWalkWithNoTimeProvesNothing(t *testing.T) {
	first := wrongFirst(having("low-limit").answers(crowded(100)))[:1]
	silent := &Program{Late: func() bool { return true }, Ask: func([]sevenseas.Board) []Answer { return nil }}
	if pin, _ := silent.pin(first); pin.Board != first[0].Board || pin.Proved || pin.Minimal || !pin.OutOfTime {
		t.Errorf("%+v", pin)
	}
}

func TestASuspectThatAnAnswerRefutesIsDropped(t *testing.T) {
	if d := Of(t.Context(), refusing(ShipPassesRock).answers(fault.Probes()), nil); d.Named != nil || len(d.Suspected) > 0 {
		t.Errorf("named %q, suspected %q", ids(d.Named), ids(d.Suspected))
	}
}

func TestTimeTellsWhetherStatesAreRemembered(t *testing.T) {
	for _, remembers := range []bool{false, true} {
		growth := RemembersNothing(func(boards []sevenseas.Board) (took time.Duration, finished bool) {
			for _, b := range boards {
				states := map[reference.State]int{}
				if lines := countLines(reference.StateOf(b), states); remembers {
					took += 10 * time.Millisecond * time.Duration(len(states))
				} else {
					took += 20 * time.Microsecond * time.Duration(lines)
				}
			}
			return took, true
		})
		if (growth == nil) != remembers {
			t.Errorf("remembers is %v: %+v", remembers, growth)
		}
	}
}
