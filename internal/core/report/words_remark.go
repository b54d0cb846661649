package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// remark says in a line what a teacher should know of the program, and then of the student's other work.
func (w writer) remark() string {
	cause, detail := w.cause()
	switch {
	case w.Verdict == judge.Accepted:
		cause = w.caveat()
	case detail != "":
		cause = fmt.Sprintf("%s: %.160s", cause, detail)
	}
	notes := strings.Join(w.workNotes(), " ")
	if cause == "" || notes == "" {
		return cause + notes
	}
	return strings.TrimSuffix(cause, ".") + ". " + notes
}

// caveat says what is amiss with a program that is accepted.
func (w writer) caveat() string {
	switch {
	case w.Partial:
		return "only " + render.Count(w.Boards, "board")
	case w.Cost != nil && w.Cost.TooSlow:
		return "likely too slow for the judge"
	case slices.ContainsFunc(w.Remarks, result.Remark.Refused):
		return "the judge would refuse it"
	case w.remarkOf(result.ForeignLanguage) != nil:
		return "the judge does not take its language"
	case w.remarkOf(result.Undeclared) != nil:
		return "the judge may differ"
	}
	return ""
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
	cause string
}{
	{result.MissingModule, "needs a missing module or header"},
	{result.WantsMoreInput, "reads past the last board"},
	{result.OpensFile, "opens a fixed file"},
	{result.Exception, "raises an exception"},
}

// cause says in a few words why a program is not accepted, and then what is particular to this one.
func (w writer) cause() (cause, detail string) {
	switch {
	case w.Verdict == judge.Accepted:
		return "", ""
	case w.Trouble != nil:
		return "not marked", w.Trouble.Error()
	case w.Verdict == judge.NoVerdict:
		return "not marked", w.missingNote()
	case w.Work.OnlyStarter:
		return "only starter code", ""
	case w.refusal() != "" && w.remarkOf(result.OpensFile) == nil:
		return w.refusal(), ""
	}
	for _, c := range remarkCauses {
		if r := w.remarkOf(c.kind); r != nil {
			return c.cause, r.Text
		}
	}
	switch {
	case w.Verdict == judge.CompileError:
		return "does not compile", firstError(w.Compiler)
	case w.Failure != nil && w.Failure.Leaks:
		return "state is leaking", ""
	case w.Diagnosis != nil && w.Diagnosis.Named != nil:
		return faultCause(string(w.Diagnosis.Named[0].ID)), ""
	case w.Output.Flaws != nil:
		return flawCause(w.Output.Flaws[0])
	case w.Failure == nil:
		return verdictNames[w.Verdict], ""
	case w.Verdict == judge.WrongAnswer:
		return w.wrongCause()
	}
	return runCause(w.Failure)
}

func faultCause(id string) string { return "has the fault " + id }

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

func flawCause(f judge.Flaw) (cause, detail string) {
	if f.Text != "" {
		detail = fmt.Sprintf("%+.60q", f.Text)
	}
	switch f.Kind {
	case judge.Empty, judge.Unanswered:
		return "prints nothing", ""
	case judge.OnStderr:
		return "answers on standard error", ""
	case judge.BlankLine, judge.CarriageReturn, judge.TrailingSpace, judge.NoLastNewline, judge.Spacing:
		return "has wrong white space", flawNotes[f.Kind]
	case judge.Stray, judge.SharedLine, judge.NoAnswers, judge.IsInput, judge.IsProgram:
		return "prints a prompt or other text", detail
	case judge.ByteOrderMark, judge.NULBytes, judge.Apostrophe, judge.NoExclamation, judge.Capitals,
		judge.Punctuation, judge.Misspelled:
		return "misspells an answer", detail
	default:
		return "does not print one answer for each board", ""
	}
}

func (w writer) wrongCause() (cause, detail string) {
	b := w.Failure.Boards[max(w.Failure.Culprit, 0)]
	board := fmt.Sprint("a board of ", 1+len(gen.Removable(b)), " pieces")
	if solved := b.Solve(); solved.Win {
		return "misses a win", fmt.Sprintf("%v, on %s", solved.Plan, board)
	}
	return "calls a lost board won", board
}

func runCause(f *result.Failure) (cause, detail string) {
	switch {
	case f.Run.Ending == result.OutOfMemory:
		return "runs out of memory", ""
	case f.Run.Ending == result.Flooded:
		return "prints too much", ""
	case f.Run.Ending == result.TimedOut:
		return "runs out of time", "on " + render.Count(len(f.Boards), "board")
	case answered(f):
		return "fails after its last answer", f.Run.Status
	}
	return "crashes", f.Run.Status
}
