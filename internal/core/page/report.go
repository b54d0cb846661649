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
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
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

	Against string  `json:"against"` // the name of the input that it was judged against
	Own     bool    `json:"own"`     // that is the user's input
	Fits    bool    `json:"fits"`    // the output shows that it is for that input
	Offers  []offer `json:"offers,omitempty"`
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

type diagnoseRequest struct {
	Offers []offer
	Pasted bool // the output is not from a file
}

// judgeOutput judges the output against the input that it fits best. Among equals, that
// is the user's own, then the probes, then the first of the earlier offers.
func judgeOutput(r diagnoseRequest, files Files) (shown shownReport, err error) {
	text, err := judge.Decode(bytes.NewReader(files.Output))
	if err != nil {
		return shown, err
	}
	if r.Pasted && (strings.HasSuffix(text, judge.Win) || strings.HasSuffix(text, judge.Loss)) {
		text += "\n" // copying loses it
	}

	const ownInput = "your own input"
	var boards []sevenseas.Board
	against, best := "", -1
	consider := func(name string, input []sevenseas.Board) {
		if score := fit(input, text); score > best {
			against, boards, best = name, input, score
		}
	}
	if files.Input != nil {
		own, err := read(files.Input)
		if err != nil {
			return shown, err
		}
		consider(ownInput, own)
	}
	consider("the probes", fault.Probes())
	for _, o := range r.Offers {
		if offered, err := read([]byte(o.Text)); err == nil {
			consider(o.Name, offered)
		}
	}

	// The page cancels a diagnosis by ending its worker.
	saved := diagnose.OfSaved(context.Background(), slices.Values(boards), text)
	if saved.Verdict == judge.NoVerdict {
		return shownReport{Verdict: judge.NoVerdict, Headline: report.NotOutput(saved.Reading)}, nil
	}
	shell := report.Shell{Page: true}
	var next []offer
	if d := saved.Diagnosis; d != nil {
		if d.More != nil {
			shell.MoreFile = "more.in"
			next = append(next, offer{shell.MoreFile, judge.Input(d.More)})
		}
		shell.InputFile = "failure.in"
		next = append(next, offer{shell.InputFile, judge.Input([]sevenseas.Board{d.Pin.Board})})
	}
	shown = show(report.Of(result.SavedFacts(saved), shell))
	shown.Against = against
	shown.Own = against == ownInput
	shown.Fits = best > 0
	shown.Offers = next
	return shown, nil
}

// fit scores how surely the text is the output for the boards. Answers that follow
// the true ones count for more than their number, which may match by chance.
func fit(boards []sevenseas.Board, text string) int {
	truth := sevenseas.AppendWinnable(nil, boards)
	const beyondChance = 12 // answers that are all right
	r := judge.Read(truth, text)
	answers, score := r.Answers, 2*judge.CountInStep(r.Answers, truth)
	if len(answers) >= beyondChance && (r.Partial || r.Verdict != judge.WrongAnswer) {
		score = 2 * len(answers)
	}
	onlyStates := len(boards) == 1 && answers == nil && trace.Of(boards[0], text, false).States > 0
	if len(answers) == len(boards) || onlyStates {
		score++
	}
	return score
}

func show(r report.Report) shownReport {
	shown := shownReport{Verdict: r.Verdict, Partial: r.Partial, Boards: r.Boards, Headline: r.Headline, Notes: r.Notes}
	for _, f := range r.Findings {
		var panels []panel
		for _, p := range f.Panels {
			panels = append(panels, showPanel(p))
		}
		shown.Findings = append(shown.Findings, shownFinding{
			Title:    f.Title,
			Claim:    f.Claim,
			Panels:   panels,
			Next:     f.Next,
			Evidence: f.Evidence,
			Board:    game.CodeOf(f.Board),
		})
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
