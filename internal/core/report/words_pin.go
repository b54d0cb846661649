package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/identify"
	"github.com/sevenseas/sevenseas/internal/core/pin"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/tally"
)

// pinTitle heads the finding for the pinned board.
func pinTitle(p pin.Pin) string {
	if p.Proved {
		return "The turn that it gets wrong"
	}
	return "A board that it gets wrong"
}

// turnTitle heads the picture of a turn.
func turnTitle(t sevenseas.Turn) string {
	if t.Caught {
		return fmt.Sprintf("After %v: caught", t.Move)
	}
	return fmt.Sprint("After ", t.Move)
}

// pinClaim says what the program's own answers prove.
func pinClaim(p pin.Pin) string {
	switch {
	case !p.Proved:
		return wrongClaim(p.Board)
	case p.Win:
		return "Your program calls this board a win. But " + whyLost(p.Turns)
	}
	t := p.Turns[0]
	if t.After.Won() {
		return fmt.Sprintf("Your program calls this board a loss. But %v wins it at once. "+
			"%s So it misses the win in this one turn.", t.Move, render.Events(t))
	}
	asked, carried := onWrecks(p.Turns)
	return fmt.Sprintf("Your program calls this board a loss. "+
		"But %v leads to the board beside it, which your program calls a win%s. "+
		"So it loses the line in this one turn, or in what it carries over from it%s.", t.Move, asked, carried)
}

func whyLost(turns []sevenseas.Turn) string {
	var fatal, lost []sevenseas.Move
	for _, t := range turns {
		if t.Caught {
			fatal = append(fatal, t.Move)
		} else {
			lost = append(lost, t.Move)
		}
	}
	const so = "So it plays a first turn that the game does not have, or counts a win too soon"
	switch {
	case turns == nil:
		return "the ship has no legal move, and so has lost. " + so + "."
	case lost == nil:
		return fmt.Sprintf("each legal move gets the ship caught: %s. %s.", render.List(fatal), so)
	}
	others := "the ship has no other move"
	if fatal != nil {
		others = "any other move gets the ship caught"
	}
	asked, carried := onWrecks(turns)
	return fmt.Sprintf("it calls the board after %s a loss%s, and %s. %s, or errs in what it carries over%s.",
		strings.Replace(render.List(lost), " and ", " or ", 1), asked, others, so, carried)
}

// onWrecks returns what a claim must add if the turns leave a wreck. An input has no sign for a wreck,
// so the program was asked with a rock in its place.
func onWrecks(turns []sevenseas.Turn) (asked, carried string) {
	leavesWreck := func(t sevenseas.Turn) bool {
		return !t.Caught && slices.Collect(t.After.Cells(sevenseas.Wreck)) != nil
	}
	if slices.ContainsFunc(turns, leavesWreck) {
		return " when given # for the wreck %", ", such as that wreck"
	}
	return "", ""
}

var habitSteps = map[identify.Habit]string{
	identify.AlwaysWin: "It calls every board a win: " +
		"see that it reads the enemies, and that they can catch the ship.",
	identify.AlwaysLoss: "It calls every board a loss: " +
		"see that it reads the board, and that it notices when no enemy is left.",
	identify.AlwaysWrong: "Every answer is the wrong one, as if the two lines were swapped.",
}

// pinStep is the one thing to do next: the most exact that the evidence allows.
func (w writer) pinStep() string {
	d := w.Diagnosis
	switch {
	case d.Habit != identify.NoHabit:
		return habitSteps[d.Habit]
	case w.MoreFile != "" && w.Page:
		return fmt.Sprintf("To pin the fault to one turn of a smaller board, run your program on %s, "+
			"and bring back its output.", w.MoreFile)
	case w.MoreFile != "":
		return fmt.Sprintf("To pin the fault to one turn of a smaller board, run your program on %[1]s, "+
			"save its output as %[2]s, and run 'sevenseas check --input %[1]s --output %[2]s'.",
			w.MoreFile, strings.TrimSuffix(w.MoreFile, ".in")+".out")
	case w.leadSuspect() != nil:
		return suspicion(*w.leadSuspect())
	case w.Trace.Anomaly != nil && !w.Trace.Anomaly.Missing: // a state that cannot be says more than any hint
		return followStep(d.Pin)
	}
	return followStep(d.Pin) + hint(d.Pin)
}

func followStep(p pin.Pin) string {
	if p.Win {
		return "Find the line of play that your program takes for a win on this board, " +
			"and hold each turn of it against the rules."
	}
	return fmt.Sprintf("Follow the line %v through your code on this board: "+
		"see whether it is tried, and where it is lost.", p.Board.Solve().Plan)
}

// hint returns a sentence to add on where to look, if the evidence has one.
func hint(p pin.Pin) string {
	switch {
	case p.Shared != nil && (p.Shared[0].OfSearch() || !wallsHelp(p)):
		return fmt.Sprintf(" Look first at what happens when %s.", clause(p.Shared[0].Trait))
	case p.Shorter > 0:
		return " Look first at what builds up as the search goes on: " +
			"its count of moves, its memory of states, and what each state hands on to the next."
	case wallsHelp(p):
		return " It may be in what trying one move does to the next: " +
			"a grid that they share, an early exit from the loop, or a memory that takes two states for one."
	}
	return ""
}

// wallsHelp reports whether the walls point at the search. They also help some faults of the
// rules, so what pins of every kind share says more.
func wallsHelp(p pin.Pin) bool {
	if p.Widely && p.Shorter == 0 {
		return false
	}
	return p.Walled.Of >= 5 && 4*p.Walled.Agree >= 3*p.Walled.Of
}

// pinEvidence says what the answers on similar boards show.
func (w writer) pinEvidence() string {
	p := w.Diagnosis.Pin
	var said []string
	if n := len(p.Shared); n > 0 {
		first, where := p.Shared[0], "On"
		if p.Win && first.OfTurn() {
			where = "After some move on"
		}
		said = append(said, fmt.Sprintf("%s %d of the %d similar boards that it gets wrong in this way, %s. "+
			"That is so on %s of the %d that it gets right.",
			where, first.Wrong.Agree, first.Wrong.Of, clause(first.Trait), only(first.Right), first.Right.Of))
		if second := p.Shared[n-1]; n > 1 {
			said = append(said, fmt.Sprintf("On %d of those wrong ones %s too, and on %s of those right ones.",
				second.Wrong.Agree, clause(second.Trait), only(second.Right)))
		}
	}
	if p.Shorter > 0 {
		said = append(said, fmt.Sprintf("It finds all %d of the wins that take fewer moves.", p.Shorter))
	}
	if wallsHelp(p) {
		said = append(said, fmt.Sprintf("With rocks to bar other first moves, it finds %d of %d such wins.",
			p.Walled.Agree, p.Walled.Of))
	}
	if w.Origin == result.SavedOutput && w.Boards > 1 {
		said = append(said, "It gave these answers in a run of many boards.",
			"If it is right on this one alone, state is leaking between them.")
	}
	return strings.Join(said, " ")
}

func only(t tally.Tally) string {
	switch {
	case t.Agree == 0:
		return "none"
	case t.Share() > 0.5:
		return fmt.Sprint(t.Agree)
	}
	return fmt.Sprint("only ", t.Agree)
}

func clause(t pin.Trait) string {
	step := sevenseas.Cell{}.Step(t.Move)
	edge := map[sevenseas.Move]string{
		sevenseas.N: "first row", sevenseas.S: "last row", sevenseas.W: "first column", sevenseas.E: "last column",
	}[t.Edge]
	earlierCell := "a cell to the " + render.Direction(t.Edge) + " of the winning one, which a loop may try first"
	return [...]string{
		pin.ShipMoves: fmt.Sprintf("the ship moves %v, by (%d, %d) in row and column",
			t.Move, step.Row, step.Col),
		pin.ShipMovesDiagonally: "the ship moves diagonally",
		pin.ShipPassesRock:      "the ship moves diagonally past a rock",
		pin.ShipEndsOnEdge:      "the ship moves to a cell of the " + edge,
		pin.EnemyEndsOnEdge:     "an enemy moves to a cell of the " + edge,
		pin.EnemyEndsBesideShip: "an enemy ends its move beside the ship",
		pin.EnemyMovesStraight:  "an enemy is in the ship's row or column",
		pin.EnemyMovesAslant:    "an enemy is on no row, column or diagonal of the ship's",
		pin.EnemyFollowsAnother: "an enemy enters the cell that another leaves",
		pin.EnemyHitsRock:       "an enemy hits a rock",
		pin.EnemiesMeetOnRock:   "enemies meet on a rock",
		pin.EnemiesCollide:      "enemies collide and leave a wreck",
		pin.ThreeEnemiesMeet:    "three or more enemies meet",
		pin.SeveralEnemiesSink:  "two or more enemies sink in one turn",
		pin.EnemiesSinkApart:    "enemies sink on two or more cells in one turn",
		pin.OneEnemyIsLeft:      "just one enemy is left afloat",
		pin.CaughtBySeveral:     "two or more enemies reach the ship together",

		pin.ShipHasNoMove:     "the ship has no legal move",
		pin.ShipBesideEnemy:   "the ship starts beside an enemy",
		pin.ShipBesideRock:    "the ship starts beside a rock",
		pin.ShipOnEdge:        "the ship starts on the " + edge,
		pin.EnemyOnEdge:       "an enemy starts on the " + edge,
		pin.RockOnEdge:        "a rock lies on the " + edge,
		pin.OnlyOneEnemy:      "there is only one enemy",
		pin.EnemiesSideBySide: "two enemies stand side by side in a row",
		pin.NoRock:            "the board has no rock",

		pin.OtherMoveIsFatal:         "another first move would get the ship caught",
		pin.MoveBeforeIsFatal:        "the ship would be caught on " + earlierCell,
		pin.MoveBeforeIsIllegal:      "the ship may not enter " + earlierCell,
		pin.OtherMoveSinksEnemy:      "another first move would sink an enemy",
		pin.OtherMoveLeavesWreck:     "another first move would leave a wreck",
		pin.ShipLaterReturns:         "the ship goes back to the cell where it began",
		pin.ShipLaterTakesEnemysCell: "the ship goes to a cell where an enemy began",
		pin.EnemyLaterHitsWreck:      "an enemy sinks on the wreck of an earlier turn",
	}[t.Kind]
}
