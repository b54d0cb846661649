// Package printout reads what a program printed: which lines are answers, which boards they belong to,
// and what is wrong with their form.
package printout

import (
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// A Reading is what a program printed for some boards, read and judged.
type Reading struct {
	Verdict judge.Verdict // This is AC, WA or PE.
	Partial bool          // It is the start of the right output.
	Flaws   []Flaw

	Answers []bool // Each is true for a win.
	Boards  int    // It should have this many answers.
	InStep  int    // This many, from the first, surely belong to their boards.
}

// Decode returns the text of a saved output, which may be UTF-16 with its byte-order mark.
func Decode(file io.Reader) (string, error) {
	text, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	return string(text), err
}

// Read judges the text that a program printed, given the true verdicts. CRLF is forgiven.
func Read(truth []bool, text string) Reading {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	right := string(judge.AppendOutput(nil, truth))
	r := Reading{Verdict: judge.Accepted, Answers: truth, Boards: len(truth), InStep: len(truth)}
	switch {
	case text == right:
		return r
	case squeeze(text) == squeeze(right):
		r.Verdict, r.Flaws = judge.PresentationError, []Flaw{{Kind: spacing(text)}}
		return r
	}

	if isBinary(text) {
		return Reading{Verdict: judge.WrongAnswer, Boards: len(truth), Flaws: []Flaw{{Kind: IsProgram}}}
	}
	s := readLines(text)
	if s.wins == nil || s.isProgram() {
		return Reading{Verdict: judge.WrongAnswer, Boards: len(truth), Flaws: []Flaw{s.whyNoAnswer(text)}}
	}
	r.InStep = s.align(truth)
	r.Verdict, r.Answers, r.Flaws = judge.WrongAnswer, s.wins, s.flaws
	r.Partial = strings.HasPrefix(right, strings.TrimRight(text, cutEnd+"\n"))
	return r
}

// Has reports whether the output has a flaw of the kind.
func (r Reading) Has(kind FlawKind) bool {
	return slices.ContainsFunc(r.Flaws, func(f Flaw) bool { return f.Kind == kind })
}

// squeeze drops all white space.
func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

// spacing tells how text differs from an output with the same words.
func spacing(text string) FlawKind {
	switch {
	case strings.Contains("\n"+text, "\n\n"):
		return BlankLine
	case strings.Contains(text, "\r"):
		return CarriageReturn
	case strings.Contains(text, " \n"), strings.HasSuffix(text, " "):
		return TrailingSpace
	case strings.NewReplacer(judge.Win+"\n", "", judge.Loss+"\n", "").Replace(text+"\n") == "":
		return NoLastNewline
	}
	return Spacing
}

// whyNoAnswer tells what the text is instead.
func (s *scan) whyNoAnswer(text string) Flaw {
	if s.flaws == nil {
		return Flaw{Kind: Empty}
	}
	first := s.flaws[0]
	switch {
	case first.Kind == CutInLine:
	case isInput(text):
		first.Kind = IsInput
	case s.isProgram(), strings.Contains(text, "\x00"):
		first.Kind = IsProgram
	default:
		first.Kind = NoAnswers
	}
	return first
}

// binaryMarks begin the programs of Linux, Windows and macOS, Java's classes, and zips such as its jars.
var binaryMarks = []string{"\x7fELF", "MZ\x90\x00", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe", "PK\x03\x04"}

// isBinary goes by a file's first bytes, since a binary may hold whole lines that read as answers.
func isBinary(text string) bool {
	return slices.ContainsFunc(binaryMarks, func(mark string) bool { return strings.HasPrefix(text, mark) })
}

func isInput(text string) bool {
	for _, err := range sevenseas.Boards(strings.NewReader(text)) {
		return err == nil
	}
	return false
}
