package report

import (
	"fmt"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/trace"
)

func traceFinding(t *trace.Anomaly) Finding {
	if t.Missing {
		return Finding{
			Title:  "A state that it never prints",
			Board:  t.True,
			Panels: []Panel{{Title: fmt.Sprint("After ", t.Plan), Board: t.True}},
			Claim:  fmt.Sprintf("Your program never printed the state after %v, which is on the winning line.", t.Plan),
			Next: fmt.Sprintf("See whether it tries %v, and what it does with the state that comes of that.",
				t.Plan[len(t.Plan)-1]),
		}
	}
	nearest, title := "the start", "At the start"
	if t.Plan != nil {
		nearest, title = fmt.Sprint("the one after ", t.Plan), fmt.Sprint("After ", t.Plan)
	}
	moment := "at the end of a turn"
	if t.Early {
		moment = "once the ship has moved and before the enemies do, which is when it prints"
	}
	next := "Look at the code that made that state from the one before it."
	switch {
	case t.Unsunk:
		next = "If it prints before enemies sink, look at what it does next. If not, look at how it sinks them."
	case t.Number == 1:
		next = "That is the first, so look at how it reads the board, and at any turn that it plays before it prints."
	}
	return Finding{
		Title: "A state that cannot be",
		Board: t.True,
		Panels: []Panel{
			{Title: "It printed", Printed: &t.Grid, Marks: t.Differ},
			{Title: title, Board: t.True, Marks: t.Differ},
		},
		Claim: fmt.Sprintf("State %d of those that your program printed is one that no game can reach %s. "+
			"The nearest true state is %s, and they differ at %s.",
			t.Number, moment, nearest, render.List(t.Differ)),
		Next: next,
	}
}

// wantsStates reports whether the report has read printed states, or asks for them.
// Stray lines are then no mistake to point out.
func (w writer) wantsStates() bool {
	return w.Diagnosis != nil && (w.Diagnosis.Named == nil || w.Trace.States > 0)
}

func nothingInStates(states int) string {
	return fmt.Sprintf("Nothing wrong was found in the %s that could be read.", render.Count(states, "state"))
}

// traceNotes invite the student to print states, if that has not been done and may help.
// If it has been done and shows nothing, they say so.
func (w writer) traceNotes() []string {
	d := w.Diagnosis
	switch {
	case d == nil || d.Named != nil || w.Trace.Anomaly != nil:
		return nil
	case w.Trace.States > 0:
		return []string{nothingInStates(w.Trace.States)}
	case w.Failure.Run.Stderr != "" || w.Output.Has(judge.Stray):
		return []string{"No state could be read in what it printed for this board. " +
			"To have them read, print each as 9 rows of 8, with the input's signs and no border."}
	case w.Origin != result.SavedOutput:
		return []string{"For more, print each state on standard error as 9 rows of 8, and check again."}
	case w.InputFile != "":
		return []string{fmt.Sprintf("For more, print each state on standard output as 9 rows of 8, "+
			"run it on %s, and bring back all that it prints.", w.InputFile)}
	}
	return nil
}

func (w writer) traceExample() *Trace {
	t := w.Trace.Anomaly
	if t == nil {
		return nil
	}
	example := &Trace{
		Kind:    "impossible",
		Printed: t.Printed,
		True:    t.True.String(),
		Plan:    t.Plan.String(),
		Cells:   []string{},
	}
	if t.Missing {
		example.Kind = "missing"
	} else if t.Unsunk {
		example.Kind = "unsunk"
	}
	for _, c := range t.Differ {
		example.Cells = append(example.Cells, c.String())
	}
	return example
}
