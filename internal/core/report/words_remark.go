package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/identify"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A Cause says in a few words why a program is not accepted.
type Cause struct {
	Topic  Topic
	Words  string // Programs that fail in one way have the same words.
	Detail string // This is particular to one program.
}

// A Topic is what a teacher would go over again, for a cause.
type Topic uint8

// The topics.
const (
	InputAndOutput Topic = iota
	TheRules
	TheSearch
	Speed
	OtherTopic
)

func (c Cause) String() string {
	if c.Detail == "" {
		return c.Words
	}
	return fmt.Sprintf("%s: %.160s", c.Words, c.Detail)
}

// remark says in a line what a teacher should know of the program, and then of the student's other work.
func (w writer) remark() string {
	var said []string
	for _, c := range w.causes() {
		said = append(said, c.String())
	}
	cause, notes := cmp.Or(strings.Join(said, "; "), w.caveat()), strings.Join(w.workNotes(), " ")
	if cause == "" || notes == "" {
		return cause + notes
	}
	return strings.TrimSuffix(cause, ".") + ". " + notes
}

// caveat says what is amiss with a program that is accepted.
func (w writer) caveat() string {
	switch {
	case w.Partial:
		return "tested on only " + render.Count(w.Boards, "board")
	case w.Cost != nil && w.Cost.TooSlow:
		return "likely too slow for the judge"
	}
	return ""
}

// doubt says why the score may tell little about the algorithm, or returns "".
func (w writer) doubt() string {
	if w.Score() == nil {
		return ""
	}
	untried := 0
	for _, p := range w.Parts {
		untried += p.Untried
	}
	var doubts []string
	if w.IsScoreInDoubt() {
		doubts = append(doubts, w.causes()[0].String())
	}
	if untried > 0 {
		doubts = append(doubts, "time-outs left "+render.Count(untried, "board")+" untried")
	}
	if w.Work.Attempts.Unordered != nil {
		doubts = append(doubts, "this is the best of all their attempts, whose dates cannot be read")
	}
	return strings.Join(doubts, "; ")
}

// remarkOf returns the first remark of a kind, or nil.
func (w writer) remarkOf(kind result.RemarkKind) *result.Remark {
	if i := slices.IndexFunc(w.Remarks, func(r result.Remark) bool { return r.Kind == kind }); i >= 0 {
		return &w.Remarks[i]
	}
	return nil
}

// remarkCauses are in the order in which they account for a failure.
var remarkCauses = []struct {
	kind  result.RemarkKind
	topic Topic
	words string
}{
	{result.MissingModule, OtherTopic, "needs a missing module or header"},
	{result.WantsMoreInput, InputAndOutput, readsTooFar},
	{result.SecondScanner, InputAndOutput, "makes a second Scanner on standard input"},
	{result.OpensFile, InputAndOutput, "opens a fixed file"},
	{result.Exception, OtherTopic, "raises an exception"},
}

const (
	notMarked   = "not marked"
	readsTooFar = "reads past the end of the input"
)

// causes returns each fault that is named, or else the one cause, or nothing if the program is accepted.
func (w writer) causes() (all []Cause) {
	if w.Verdict == judge.Accepted {
		return nil
	}
	if !w.IsNamed() {
		return []Cause{w.cause()}
	}
	for _, m := range w.Diagnosis.Named {
		c := Cause{Topic: TheRules, Words: "has the fault " + string(m.ID)}
		if fault.First(m.ID).IsInSearch() {
			c.Topic = TheSearch
		}
		if !slices.Contains(all, c) {
			all = append(all, c)
		}
	}
	return all
}

func (w writer) cause() Cause {
	switch {
	case w.Trouble != nil:
		return Cause{OtherTopic, notMarked, w.Trouble.Error()}
	case w.Verdict == judge.NoVerdict:
		return Cause{OtherTopic, notMarked, w.missingNote()}
	case w.WasRefused() && w.remarkOf(result.OpensFile) == nil:
		return Cause{OtherTopic, w.refusal(), ""}
	case w.Failure != nil && w.Failure.Leaks:
		return Cause{OtherTopic, "fails only with several boards in a run", ""}
	case w.Failure != nil && !w.IsCauseKnown() && slices.Contains(hintsOn(w.Failure.Run.Stderr), pastTheEnd):
		return Cause{InputAndOutput, readsTooFar, ""}
	}
	for _, c := range remarkCauses {
		if r := w.remarkOf(c.kind); r != nil {
			return Cause{c.topic, c.words, r.Text}
		}
	}
	switch {
	case w.Verdict == judge.CompileError:
		return Cause{OtherTopic, "does not compile", firstError(w.Compiler)}
	case w.Output.Flaws != nil:
		words, detail := flawCause(w.Output.Flaws[0])
		return Cause{InputAndOutput, words, detail}
	case w.Failure == nil:
		return Cause{OtherTopic, verdictNames[w.Verdict], ""}
	case w.Verdict == judge.WrongAnswer:
		return w.wrongCause()
	}
	return w.runCause()
}

// firstError returns the line of a compiler's output that says most.
func firstError(output string) string {
	lines := strings.Split(strings.TrimSpace(output), "\n")
	for _, sign := range []string{"undefined reference", "error:", "error[", "Error", ".go:"} {
		if i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, sign) }); i >= 0 {
			return strings.TrimSpace(lines[i])
		}
	}
	return lines[0]
}

func flawCause(f printout.Flaw) (cause, detail string) {
	if f.Text != "" {
		detail = fmt.Sprintf("%+.60q", f.Text)
	}
	switch f.Kind {
	case printout.Unanswered:
		return "leaves some boards unanswered", ""
	case printout.Empty:
		return "prints nothing", ""
	case printout.OnStderr:
		return "answers on standard error", ""
	case printout.BlankLine, printout.CarriageReturn, printout.TrailingSpace, printout.NoLastNewline, printout.Spacing:
		return "has wrong white space", flawNotes[f.Kind]
	case printout.NoAnswers, printout.IsInput, printout.IsProgram:
		return "prints other words than the two answers", detail
	case printout.Stray, printout.SharedLine:
		return "prints a prompt or other text", detail
	case printout.ByteOrderMark, printout.NULBytes, printout.Apostrophe, printout.NoExclamation, printout.Capitals,
		printout.Punctuation, printout.Misspelled:
		return "misspells an answer", detail
	default:
		return "does not print one answer for each board", ""
	}
}

var habitCauses = map[identify.Habit]Cause{
	identify.AlwaysWin:   {OtherTopic, "calls every board a win", ""},
	identify.AlwaysLoss:  {OtherTopic, "calls every board a loss", ""},
	identify.AlwaysWrong: {InputAndOutput, "swaps the two answers", ""},
}

// wrongCause is for a wrong answer that no known fault explains, and which so may come from any topic.
func (w writer) wrongCause() Cause {
	if w.Diagnosis != nil && w.Diagnosis.Habit != identify.NoHabit {
		return habitCauses[w.Diagnosis.Habit]
	}
	if w.Failure.Boards[max(w.Failure.Culprit, 0)].Winnable() {
		return Cause{OtherTopic, "misses a win, for an unknown reason", ""}
	}
	return Cause{OtherTopic, "calls a lost board won, for an unknown reason", ""}
}

func (w writer) runCause() Cause {
	switch f := w.Failure; {
	case f.Run.Ending == result.OutOfMemory:
		return Cause{Speed, "runs out of memory", ""}
	case f.Run.Ending == result.Flooded:
		return Cause{InputAndOutput, "prints too much", ""}
	case w.RemembersNothing:
		return Cause{Speed, "runs out of time, and seems to remember no state", ""}
	case f.Run.Ending == result.TimedOut:
		return Cause{Speed, "runs out of time", ""}
	case answered(f):
		return Cause{OtherTopic, "fails after its last answer", f.Run.Status}
	default:
		return Cause{OtherTopic, "crashes", f.Run.Status}
	}
}
