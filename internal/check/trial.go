package check

import (
	"strings"
	"unicode"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/program"
)

// A Verdict is a judge's word on a program.
type Verdict string

// The verdicts.
const (
	Accepted          Verdict = "AC"
	WrongAnswer       Verdict = "WA"
	PresentationError Verdict = "PE"
	TimeLimit         Verdict = "TLE"
	RuntimeError      Verdict = "RE"
	OutputLimit       Verdict = "OLE"
	CompileError      Verdict = "CE"
)

// A trial is one run, judged.
type trial struct {
	boards    []sevenseas.Board
	run       program.Run
	verdict   Verdict
	expected  string
	answers   []bool // if the output is one of the judge's lines for each board, but for white space
	recounted bool   // its boards have been counted already, in smaller runs
}

func newTrial(boards []sevenseas.Board, run program.Run) *trial {
	t := &trial{boards: boards, run: run, expected: judge.Output(boards)}
	switch run.Ending {
	case program.Crashed:
		t.verdict = RuntimeError
	case program.TimedOut:
		t.verdict = TimeLimit
	case program.Flooded:
		t.verdict = OutputLimit
	case program.Finished:
		got := squeeze(run.Stdout)
		t.verdict, t.answers = WrongAnswer, readAnswers(got, len(boards))
		if t.output() == t.expected {
			t.verdict = Accepted
		} else if got == squeeze(t.expected) {
			t.verdict = PresentationError
		}
	}
	return t
}

// output is what the program printed, with CRLF forgiven.
func (t *trial) output() string { return strings.ReplaceAll(t.run.Stdout, "\r\n", "\n") }

// squeeze drops all white space.
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)
}

// readAnswers returns nil unless the squeezed output is n answers and no more.
func readAnswers(output string, n int) (wins []bool) {
	win, loss := squeeze(judge.Win), squeeze(judge.Loss)
	for range n {
		if rest, won := strings.CutPrefix(output, win); won {
			output, wins = rest, append(wins, true)
		} else if rest, lost := strings.CutPrefix(output, loss); lost {
			output, wins = rest, append(wins, false)
		} else {
			return nil
		}
	}
	if output != "" {
		return nil
	}
	return wins
}

// culprit returns the index of the first board answered wrongly, or else of the last.
func (t *trial) culprit() int {
	for i, win := range t.answers {
		if win != t.boards[i].Winnable() {
			return i
		}
	}
	return len(t.boards) - 1
}
