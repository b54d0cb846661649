// Package diagnose joins what can be learned about a wrong program. Package identify names its known
// faults, and package pin finds a turn that it gets wrong. This package runs both on a program or on
// its saved output, and also tells whether a slow program remembers no states. It has no wording.
package diagnose

import (
	"context"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/identify"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/pin"
)

// A Diagnosis is what a program's answers show.
type Diagnosis struct {
	identify.Result

	// Pin is set if any answer is wrong.
	Pin pin.Pin
	// More holds boards for the user to run the program on next. It is set only for saved output,
	// and only if a second run may say more.
	More []sevenseas.Board
}

// Of diagnoses the answers. If a board is answered twice, the first answer counts.
//
// p is nil for saved output. Otherwise answers[0] must be wrong even when its board is run alone.
// Once ctx is done, Of soon returns a meaningless result.
func Of(ctx context.Context, answers []judge.Answer, p *pin.Program) Diagnosis {
	// A wrong answer is confirmed by running its board alone. Saved output must be taken at its word.
	confirm := func(b sevenseas.Board) bool { return p == nil || p.Misjudges(b) }
	d := Diagnosis{Result: identify.Faults(ctx, answers, confirm)}
	if d.Wrong == 0 || ctx.Err() != nil {
		return d
	}

	if p != nil {
		d.Pin = pin.OfProgram(p, answers)
	} else {
		var nextRound func() []sevenseas.Board
		d.Pin, nextRound = pin.OfSaved(answers)
		if d.needsMoreAnswers() {
			d.More = nextRound()
		}
	}
	// A report is easiest to follow if its faults are shown on the pinned board.
	for _, matches := range [][]identify.Match{d.Named, d.Suspected} {
		for i := range matches {
			matches[i].MoveTo(d.Pin.Board)
		}
	}
	return d
}

// needsMoreAnswers reports whether the answers so far leave the user with no cause, and a board that may yet shrink.
func (d *Diagnosis) needsMoreAnswers() bool {
	hasCause := d.Named != nil || d.Habit != identify.NoHabit
	isSettled := d.Pin.Proved && (d.Pin.Tiny || d.Pin.Minimal)
	return d.Boards > 1 && !hasCause && !isSettled
}
