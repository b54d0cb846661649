package page

import (
	"bytes"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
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
}

type shownFinding struct {
	Fault    fault.ID  `json:"fault"`
	Claim    string    `json:"claim"`
	Panels   []panel   `json:"panels"`
	Next     string    `json:"next"`
	Evidence string    `json:"evidence"`
	Board    game.Code `json:"board"`
}

// judgeOutput judges the output, for the probes if there is no input.
func judgeOutput(files Files) (shown shownReport, err error) {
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
	return show(report.Of(report.SavedFacts(diagnose.OfSaved(slices.Values(boards), text)), report.Shell{Page: true})), nil
}

func show(r report.Report) shownReport {
	shown := shownReport{Verdict: r.Verdict, Partial: r.Partial, Boards: r.Boards, Headline: r.Headline, Notes: r.Notes}
	for _, f := range r.Findings {
		var panels []panel
		for _, p := range f.Panels {
			if p.Instead == "" {
				panels = append(panels, panelOf(p.Title, "", p.Board, sevenseas.Turn{}))
			} else {
				panels = append(panels, panel{Title: p.Title, Caption: p.Instead})
			}
		}
		shown.Findings = append(shown.Findings, shownFinding{f.Fault, f.Claim, panels, f.Next, f.Evidence, game.CodeOf(f.Board)})
	}
	return shown
}
