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
	case w.Trace.Anomaly != nil: // The printed states have a next step of their own, which says more.
		return ""
	}
	return followStep(d.Pin)
}

func followStep(p pin.Pin) string {
	if p.Win {
		return "Find the line of play that it takes for a win, and hold that against the rules."
	}
	return fmt.Sprintf("Follow the line %v through your code, and see where it is lost.", p.Board.Solve().Plan)
}

var edgeNames = map[sevenseas.Move]string{
	sevenseas.N: "first row", sevenseas.S: "last row", sevenseas.W: "first column", sevenseas.E: "last column",
}

// hint says what an experiment on the pinned board has shown, if any has.
func hint(e *pin.Experiment) string {
	switch {
	case e == nil:
		return ""
	case e.Change == pin.OffEdge:
		return fmt.Sprintf("It is right on the same game moved one cell away from the %s.", edgeNames[e.Edge])
	case e.Change == pin.LeftToRight:
		return "It is right on this board mirrored left to right, so it does not treat east and west alike."
	}
	return "It is right on this board mirrored top to bottom, so it does not treat north and south alike."
}

// pinEvidence says what the program's other answers show. Saved answers all come from one run, so
// what looks like a wrong turn may be a leak.
func (w writer) pinEvidence() string {
	said := hint(w.Diagnosis.Pin.Hint)
	if w.Origin == result.SavedOutput && w.Boards > 1 {
		said += " If it is right on this board alone, state is leaking between boards."
	}
	return strings.TrimSpace(said)
}
