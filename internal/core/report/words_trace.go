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
			Claim: fmt.Sprintf("Every state that your program printed is a true one. "+
				"But it never printed this one, after %v, which is on the winning line.", t.Plan),
			Next: fmt.Sprintf("Look at why it does not get here: "+
				"whether it tries %v, and whether it refuses or skips what comes of that.", t.Plan[len(t.Plan)-1]),
		}
	}
	nearest, title := "the start", "At the start"
	if t.Plan != nil {
		nearest, title = fmt.Sprint("the one after ", t.Plan), fmt.Sprint("After ", t.Plan)
	}
	next := "Look at the code that made that state from the one before it."
	if t.Number == 1 {
		next = "That is the first, so look at how it reads the board, and at any turn that it plays before it prints."
	}
	return Finding{
		Title: "A state that cannot be",
		Board: t.True,
		Panels: []Panel{
			{Title: "It printed", Printed: &t.Grid, Marks: t.Differ},
			{Title: title, Board: t.True, Marks: t.Differ},
		},
		Claim: fmt.Sprintf("State %d of those that your program printed is one that no game can reach. "+
			"The nearest true state is %s, and they differ at %s.",
			t.Number, nearest, render.List(t.Differ)),
		Next: next,
	}
}

// traceNotes invite the student to print states, if that has not been done and may help.
func (w writer) traceNotes() []string {
	d := w.Diagnosis
	switch {
	case d == nil || d.Named != nil || w.Trace.States > 0:
		return nil
	case w.Failure.Run.Stderr != "" || w.Output.Has(judge.Stray):
		return []string{"No state could be read in what it printed for this board. " +
			"To have them read, print each as 9 rows of 8, with the input's signs and no border."}
	case w.Origin != result.SavedOutput:
		return []string{"To see where its game leaves the true one, print each state on standard error, " +
			"as 9 rows of 8, and check again."}
	case w.InputFile != "":
		return []string{fmt.Sprintf("To see where its game leaves the true one, print each state as 9 rows of 8, "+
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
	}
	for _, c := range t.Differ {
		example.Cells = append(example.Cells, c.String())
	}
	return example
}
