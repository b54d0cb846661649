package report

import (
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/identify"
)

// findings returns the named faults, then the pinned turn unless a named fault already shows its board,
// and then what the printed states show.
func (w writer) findings() (all []Finding) {
	if d := w.Diagnosis; d != nil {
		for _, m := range d.Named {
			all = append(all, namedFinding(m))
		}
		if !slices.ContainsFunc(all, func(f Finding) bool { return f.Board == d.Pin.Board }) {
			all = append(all, w.pinFinding())
		}
	}
	if w.Trace.Anomaly != nil {
		all = append(all, traceFinding(w.Trace.Anomaly))
	}
	return all
}

// namedFinding shows where the game with a named fault leaves the true one.
func namedFinding(m identify.Match) Finding {
	d := m.Difference
	return Finding{
		Fault:     m.ID,
		Title:     string(m.ID),
		Claim:     differenceClaim(m.Board, d),
		Panels:    differencePanels(m.Board, d),
		Next:      m.Advice,
		Evidence:  evidence(m),
		Board:     m.Board,
		Misjudged: true,
		Plan:      d.Plan.String(),
		Turn:      d.Turn(),
	}
}

// pinFinding shows the pinned board and, if the error is proved to lie in them, its first turns.
func (w writer) pinFinding() Finding {
	const mostTurns = 2 // More would not fit in one row.
	p := w.Diagnosis.Pin
	panels := []Panel{{Title: startTitle, Board: p.Board}}
	if p.Proved {
		for _, t := range p.Turns[:min(len(p.Turns), mostTurns)] {
			panels = append(panels, Panel{Title: turnTitle(t), Board: t.After, Last: t})
		}
	}
	return Finding{
		Title:     pinTitle(p),
		Claim:     pinClaim(p),
		Panels:    panels,
		Next:      w.pinStep(),
		Evidence:  w.pinEvidence(),
		Board:     p.Board,
		Misjudged: true,
	}
}

// suspects returns the ID of each suspected fault that has one, once.
func (w writer) suspects() (ids []fault.ID) {
	if w.Diagnosis == nil {
		return nil
	}
	for _, m := range w.Diagnosis.Suspected {
		if m.ID != "" && !slices.Contains(ids, m.ID) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// leadSuspect returns the suspect that explains the pinned board, or nil. It also returns nil if there
// is a second file of boards, since running that is the better next step.
func (w writer) leadSuspect() *identify.Match {
	d := w.Diagnosis
	i := slices.IndexFunc(d.Suspected, func(m identify.Match) bool { return m.Board == d.Pin.Board })
	if i < 0 || w.MoreFile != "" {
		return nil
	}
	return &d.Suspected[i]
}
