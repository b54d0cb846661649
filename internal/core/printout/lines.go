package printout

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// A scan is what can be made of an output a line at a time.
type scan struct {
	wins   []bool // These are the verdicts of the lines that are meant as answers.
	lines  []int  // These are the numbers of those lines.
	flaws  []Flaw // This has the first of each kind.
	strays int    // This many lines are no answer.
	quoted int    // This many answers stand among the signs of a source or a binary.
}

// cutEnd is what a cut can leave of a CRLF, or of a UTF-16 character.
const cutEnd = "\r\ufffd"

// readLines stops at a last line that is only the start of an answer.
func readLines(text string) (s scan) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if begun := strings.TrimRight(line, cutEnd); isStartOf(judge.Win, begun) || isStartOf(judge.Loss, begun) {
			s.note(Flaw{Kind: CutInLine, Line: number})
			break
		}
		s.read(strings.TrimSpace(line), number)
	}
	return s
}

func isStartOf(answer, text string) bool { return text != answer && strings.HasPrefix(answer, text) }

// read takes in one line, as answers, as a flawed answer or as a stray line.
func (s *scan) read(line string, number int) {
	// Wrong white space must not hide wrong verdicts, even where answers run together.
	if wins := bareAnswers(line); wins != nil || strings.Trim(line, "\x00") == "" {
		s.add(number, wins...)
		return
	}
	for _, win := range []bool{true, false} {
		if kind := flawIn(line, judge.Line(win)); kind != noFlaw {
			if strings.ContainsAny(line, "\"\\\x00") {
				s.quoted++
			}
			s.add(number, win)
			s.note(Flaw{kind, number, line})
			return
		}
	}
	s.strays++
	s.note(Flaw{Stray, number, line})
}

func (s *scan) add(line int, wins ...bool) {
	for _, win := range wins {
		s.wins = append(s.wins, win)
		s.lines = append(s.lines, line)
	}
}

func (s *scan) note(f Flaw) {
	if !slices.ContainsFunc(s.flaws, func(known Flaw) bool { return known.Kind == f.Kind }) {
		s.flaws = append(s.flaws, f)
	}
}

// isProgram reports whether the answers are only the strings that a program would print.
func (s *scan) isProgram() bool {
	return s.quoted > 0 && s.quoted == len(s.wins) && s.strays > s.quoted
}

var squeezedWin, squeezedLoss = squeeze(judge.Win), squeeze(judge.Loss)

// bareAnswers returns nil unless the line is answers alone, but for white space.
func bareAnswers(line string) (wins []bool) {
	for line = squeeze(line); line != ""; {
		rest, win := strings.CutPrefix(line, squeezedWin)
		if !win {
			rest = strings.TrimPrefix(line, squeezedLoss)
			if rest == line {
				return nil
			}
		}
		line = rest
		wins = append(wins, win)
	}
	return wins
}

// flawIn tells how a line differs from an answer. It returns noFlaw if the line is not meant as that answer.
func flawIn(line, answer string) FlawKind {
	switch {
	case line == "\ufeff"+answer:
		return ByteOrderMark
	case strings.Contains(line, answer):
		return SharedLine
	case letters(line) != letters(answer) && sharesWords(line, answer):
		return Misspelled
	case letters(line) != letters(answer):
		return noFlaw
	case strings.Contains(line, "\x00"):
		return NULBytes
	case strings.ContainsAny(line, "‘’`´ʼ\ufffd") && !strings.Contains(line, "'"):
		return Apostrophe
	case strings.Count(line, "!") < strings.Count(answer, "!"):
		return NoExclamation
	case strings.EqualFold(line, answer):
		return Capitals
	}
	return Punctuation
}

// sharesWords reports whether most words of each are in the other. A debugging line may share one or two.
func sharesWords(line, answer string) bool {
	got, want, shared := strings.Fields(line), strings.Fields(answer), 0
	for _, word := range want {
		if slices.ContainsFunc(got, func(other string) bool { return letters(other) == letters(word) }) {
			shared++
		}
	}
	return 2*shared > max(len(got), len(want))
}

// letters keeps the ASCII letters of a text, in lower case.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
}
