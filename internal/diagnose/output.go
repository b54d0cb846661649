package diagnose

import (
	"strings"
	"unicode"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/judge"
)

// An Output is what a program printed for some boards, judged.
type Output struct {
	Verdict judge.Verdict // Accepted, WrongAnswer or PresentationError
	Answers []Answer      // if it is one of the judge's lines for each board, but for white space
	Slips   []string      // what is wrong with its form, in sentences
}

// Read judges the text that a program printed for the boards. CRLF is forgiven.
func Read(boards []sevenseas.Board, text string) Output {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	expected, words := judge.Output(boards), squeeze(text)
	o := Output{Verdict: judge.WrongAnswer, Answers: readAnswers(boards, words)}
	switch {
	case text == expected:
		o.Verdict = judge.Accepted
	case words == squeeze(expected):
		o.Verdict, o.Slips = judge.PresentationError, []string{spacing(text)}
	case o.Answers == nil:
		o.Slips = slips(text, len(boards))
	}
	return o
}

// squeeze drops all white space.
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)
}

// readAnswers returns nil unless the squeezed text is an answer a board, and no more.
func readAnswers(boards []sevenseas.Board, text string) (answers []Answer) {
	win, loss := squeeze(judge.Win), squeeze(judge.Loss)
	for _, b := range boards {
		rest, won := strings.CutPrefix(text, win)
		if !won {
			if rest = strings.TrimPrefix(text, loss); rest == text {
				return nil
			}
		}
		text, answers = rest, append(answers, Answer{b, won})
	}
	if text != "" {
		return nil
	}
	return answers
}
