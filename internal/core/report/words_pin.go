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
	return "After " + render.Direction(t.Move)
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
		return fmt.Sprintf("Your program calls this board a loss, but one move %s wins it. %s",
			render.Direction(t.Move), render.Events(t))
	}
	asked, carried := onWrecks(p.Turns)
	return fmt.Sprintf("Your program calls this board a loss. "+
		"But a move %s leads to the board beside it, which your program calls a win%s. "+
		"So the bug is in how it plays that one move, or in what it keeps from it%s.", render.Direction(t.Move), asked, carried)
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
	const so = "So in its first turn it allows a move that is illegal or fatal, moves or sinks an enemy wrongly, " +
		"or counts a win too soon."
	switch {
	case turns == nil:
		return "the ship has no legal move, and so has lost. " + so
	case lost == nil:
		return fmt.Sprintf("the ship can only sail %s, and is then caught. %s", directions(fatal, " or "), so)
	}
	others := "the ship has no other move"
	if fatal != nil {
		others = "any other move gets the ship caught"
	}
	asked, carried := onWrecks(turns)
	return fmt.Sprintf("it calls the board after a move %s a loss%s, and %s. %s Or the bug is in what it keeps from that turn%s.",
		directions(lost, " or "), asked, others, so, carried)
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
	identify.AlwaysWrong: "Every answer is the wrong one, as if the two answers were swapped.",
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
		return "Print the moves with which it thinks that it wins, and play them by the rules."
	}
	return fmt.Sprintf("Step through your code as the ship sails %s, and see where it drops that win.", moves(p.Board.Solve().Plan))
}

// pinEvidence is for saved answers. They all come from one run, so what looks like a wrong turn may be a leak.
func (w writer) pinEvidence() string {
	if w.Origin == result.SavedOutput && w.Boards > 1 {
		return "If it is right on this board alone, state is leaking between boards."
	}
	return ""
}
