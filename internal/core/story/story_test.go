package story

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

func find(s reference.State, p sevenseas.Piece) []sevenseas.Cell {
	return slices.Collect(s.Board().Cells(p))
}

func toward(e, ship sevenseas.Cell) sevenseas.Cell {
	return sevenseas.Cell{Row: e.Row + cmp.Compare(ship.Row, e.Row), Col: e.Col + cmp.Compare(ship.Col, e.Col)}
}

// fate works out one enemy's turn from the reference's picture of the board.
func fate(s reference.State, e, ship sevenseas.Cell) sevenseas.Fate {
	to := toward(e, ship)
	switch {
	case to == ship:
		return sevenseas.CaughtShip
	case s.Board().At(to) == sevenseas.Rock:
		return sevenseas.HitRock
	case s.Board().At(to) == sevenseas.Wreck:
		return sevenseas.HitWreck
	case slices.ContainsFunc(find(s, sevenseas.Enemy), func(other sevenseas.Cell) bool {
		return other != e && toward(other, ship) == to
	}):
		return sevenseas.Collided
	}
	return sevenseas.Afloat
}

// checkLine replays a line, and returns the states from the start to the last that the ship is alive in.
func checkLine(t *testing.T, b sevenseas.Board, line Line) []reference.State {
	t.Helper()
	states, want := []reference.State{reference.StateOf(b)}, sevenseas.InPlay
	for _, turn := range line.Turns {
		s := states[len(states)-1]
		ship := find(s, sevenseas.Ship)[0].Step(turn.Move)
		var pursuits []sevenseas.Pursuit
		for _, e := range find(s, sevenseas.Enemy) {
			pursuits = append(pursuits, sevenseas.Pursuit{From: e, To: toward(e, ship), Fate: fate(s, e, ship)})
		}
		next, outcome := reference.Play(s, turn.Move)
		allowed := want == sevenseas.InPlay && outcome != reference.Illegal
		sameShip := turn.Caught == (outcome == reference.Caught) && turn.To == ship
		if !allowed || !sameShip || !slices.Equal(turn.Enemies, pursuits) {
			t.Fatalf("%+v is not what happens on\n%v", turn, s)
		}
		if turn.Caught {
			want = sevenseas.Caught
		} else {
			states = append(states, next)
		}
	}
	if last := states[len(states)-1]; want == sevenseas.InPlay && last.Won() {
		want = sevenseas.Won
	} else if want == sevenseas.InPlay && !canMove(last) {
		want = sevenseas.Trapped
	}
	if line.Status != want {
		t.Fatalf("%v ends in %d, want %d, on\n%v", line.Plan(), line.Status, want, b)
	}
	return states
}

func canMove(s reference.State) bool {
	for m := range sevenseas.Moves() {
		if _, outcome := reference.Play(s, m); outcome != reference.Illegal {
			return true
		}
	}
	return false
}

// outlooks holds those of lost states.
type outlooks map[reference.State]Outlook

func (known outlooks) of(s reference.State) Outlook {
	o, ok := known[s]
	if ok {
		return o
	}
	for m := range sevenseas.Moves() {
		after := known.after(s, m)
		o = Outlook{max(o.Turns, after.Turns), o.Caught || after.Caught, o.Trapped || after.Trapped}
	}
	o.Trapped = o.Trapped || o.Turns == 0
	known[s] = o
	return o
}

func (known outlooks) after(s reference.State, m sevenseas.Move) (o Outlook) {
	switch next, outcome := reference.Play(s, m); outcome {
	case reference.Caught:
		o = Outlook{Turns: 1, Caught: true}
	case reference.Alive:
		o = known.of(next)
		o.Turns++
	case reference.Illegal:
	}
	return o
}

type pursuer struct {
	state reference.State
	at    sevenseas.Cell
}

func canSink(p pursuer, seen map[pursuer]bool) bool {
	seen[p] = true
	for m := range sevenseas.Moves() {
		next, outcome := reference.Play(p.state, m)
		if outcome == reference.Illegal {
			continue
		}
		ship := find(p.state, sevenseas.Ship)[0].Step(m)
		onward := pursuer{next, toward(p.at, ship)}
		if fate(p.state, p.at, ship).Sank() || outcome == reference.Alive && !seen[onward] && canSink(onward, seen) {
			return true
		}
	}
	return false
}

func checkLoss(t *testing.T, s Story) {
	t.Helper()
	start, known := reference.StateOf(s.Board), outlooks{}
	for m := range sevenseas.Moves() {
		o, want := s.Loss.Openings[m], known.after(start, m)
		if o.Move != m || o.Outlook != want || (o.Illegal != nil) != (want.Turns == 0) {
			t.Fatalf("%+v, want %+v, on\n%v", o, want, s.Board)
		}
		to := find(start, sevenseas.Ship)[0].Step(m)
		illegal, ok := errors.AsType[*sevenseas.MoveError](o.Illegal)
		if ok && errors.Is(illegal, sevenseas.ErrOffBoard) == to.OnBoard() {
			t.Fatalf("%v is wrong on\n%v", illegal, s.Board)
		} else if !ok {
			checkLine(t, s.Board, Line{[]sevenseas.Turn{o.Turn}, o.Turn.After.Status()})
		}
	}
	all := known.of(start)
	if len(s.Line.Turns) != all.Turns || s.Line.Status == sevenseas.InPlay {
		t.Fatalf("the longest escape is not %v on\n%v", s.Line.Plan(), s.Board)
	}

	sinkable := func(e sevenseas.Cell) bool { return canSink(pursuer{start, e}, map[pursuer]bool{}) }
	unsinkable := slices.DeleteFunc(find(start, sevenseas.Enemy), sinkable)
	rows, cols := map[int]bool{}, map[int]bool{}
	for _, e := range unsinkable {
		rows[e.Row], cols[e.Col] = true, true
	}
	namesThem := slices.Equal(s.Loss.Unsinkable, unsinkable)
	allApart := min(len(rows), len(cols)) == len(find(start, sevenseas.Enemy))
	holds := map[Cause]bool{
		NoMove:       all.Turns == 0,
		NoSafeMove:   all == Outlook{Turns: 1, Caught: true},
		NoHazard:     namesThem && allApart && !strings.Contains(s.Board.String(), "#"),
		NeverSinks:   namesThem && len(unsinkable) > 0,
		NoPlainCause: len(unsinkable) == 0,
	}
	if !holds[s.Loss.Cause] {
		t.Fatalf("cause %d about %v does not hold on\n%v", s.Loss.Cause, s.Loss.Unsinkable, s.Board)
	}
}

func TestStoriesAgreeWithTheReference(t *testing.T) {
	causes := map[Cause]int{}
	for n := range 2000 {
		b := gen.Seed(11).Varied(n)
		s := Tell(b)
		want := reference.Solve(checkLine(t, b, s.Line)[0])
		sameVerdict := s.Solution.Win == want.Win && (s.Loss == nil) == want.Win
		if !sameVerdict || want.Win && !slices.Equal(s.Line.Plan(), want.Plan) {
			t.Fatalf("%v, want %v, on\n%v", s.Line.Plan(), want, b)
		}
		if !want.Win {
			checkLoss(t, s)
			causes[s.Loss.Cause]++
		}
	}
	if len(causes) != int(NoPlainCause)+1 {
		t.Errorf("not every cause was met: %v", causes)
	}
}

func TestReviewsAgreeWithTheReference(t *testing.T) {
	for n := range 3000 {
		// Part of the true plan, and then anything.
		b, dice := gen.Seed(12).Varied(n), gen.Seed(13).Dice(n)
		moves := b.Solve().Plan
		moves = moves[:dice.Roll(0, len(moves))]
		for range dice.Roll(0, 4) {
			moves = append(moves, sevenseas.Move(dice.Roll(0, 7)))
		}
		s := Replay(b, moves)
		states, r, played := checkLine(t, b, s.Line), s.Review, len(s.Line.Turns)

		stopped := played < len(moves) && (s.Line.Status == sevenseas.InPlay || s.Line.Status == sevenseas.Trapped)
		if (r.Illegal != nil) != stopped || !slices.Equal(s.Line.Plan(), moves[:played]) {
			t.Fatalf("%v stops after %d with %v on\n%v", moves, played, r.Illegal, b)
		}
		if stopped {
			if _, outcome := reference.Play(states[played], moves[played]); outcome != reference.Illegal {
				t.Fatalf("move %d of %v is legal on\n%v", played+1, moves, b)
			}
		}
		there := reference.Solve(states[r.Sound])
		soundForLonger := r.Sound+1 < len(states) && reference.Solve(states[r.Sound+1]).Win
		if there.Win != s.Solution.Win || !slices.Equal(r.Rescue, there.Plan) || soundForLonger {
			t.Fatalf("%v is not sound for %d moves, with rescue %v, on\n%v", moves, r.Sound, r.Rescue, b)
		}
	}
}
