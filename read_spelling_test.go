package sevenseas_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
)

// A speller writes boards in a random mix of the accepted spellings.
type speller struct{ *rand.Rand }

func (s speller) pick(choices ...string) string { return choices[s.IntN(len(choices))] }

// often returns usual half of the time, so that mixes stay varied.
func (s speller) often(usual string, others ...string) string {
	return s.pick(usual, s.pick(others...))
}

func (s speller) boards() (boards []sevenseas.Board, rows [][]string) {
	for range 1 + s.IntN(4) {
		b := gen.Seed(s.Uint64()).Varied(s.IntN(1000))
		boards, rows = append(boards, b), append(rows, strings.Fields(b.String()))
	}
	return boards, rows
}

func (s speller) spell(boards [][]string) string {
	count := s.pick("", fmt.Sprint(len(boards)))
	var lines []string
	if s.IntN(5) == 0 {
		lines = s.paragraph(count, boards)
	} else {
		lines = s.rowALine(count, boards)
	}
	if fence := s.often("", "```", "~~~", "````"); fence != "" && !strings.HasPrefix(lines[len(lines)-1], "```") {
		lines = slices.Concat([]string{fence + s.pick("", "text")}, lines, []string{fence})
	}
	title := s.often("",
		"Sample Input\n",
		"# Seven Seas\n\n",
		"10923 - Seven Seas\n==========\n",
		"Examples\n--------\n\n",
		"2026-12-25\n",
		"%%%%%%%%%%\n% Tests\n",
		"\n\n")

	indent, trail := s.often("", "  ", "\t", "\u00a0"), s.often("", " ", "\t", "\u200b")
	text := title + indent + strings.Join(lines, trail+"\n"+indent) + s.pick("", "\n", "\n\n\n", "\n\x1a")
	text = strings.ReplaceAll(text, "\n", s.often("\n", "\r\n", "\r"))
	if s.IntN(2) == 0 {
		return s.often("", "\ufeff") + text
	}
	text, _ = unicode.UTF16(s.IntN(2) == 0, unicode.UseBOM).NewEncoder().String(text)
	return text
}

func (s speller) cells(row string) string {
	return s.often(row, strings.ToLower(row), strings.ReplaceAll(row, "...", "…"))
}

// paragraph puts the rows on one line, or wraps them.
func (s speller) paragraph(count string, boards [][]string) (lines []string) {
	var words []string
	for _, row := range slices.Concat(boards...) {
		words = append(words, s.cells(row))
	}
	for line := range slices.Chunk(words, 8+s.IntN(30)) {
		lines = append(lines, strings.Join(line, " "))
	}
	lines[0] = count + s.pick(" ", "\n") + lines[0]
	return lines
}

func (s speller) rowALine(count string, boards [][]string) []string {
	between, quote := s.often("", " ", "\t", ",", ";", ", "), ""
	empty, trailing := "", ""
	if between == "," || between == ";" {
		quote, empty, trailing = s.often("", `"`), strings.Repeat(between, 7), s.often("", between)
	}
	caption := s.often("", "Case %d:", "Case #%d", "### Test %d", "Board two", "--- Test %d ---", "Example%d")
	fence, drawn := s.often("", "", "```", "```text", "```shell"), between != "" && s.IntN(3) == 0
	spacing, gap := s.IntN(3)/2, s.IntN(3)

	lines := []string{count + empty}
	for n, rows := range boards {
		lines = append(lines, slices.Repeat([]string{empty}, spacing+gap)...)
		if caption != "" {
			lines = append(lines, strings.ReplaceAll(caption, "%d", fmt.Sprint(n+1))+empty)
		}
		if fence != "" {
			lines = append(lines, fence)
		}
		if drawn {
			lines = append(lines, between+strings.Join(strings.Split("abcdefgh", ""), between))
		}
		stray := s.IntN(30)
		for i, row := range rows {
			if i > 0 && (spacing > 0 || i == stray && gap > 0) {
				lines = append(lines, empty)
			}
			if between == "" {
				row = s.cells(row)
			}
			row = quote + strings.Join(strings.Split(row, ""), quote+between+quote) + quote + trailing
			if drawn {
				row = fmt.Sprint(i+1, between, row)
			}
			lines = append(lines, row)
		}
		if fence != "" {
			lines = append(lines, "```")
		}
	}
	return lines
}

func TestMixedSpellings(t *testing.T) {
	for seed := range uint64(2000) {
		s := speller{rand.New(rand.NewPCG(seed, 0))}
		want, rows := s.boards()
		text := s.spell(rows)
		if got, err := readAll(strings.NewReader(text)); err != nil || !slices.Equal(got, want) {
			t.Fatalf("seed %d: %d boards of %d, %v, from %q", seed, len(got), len(want), err, text)
		}
	}
}

func TestABoardInOtherCharactersIsRefused(t *testing.T) {
	for seed := range uint64(2000) {
		s := speller{rand.New(rand.NewPCG(seed, 1))}
		_, rows := s.boards()
		signs := strings.Split(s.pick("~o@x", "-*PX", "oXSE", "wrbp", "0123", "_OSE", "=o@x", "·■▲●", "🌊🪨⛵🦈"), "")
		other := strings.NewReplacer(".", signs[0], "#", signs[1], "S", signs[2], "E", signs[3])
		wrong := s.IntN(len(rows))
		for i, row := range rows[wrong] {
			rows[wrong][i] = other.Replace(row)
		}
		text := s.spell(rows)
		got, err := readAll(strings.NewReader(text))
		if _, ok := errors.AsType[*sevenseas.ParseError](err); !ok || len(got) > wrong {
			t.Fatalf("seed %d: %d boards, %v, from %q", seed, len(got), err, text)
		}
	}
}
