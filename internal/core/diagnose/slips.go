package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

const noOutput = "There is no output at all. Usually the program reads or writes a file of its own (freopen), or does not flush. It must use standard input and output."

// slips names what is wrong with the output's form, as opposed to its verdicts.
func slips(output string, boards int) []string {
	if squeeze(output) == "" {
		return []string{noOutput}
	}
	lines := readLines(output)
	if len(lines.wins) != boards {
		return append(lines.slips, miscount(len(lines.wins), boards))
	}
	return lines.slips
}

func miscount(answers, boards int) string {
	return fmt.Sprintf("The output has %s for %s. Print exactly one of the judge's two lines for each.", render.Count(answers, "answer"), render.Count(boards, "board"))
}

// A reading is what can be made of an output a line at a time.
type reading struct {
	wins  []bool // of the lines that are meant as answers
	slips []string
	stray strayLine // the first that is not, if its number is not 0
}

type strayLine struct {
	number, answersBefore int
	text                  string
}

func readLines(output string) (r reading) {
	number := 0
	for line := range strings.Lines(output) {
		number++
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		slip, isAnswer := slipIn(line)
		if isAnswer {
			r.wins = append(r.wins, !strings.Contains(letters(line), "dead"))
		} else if r.stray.number == 0 {
			r.stray = strayLine{number, len(r.wins), line}
		}
		if slip != "" && !slices.Contains(r.slips, slip) {
			r.slips = append(r.slips, slip)
		}
	}
	return r
}

func spacing(output string) string {
	switch {
	case strings.Contains("\n"+output, "\n\n"):
		return "There is a blank line in the output. The input has them between boards, but the output has none."
	case strings.Contains(output, "\r"):
		return "There is a carriage return that is not part of a CRLF. End each line with \\n."
	case strings.Contains(output, " \n"), strings.HasSuffix(output, " "):
		return "A line ends with a space."
	case strings.HasSuffix(output, "!") && !strings.Contains(output, "!I") && !strings.Contains(output, "!O"):
		return "The last line does not end with a newline."
	}
	return "The words are right, but not the spaces or newlines. Each answer is a line of its own."
}

// slipIn says what is wrong with a line, if anything, and whether it is meant as an answer.
func slipIn(line string) (slip string, isAnswer bool) {
	for _, want := range []string{judge.Win, judge.Loss} {
		switch {
		case line == want:
			return "", true
		case strings.HasPrefix(line, "\ufeff"):
			return "The output begins with a byte-order mark. Print plain ASCII.", true
		case strings.Contains(line, want):
			return `An answer shares its line with other text, such as "Case 1:", a prompt or a full stop. Print the answer alone.`, true
		case letters(line) != letters(want):
		case strings.Contains(line, "\x00"):
			return "The output has NUL bytes, as UTF-16 does, or a string printed past its end. Print plain ASCII.", true
		case strings.ContainsAny(line, "‘’`´ʼ\ufffd") && !strings.Contains(line, "'"):
			return "The apostrophe is a curly one, or an accent, as copied from a web page. Type the plain ' instead. The line is: " + want, true
		case strings.Count(line, "!") < strings.Count(want, "!"):
			return fmt.Sprintf("A ! is missing. The line is: %s", want), true
		case strings.EqualFold(line, want):
			return fmt.Sprintf("The capitals differ. The line is: %s", want), true
		default:
			return fmt.Sprintf("The punctuation differs. The line is: %s", want), true
		}
	}
	if spelled := letters(line); strings.Contains(spelled, "kingof") || strings.Contains(spelled, "sevenseas") || strings.Contains(spelled, "dead") && strings.Contains(spelled, "man") {
		return fmt.Sprintf("An answer is misspelled. The two lines are %q and %q.", judge.Win, judge.Loss), true
	}
	return "There are lines that are not the judge's answers. If they are debugging lines, remove them, or print them on standard error, which is ignored.", false
}

// letters keeps the ASCII letters of a line, in lower case.
func letters(line string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, line)
}
