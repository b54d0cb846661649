package page

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/trace"
)

func probes(nothing) (string, error) { return judge.Input(fault.Probes()), nil }

// A shownReport is a report with its boards as scenes.
type shownReport struct {
	Verdict  judge.Verdict  `json:"verdict"`
	Partial  bool           `json:"partial"`
	Boards   int            `json:"boards"`
	Headline string         `json:"headline"`
	Findings []shownFinding `json:"findings,omitempty"`
	Notes    []string       `json:"notes,omitempty"`

	Input  int     `json:"input"` // which of those offered it was judged against, or -1
	Offers []offer `json:"offers,omitempty"`
}

type shownFinding struct {
	Title    string    `json:"title"`
	Claim    string    `json:"claim"`
	Panels   []panel   `json:"panels"`
	Next     string    `json:"next"`
	Evidence string    `json:"evidence"`
	Board    game.Code `json:"board"`
}

// An offer is an input for the user to run their program on next.
type offer struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// judgeOutput judges the output for the user's input or the probes, or else for an earlier offer that it fits better.
func judgeOutput(offers []offer, files Files) (shown shownReport, err error) {
	boards := fault.Probes()
	if files.Input != nil {
		if boards, err = read(files.Input); err != nil {
			return shown, err
		}
	}
	text, err := judge.Decode(bytes.NewReader(files.Output))
	if err != nil {
		return shown, err
	}
	chosen, best := -1, fit(boards, text)
	for i, o := range offers {
		if offered, err := read([]byte(o.Text)); err == nil && fit(offered, text) > best {
			chosen, best, boards = i, fit(offered, text), offered
		}
	}

	// The page cancels a diagnosis by ending its worker.
	saved := diagnose.OfSaved(context.Background(), slices.Values(boards), text)
	shell, next := report.Shell{Page: true}, []offer(nil)
	if d := saved.Diagnosis; d != nil {
		if d.More != nil {
			shell.MoreFile, next = "more.in", []offer{{"more.in", judge.Input(d.More)}}
		}
		shell.InputFile = "failure.in"
		next = append(next, offer{shell.InputFile, judge.Input([]sevenseas.Board{d.Pin.Board})})
	}
	shown = show(report.Of(report.SavedFacts(saved), shell))
	shown.Input, shown.Offers = chosen, next
	return shown, nil
}

// fit scores how surely the text is the output for the boards.
func fit(boards []sevenseas.Board, text string) int {
	truth := sevenseas.AppendWinnable(nil, boards)
	answers := judge.Read(truth, text).Answers
	if len(answers) == len(boards) || len(boards) == 1 && answers == nil && trace.Of(boards[0], text, false).States > 0 {
		return len(boards)
	}
	return judge.CountInStep(answers, truth)
}

func show(r report.Report) shownReport {
	shown := shownReport{Verdict: r.Verdict, Partial: r.Partial, Boards: r.Boards, Headline: r.Headline, Notes: r.Notes}
	for _, f := range r.Findings {
		var panels []panel
		for _, p := range f.Panels {
			panels = append(panels, showPanel(p))
		}
		shown.Findings = append(shown.Findings, shownFinding{f.Title, f.Claim, panels, f.Next, f.Evidence, game.CodeOf(f.Board)})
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
	kinds := map[render.Glyph]sevenseas.Piece{render.Ship: sevenseas.Ship, render.Enemy: sevenseas.Enemy, render.Rock: sevenseas.Rock, render.Wreck: sevenseas.Wreck}
	for c := range (sevenseas.Board{}).Cells(sevenseas.Sea) {
		if kind, ok := kinds[g[c.Row][c.Col]]; ok {
			s.Pieces, s.Words = append(s.Pieces, piece{kind.String(), cell(c)}), fmt.Sprintf("%s %v at %v.", s.Words, kind, c)
		}
	}
	return s
}
