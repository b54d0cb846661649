package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

func (w writer) pinFinding() Finding {
	const mostTurns = 2 // so that the picture is one row
	pin := w.Diagnosis.Pin
	f := Finding{
		Title: "The turn that it gets wrong", Board: pin.Board, Panels: []Panel{{Title: "Start", Board: pin.Board}},
		Claim: pinClaim(pin), Next: w.pinStep(), Evidence: strings.Join(pinEvidence(pin), " "),
	}
	if w.Origin == result.SavedOutput && w.Boards > 1 {
		f.Evidence = strings.TrimSpace(f.Evidence + " It gave these answers in a run of many boards. If it is right on this one alone, state is leaking between them.")
	}
	if !pin.Proved {
		f.Title = "A board that it gets wrong"
		return f
	}
	for _, t := range pin.Turns[:min(len(pin.Turns), mostTurns)] {
		title := fmt.Sprint("After ", t.Move)
		if t.Caught {
			title += ": caught"
		}
		f.Panels = append(f.Panels, Panel{Title: title, Board: t.After, Last: t})
	}
	return f
}

// pinClaim says what the program's own answers prove.
func pinClaim(pin diagnose.Pin) string {
	switch {
	case !pin.Proved:
		return wrongClaim(pin.Board)
	case pin.Win:
		return "Your program calls this board a win. But " + whyLost(pin.Turns)
	}
	t := pin.Turns[0]
	if t.After.Won() {
		return fmt.Sprintf("Your program calls this board a loss. But %v wins it at once. %s So it misses the win in this one turn.", t.Move, render.Events(t))
	}
	asked, carried := onWrecks(pin.Turns)
	return fmt.Sprintf("Your program calls this board a loss. But %v leads to the board beside it, which your program calls a win%s. "+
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

// onWrecks returns what a claim must add if the turns leave a wreck, since the program was asked with a rock in its place.
func onWrecks(turns []sevenseas.Turn) (asked, carried string) {
	if slices.ContainsFunc(turns, func(t sevenseas.Turn) bool { return !t.Caught && slices.Collect(t.After.Cells(sevenseas.Wreck)) != nil }) {
		return " when given # for the wreck %", ", such as that wreck"
	}
	return "", ""
}

// leadSuspect returns the suspect that explains the pinned board, if that is to be the next step.
func (w writer) leadSuspect() *diagnose.Finding {
	d := w.Diagnosis
	if i := slices.IndexFunc(d.Suspected, func(f diagnose.Finding) bool { return f.Board == d.Pin.Board }); i >= 0 && w.MoreFile == "" {
		return &d.Suspected[i]
	}
	return nil
}

var patternSteps = map[diagnose.Pattern]string{
	diagnose.AlwaysWin:   "It calls every board a win: see that it reads the enemies, and that they can catch the ship.",
	diagnose.AlwaysLoss:  "It calls every board a loss: see that it reads the board, and that it notices when no enemy is left.",
	diagnose.AlwaysWrong: "Every answer is the wrong one, as if the two lines were swapped.",
}

// pinStep is the one thing to do next: the most exact that the evidence allows.
func (w writer) pinStep() string {
	d := w.Diagnosis
	switch {
	case d.Pattern != diagnose.NoPattern:
		return patternSteps[d.Pattern]
	case w.MoreFile != "" && w.Page:
		return fmt.Sprintf("To pin the fault to one turn of a smaller board, run your program on %s, and bring back its output.", w.MoreFile)
	case w.MoreFile != "":
		return fmt.Sprintf("To pin the fault to one turn of a smaller board, run your program on %[1]s, save its output as %[2]s, and run 'sevenseas check --input %[1]s --output %[2]s'.",
			w.MoreFile, strings.TrimSuffix(w.MoreFile, ".in")+".out")
	case w.leadSuspect() != nil:
		return suspicion(*w.leadSuspect())
	case w.Trace.Finding != nil && !w.Trace.Finding.Missing: // a state that cannot be says more than any hint
		return followStep(d.Pin)
	}
	return followStep(d.Pin) + hint(d.Pin)
}

func followStep(pin diagnose.Pin) string {
	if pin.Win {
		return "Find the line of play that your program takes for a win on this board, and hold each turn of it against the rules."
	}
	return fmt.Sprintf("Follow the line %v through your code on this board: see whether it is tried, and where it is lost.", pin.Board.Solve().Plan)
}

// hint returns a sentence to add on where to look, if the evidence has one.
func hint(pin diagnose.Pin) string {
	switch {
	case pin.Shared != nil && (pin.Shared[0].OfSearch() || !wallsHelp(pin)):
		return fmt.Sprintf(" Look first at what happens when %s.", clause(pin.Shared[0].Trait))
	case pin.Shorter > 0:
		return " Look first at what builds up as the search goes on: its count of moves, its memory of states, and what each state hands on to the next."
	case wallsHelp(pin):
		return " It may be in what trying one move does to the next: a grid that they share, an early exit from the loop, or a memory that takes two states for one."
	}
	return ""
}

// wallsHelp reports whether the walls point at the search. They also help some faults of the
// rules, so what pins of every kind share says more.
func wallsHelp(pin diagnose.Pin) bool {
	if pin.Widely && pin.Shorter == 0 {
		return false
	}
	return pin.Walled.Of >= 5 && 4*pin.Walled.Agree >= 3*pin.Walled.Of
}

func pinEvidence(pin diagnose.Pin) (said []string) {
	if n := len(pin.Shared); n > 0 {
		first, where := pin.Shared[0], "On"
		if pin.Win && first.OfTurn() {
			where = "After some move on"
		}
		said = append(said, fmt.Sprintf("%s %d of the %d similar boards that it gets wrong in this way, %s. That is so on %s of the %d that it gets right.",
			where, first.Wrong.Agree, first.Wrong.Of, clause(first.Trait), only(first.Right), first.Right.Of))
		if second := pin.Shared[n-1]; n > 1 {
			said = append(said, fmt.Sprintf("On %d of those wrong ones %s too, and on %s of those right ones.", second.Wrong.Agree, clause(second.Trait), only(second.Right)))
		}
	}
	if pin.Shorter > 0 {
		said = append(said, fmt.Sprintf("It finds all %d of the wins that take fewer moves.", pin.Shorter))
	}
	if wallsHelp(pin) {
		said = append(said, fmt.Sprintf("With rocks to bar other first moves, it finds %d of %d such wins.", pin.Walled.Agree, pin.Walled.Of))
	}
	return said
}

func only(t diagnose.Tally) string {
	switch {
	case t.Agree == 0:
		return "none"
	case t.Share() > 0.5:
		return fmt.Sprint(t.Agree)
	}
	return fmt.Sprint("only ", t.Agree)
}

func clause(t diagnose.Trait) string {
	step := sevenseas.Cell{}.Step(t.Move)
	edge := map[sevenseas.Move]string{sevenseas.N: "first row", sevenseas.S: "last row", sevenseas.W: "first column", sevenseas.E: "last column"}[t.Edge]
	side := render.Direction(t.Edge)
	return [...]string{
		diagnose.ShipMoves:           fmt.Sprintf("the ship moves %v, by (%d, %d) in row and column", t.Move, step.Row, step.Col),
		diagnose.ShipMovesDiagonally: "the ship moves diagonally",
		diagnose.ShipPassesRock:      "the ship moves diagonally past a rock",
		diagnose.ShipEndsOnEdge:      "the ship moves to a cell of the " + edge,
		diagnose.EnemyEndsOnEdge:     "an enemy moves to a cell of the " + edge,
		diagnose.EnemyEndsBesideShip: "an enemy ends its move beside the ship",
		diagnose.EnemyMovesStraight:  "an enemy is in the ship's row or column",
		diagnose.EnemyMovesAslant:    "an enemy is on no row, column or diagonal of the ship's",
		diagnose.EnemyFollowsAnother: "an enemy enters the cell that another leaves",
		diagnose.EnemyHitsRock:       "an enemy hits a rock",
		diagnose.EnemiesMeetOnRock:   "enemies meet on a rock",
		diagnose.EnemiesCollide:      "enemies collide and leave a wreck",
		diagnose.ThreeEnemiesMeet:    "three or more enemies meet",
		diagnose.SeveralEnemiesSink:  "two or more enemies sink in one turn",
		diagnose.EnemiesSinkApart:    "enemies sink on two or more cells in one turn",
		diagnose.OneEnemyIsLeft:      "just one enemy is left afloat",
		diagnose.CaughtBySeveral:     "two or more enemies reach the ship together",

		diagnose.ShipHasNoMove:     "the ship has no legal move",
		diagnose.ShipBesideEnemy:   "the ship starts beside an enemy",
		diagnose.ShipBesideRock:    "the ship starts beside a rock",
		diagnose.ShipOnEdge:        "the ship starts on the " + edge,
		diagnose.EnemyOnEdge:       "an enemy starts on the " + edge,
		diagnose.RockOnEdge:        "a rock lies on the " + edge,
		diagnose.OnlyOneEnemy:      "there is only one enemy",
		diagnose.EnemiesSideBySide: "two enemies stand side by side in a row",
		diagnose.NoRock:            "the board has no rock",

		diagnose.OtherMoveIsFatal:         "another first move would get the ship caught",
		diagnose.MoveBeforeIsFatal:        "the ship would be caught on a cell to the " + side + " of the winning one, which a loop may try first",
		diagnose.MoveBeforeIsIllegal:      "the ship may not enter a cell to the " + side + " of the winning one, which a loop may try first",
		diagnose.OtherMoveSinksEnemy:      "another first move would sink an enemy",
		diagnose.OtherMoveLeavesWreck:     "another first move would leave a wreck",
		diagnose.ShipLaterReturns:         "the ship goes back to the cell where it began",
		diagnose.ShipLaterTakesEnemysCell: "the ship goes to a cell where an enemy began",
		diagnose.EnemyLaterHitsWreck:      "an enemy sinks on the wreck of an earlier turn",
	}[t.Kind]
}
