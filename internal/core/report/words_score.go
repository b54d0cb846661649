package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/score"
)

const scoreRule = "Each board is run alone, once, and a group earns its points times (the share of its wins " +
	"answered rightly, minus the share of its losses not answered rightly), rounded down and never below 0."

// A Mark is the points for one group, or for being accepted.
type Mark struct {
	Name         string
	Points, Most int
	Note         string
	Took         time.Duration
}

const (
	acceptedMark = "accepted"
	allRight     = "Every answer was right."
)

// marks returns none if there is no score.
func (w writer) marks() (marks []Mark) {
	s := w.Score()
	switch {
	case s == nil:
		return nil
	case s.Parts == nil:
		return []Mark{{Name: acceptedMark, Most: score.Full, Note: w.headline()}}
	}
	for _, p := range s.Parts {
		marks = append(marks, Mark{p.Name, p.Points(), p.Most, partNote(p), p.Took})
	}
	note := allRight
	if s.Accepted == 0 && w.Verdict == judge.Accepted {
		note = "These need every answer to be right, and one above is not."
	} else if s.Accepted == 0 {
		note = fmt.Sprintf("These need exactly the right output, for many boards in one input. The verdict is %s.", w.Verdict)
	}
	return append(marks, Mark{acceptedMark, s.Accepted, score.ForAccepted, note, w.Took})
}

// partNote gives the counts that a group's points were worked out from.
func partNote(p score.Part) string {
	if p.IsPerfect() {
		return allRight
	}
	var counts []string
	sum := "1"
	if w := p.Wins; w.Of > 0 {
		counts, sum = append(counts, fmt.Sprintf("%d of %s", w.Agree, render.Count(w.Of, "win"))), fmt.Sprint(w.Agree, "/", w.Of)
	}
	if l := p.Losses; l.Of > 0 {
		counts = append(counts, fmt.Sprintf("%d of %d %s", l.Agree, l.Of, render.Plural(l.Of, "loss", "losses")))
		sum += fmt.Sprint(" - ", l.Of-l.Agree, "/", l.Of)
	}
	note := fmt.Sprintf("Right on %s: %d x (%s).", strings.Join(counts, " and "), p.Most, sum)
	if p.Unanswered > 0 {
		note += fmt.Sprintf(" No answer could be read for %s.", render.Count(p.Unanswered, "board"))
	}
	if p.TimedOut > 0 {
		note += fmt.Sprintf(" It ran out of time on %s.", render.Count(p.TimedOut, "board"))
	}
	if p.Untried > 0 {
		note += fmt.Sprintf(" After %d time-outs the group was stopped, with %s never tried.",
			score.MaxTimeOuts, render.Count(p.Untried, "board"))
	}
	return note
}
