package page

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

func probes(nothing) (string, error) { return judge.Input(fault.Probes()), nil }

type findings struct {
	Verdict    judge.Verdict `json:"verdict"`
	Name       string        `json:"name"`
	Unfinished bool          `json:"unfinished"`
	Boards     int           `json:"boards"`
	Slips      []string      `json:"slips,omitempty"`
	Faults     []finding     `json:"faults,omitempty"`
	Example    *finding      `json:"example"` // if no fault is named
	Notes      []string      `json:"notes,omitempty"`
}

type finding struct {
	ID       fault.ID  `json:"id"`
	Advice   string    `json:"advice"`
	Evidence string    `json:"evidence"`
	Caption  string    `json:"caption"`
	Board    game.Code `json:"board"`
	Panels   []panel   `json:"panels"`
}

// findingsOf judges the output, for the probes if there is no input.
func findingsOf(files Files) (f findings, err error) {
	var boards []sevenseas.Board
	if files.Input == nil {
		boards = fault.Probes()
	} else if boards, err = read(files.Input); err != nil {
		return f, err
	}
	text, err := diagnose.Decode(bytes.NewReader(files.Output))
	if err != nil {
		return f, err
	}
	saved := diagnose.ReadSaved(slices.Values(boards), text)
	f = findings{Verdict: saved.Verdict, Name: saved.Verdict.Name(), Unfinished: saved.Unfinished, Boards: saved.Answered, Slips: saved.Slips}
	if d := saved.Diagnosis; d != nil {
		for _, named := range d.Named {
			f.Faults = append(f.Faults, findingOf(named))
		}
		f.Notes = d.Notes()
	}
	if a := saved.Example; a != nil && f.Faults == nil {
		f.Example = &finding{
			Caption: fmt.Sprintf("For this board it printed %q, and the answer is %q", judge.Line(a.Win), judge.Line(!a.Win)),
			Board:   game.CodeOf(a.Board), Panels: []panel{panelOf("Start", "", a.Board, sevenseas.Turn{})},
		}
		if saved.Answered > 1 {
			f.Example.Evidence = diagnose.MayLeak
		}
	}
	return f, nil
}

func findingOf(named diagnose.Finding) finding {
	parting := named.Parting()
	f := finding{ID: named.ID, Advice: named.Advice, Evidence: fmt.Sprint(named.Evidence), Caption: parting.Caption(), Board: game.CodeOf(named.Board)}
	for _, p := range parting.Panels() {
		switch p.Outcome {
		case reference.Illegal:
			f.Panels = append(f.Panels, panel{Title: p.Title, Caption: "That move is not allowed."})
		case reference.Caught:
			f.Panels = append(f.Panels, panel{Title: p.Title, Caption: "The ship is caught."})
		default:
			f.Panels = append(f.Panels, panelOf(p.Title, "", p.After, sevenseas.Turn{}))
		}
	}
	return f
}
