package check

import (
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A trial is one run, judged.
type trial struct {
	printout.Reading
	boards []sevenseas.Board
	run    result.Run
	limit  time.Duration
	again  bool // its boards have been tested already, in smaller runs
}

func newTrial(boards []sevenseas.Board, run result.Run) *trial {
	t := &trial{boards: boards, run: run}
	switch run.Ending {
	case result.Crashed, result.OutOfMemory, result.TooManyTasks, result.FilledDisk:
		t.Verdict = judge.RuntimeError
	case result.TimedOut:
		t.Verdict = judge.TimeLimit
	case result.Flooded:
		t.Verdict = judge.OutputLimit
	case result.Finished:
		t.Reading = printout.Read(sevenseas.AppendWinnable(nil, boards), run.Stdout)
		if t.Has(printout.Empty) && hasAnswer(run.Stderr) {
			t.Flaws = []printout.Flaw{{Kind: printout.OnStderr}}
		}
	}
	return t
}

// hasAnswer reports whether a line of the text is an answer. A trace of calls may only quote one from the source.
func hasAnswer(text string) bool {
	return slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool {
		return strings.TrimSpace(line) == judge.Win || strings.TrimSpace(line) == judge.Loss
	})
}

// answers returns an answer for each board, or none if the output does not have exactly one for each.
func (t *trial) answers() (answers []judge.Answer) {
	if len(t.Answers) != len(t.boards) || t.Has(printout.Doubled) {
		return nil
	}
	for i, win := range t.Answers {
		answers = append(answers, judge.Answer{Board: t.boards[i], Win: win})
	}
	return answers
}

// firstWrong returns the index of the first board answered wrongly, or -1.
func (t *trial) firstWrong() int { return slices.IndexFunc(t.answers(), judge.Answer.Wrong) }

// passed reports whether every answer was right, ignoring white space.
func (t *trial) passed() bool {
	return t.Verdict == judge.Accepted || t.Verdict == judge.PresentationError
}

// printed joins both streams of the run, since states may be printed on either.
func (t *trial) printed() string { return t.run.Stdout + "\n" + t.run.Stderr }
