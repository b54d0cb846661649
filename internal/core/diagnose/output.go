package diagnose

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// An Output is what a program printed for some boards, judged.
type Output struct {
	Verdict judge.Verdict // Accepted, WrongAnswer or PresentationError
	Wins    []bool        // if it is one of the judge's lines for each board, but for white space
	Slips   []string      // what is wrong with its form, in sentences
}

// Read judges the text that a program printed, given the true verdicts. CRLF is forgiven.
func Read(truth []bool, text string) Output {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if text == string(judge.AppendOutput(nil, truth)) {
		return Output{Verdict: judge.Accepted, Wins: truth}
	}
	switch wins := readWins(squeeze(text)); {
	case len(wins) != len(truth):
		return Output{judge.WrongAnswer, nil, slips(text, len(truth))}
	case slices.Equal(wins, truth):
		return Output{judge.PresentationError, wins, []string{spacing(text)}}
	default:
		return Output{judge.WrongAnswer, wins, nil}
	}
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

// readWins returns nil unless the squeezed text is answers alone.
func readWins(text string) (wins []bool) {
	win, loss := squeeze(judge.Win), squeeze(judge.Loss)
	for text != "" {
		rest, won := strings.CutPrefix(text, win)
		if !won {
			if rest = strings.TrimPrefix(text, loss); len(rest) == len(text) {
				return nil
			}
		}
		text, wins = rest, append(wins, won)
	}
	return wins
}
