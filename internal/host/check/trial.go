package check

import (
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// A trial is one run, judged.
type trial struct {
	diagnose.Output
	boards []sevenseas.Board
	run    program.Run
	limit  time.Duration
	again  bool // its boards have been tested already, in smaller runs
}

func newTrial(boards []sevenseas.Board, run program.Run) *trial {
	t := &trial{boards: boards, run: run}
	switch run.Ending {
	case program.Crashed, program.OutOfMemory:
		t.Verdict = judge.RuntimeError
	case program.TimedOut:
		t.Verdict = judge.TimeLimit
	case program.Flooded:
		t.Verdict = judge.OutputLimit
	case program.Finished:
		t.Output = diagnose.Read(sevenseas.AppendWinnable(nil, boards), run.Stdout)
		if strings.TrimSpace(run.Stdout) == "" && (strings.Contains(run.Stderr, judge.Win) || strings.Contains(run.Stderr, judge.Loss)) {
			t.Slips = []string{"There is no output at all: the answers went to standard error."}
		}
	}
	return t
}

// answers returns one for each board, or none if the output cannot be read so.
func (t *trial) answers() (answers []diagnose.Answer) {
	for i, win := range t.Wins {
		answers = append(answers, diagnose.Answer{Board: t.boards[i], Win: win})
	}
	return answers
}

// firstWrong returns the index of the first board answered wrongly, or -1.
func (t *trial) firstWrong() int { return slices.IndexFunc(t.answers(), diagnose.Answer.Wrong) }

// passed reports whether every answer was right, but perhaps for white space.
func (t *trial) passed() bool {
	return t.Verdict == judge.Accepted || t.Verdict == judge.PresentationError
}
