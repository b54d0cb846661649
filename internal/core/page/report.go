package page

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/report"
)

func probes(nothing) (string, error) { return judge.Input(fault.Probes()), nil }

// A shownReport is a report with its boards as scenes.
type shownReport struct {
	Verdict  judge.Verdict  `json:"verdict"`
	Partial  bool           `json:"partial"`
	Headline string         `json:"headline"`
	Findings []shownFinding `json:"findings,omitempty"`
	Notes    []string       `json:"notes,omitempty"`
}

// A shownFinding is one card of a report.
type shownFinding struct {
	Title    string    `json:"title"`
	Claim    string    `json:"claim"`
	Panels   []panel   `json:"panels"`
	Next     string    `json:"next"`
	Evidence string    `json:"evidence"`
	Board    game.Code `json:"board"`

	// These are inputs to run the program on next.
	More    string `json:"more,omitempty"`
	Failure string `json:"failure,omitempty"`
}

// A diagnoseRequest describes the input and the output that come with it.
type diagnoseRequest struct {
	Name   string // This is what the page calls the input.
	Pasted bool   // The output is not from a file.
}

// judgeOutput judges an output for the input of the step that it was brought to.
func judgeOutput(r diagnoseRequest, files Files) (shownReport, error) {
	boards, err := read(files.Input)
	if err != nil {
		return shownReport{}, err
	}
	text, err := printout.Decode(bytes.NewReader(files.Output))
	if err != nil {
		return shownReport{}, err
	}
	if r.Pasted && (strings.HasSuffix(text, judge.Win) || strings.HasSuffix(text, judge.Loss)) {
		text += "\n" // Copying loses the last newline.
	}

	// The page cancels a diagnosis by ending its worker.
	saved := diagnose.OfSaved(context.Background(), slices.Values(boards), text)
	shell := report.Shell{Page: true, Files: report.Files{InputFile: "failure.in"}}
	more := ""
	if d := saved.Diagnosis; d != nil && d.More != nil {
		shell.MoreFile = "more.in"
		more = judge.Input(d.More)
	}
	return show(report.OfStep(saved, r.Name, shell), more), nil
}

// show offers the further boards on the card that asks for them, which is the last about a misjudged board.
func show(r report.Report, more string) shownReport {
	shown := shownReport{Verdict: r.Verdict, Partial: r.Partial, Headline: r.Headline, Notes: r.Notes}
	shown.Findings = make([]shownFinding, len(r.Findings))
	for i, f := range slices.Backward(r.Findings) {
		card := shownFinding{Title: f.Title, Claim: f.Claim, Next: f.Next, Evidence: f.Evidence}
		card.Board = game.CodeOf(f.Board)
		for _, p := range f.Panels {
			card.Panels = append(card.Panels, showPanel(p))
		}
		if f.Misjudged {
			card.Failure = judge.Input([]sevenseas.Board{f.Board})
			card.More = more
			more = ""
		}
		shown.Findings[i] = card
	}
	return shown
}

func showPanel(p report.Panel) panel {
	if p.Instead != "" {
		return panel{Title: p.Title, Caption: p.Instead}
	}
	shown := panelOf(p.Title, "", p.Board, p.Last)
	if p.Printed != nil {
		*shown.Scene = printedScene(p.Printed)
	}
	for _, c := range p.Marks {
		shown.Scene.Marks = append(shown.Scene.Marks, cell(c))
	}
	return shown
}

// printedScene draws a grid that may be no board, as with two ships.
func printedScene(g *render.Grid) scene {
	s := scene{Pieces: []piece{}, Words: "As printed:"}
	kinds := map[render.Glyph]sevenseas.Piece{
		render.Ship:  sevenseas.Ship,
		render.Enemy: sevenseas.Enemy,
		render.Rock:  sevenseas.Rock,
		render.Wreck: sevenseas.Wreck,
	}
	for c := range (sevenseas.Board{}).Cells(sevenseas.Sea) {
		if kind, ok := kinds[g[c.Row][c.Col]]; ok {
			s.Pieces = append(s.Pieces, piece{kind.String(), cell(c)})
			s.Words += fmt.Sprintf(" %v at %v.", kind, c)
		}
	}
	return s
}
