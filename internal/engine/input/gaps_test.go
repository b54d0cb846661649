package input

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// layOut writes a row a line, with so many blank lines after each.
func layOut(rows []string, gaps []int) []byte {
	var text bytes.Buffer
	for i, row := range rows {
		text.WriteString(row + strings.Repeat("\n", 1+gaps[i]))
	}
	return text.Bytes()
}

// someBoards returns two to five boards, their rows, and the gaps of a single or double spacing.
func someBoards(t *testing.T, dice *rand.Rand) (boards []cells.Pieces, rows []string, gaps []int) {
	t.Helper()
	all, n := strings.Fields(string(readFile(t, "../../../testdata/sample.in")))[1:], 2+dice.IntN(4)
	for range n {
		rows = append(rows, all[cells.Rows*dice.IntN(3):][:cells.Rows]...)
	}
	boards, err := readAll(layOut(rows, make([]int, len(rows))), chunk, scanNothing)
	if len(boards) != n || err != io.EOF {
		t.Fatalf("%d boards of %d, %v", len(boards), n, err)
	}
	return boards, rows, slices.Repeat([]int{dice.IntN(2)}, len(rows))
}

func TestAStrayBlankLineInBoardsThatRunOn(t *testing.T) {
	for seed := range uint64(400) {
		dice := rand.New(rand.NewPCG(seed, 0))
		want, rows, gaps := someBoards(t, dice)
		board, above := dice.IntN(len(want)), 1+dice.IntN(cells.Rows-1)
		excepted := gaps[0] == 0 && board >= 2 && above >= 4
		gaps[board*cells.Rows+above-1]++
		gaps[(board+1)*cells.Rows-1]++ // a board needs as wide a gap below it as inside
		text := layOut(rows, gaps)
		compare(t, text, chunk)
		accepted := board == 0 || excepted // the start of the input is the widest gap
		if !accepted {
			want = want[:board]
		}
		got, err := readAll(text, chunk, scanNothing)
		if accepted != (err == io.EOF) || !slices.Equal(got, want) {
			t.Fatalf("seed %d: %d boards, %v; want %d, accepted %v; from %q",
				seed, len(got), err, len(want), accepted, text)
		}
	}
}

// One board is too long by as many rows as the next is too short, so the count shows nothing.
// The boards before them have any mix of gaps and none.
func TestExtraRowsDoNotJoinTheNextBoard(t *testing.T) {
	for seed := range uint64(2000) {
		dice := rand.New(rand.NewPCG(seed, 2))
		want, rows, gaps := someBoards(t, dice)
		long, extra := dice.IntN(len(want)-1), 1+dice.IntN(cells.Rows-1)
		for board := range want {
			if board != long {
				gaps[(board+1)*cells.Rows-1] += dice.IntN(3)
			}
		}
		firstExtra := (long + 1) * cells.Rows
		lastExtra := firstExtra + extra - 1
		if long > 0 && extra >= 4 && slices.Max(gaps[:lastExtra]) == 0 {
			continue // this is the layout of the one stray gap that is accepted
		}
		gaps[lastExtra] += 1 + dice.IntN(2)
		text := layOut(rows, gaps)
		compare(t, text, chunk)

		// A single row is blamed on its own line, and more on the gap below them.
		line := bytes.Count(layOut(rows[:lastExtra], gaps), []byte("\n")) + min(extra, 2)
		got, err := readAll(text, chunk, scanNothing)
		refusal, ok := errors.AsType[*Error](err)
		if !ok || refusal.Line != line || !slices.Equal(got, want[:long+1]) {
			t.Fatalf("seed %d: %d boards, %#v; want %d, then line %d; from %q", seed, len(got), err, long+1, line, text)
		}
	}
}

func TestNoRowMovesToTheNextBoardOrThePrevious(t *testing.T) {
	for seed := range uint64(400) {
		dice := rand.New(rand.NewPCG(seed, 1))
		want, rows, gaps := someBoards(t, dice)
		wrong, wider := dice.IntN(len(want)-1), 1+dice.IntN(2)
		for board := range want {
			last := (board+1)*cells.Rows - 1
			if board == wrong {
				last += 2*dice.IntN(2) - 1
			}
			gaps[last] += wider
		}
		text := layOut(rows, gaps)
		compare(t, text, chunk)
		if got, err := readAll(text, chunk, scanNothing); err == io.EOF || len(got) > wrong+1 {
			t.Fatalf("seed %d: %d boards, %v, from %q", seed, len(got), err, text)
		}
	}
}

func TestLayoutsOfGaps(t *testing.T) {
	board := "SE......\n" + strings.Repeat("........\n", cells.Rows-1)
	rows := strings.Fields(strings.Repeat(board, 4))
	// A number is so many rows, a slash is a blank line, and a word is a caption.
	for layout, accepted := range map[string]bool{
		"9 / 4 / 5 / 9":     true,
		"9 / 1 / 8":         true,
		"18 Case 1 / 8":     true,
		"22 / 5":            true,
		"Title / 22 / 5":    true,
		"22 / 5 / 9":        true,
		"9 / 8 / 10":        false,
		"11 / 7":            false,
		"13 / 5":            false,
		"19 / 8":            false,
		"21 / 6":            false,
		"22 / 2 / 3":        false,
		"22 / 14":           false,
		"9 / 22 / 5":        false,
		"9 Case 22 / 5":     false,
		"18 / 10 / 8":       false,
		"9 / 1 / / 8":       false,
		"9 / 4 / / 5 / / 9": false,
	} {
		var text []byte
		written := 0
		for word := range strings.FieldsSeq(layout) {
			if n, err := strconv.Atoi(word); err == nil {
				text = append(text, layOut(rows[written:][:n], make([]int, n))...)
				written += n
			} else {
				text = append(text, strings.TrimPrefix(word, "/")+"\n"...)
			}
		}
		compare(t, text, chunk)
		got, err := readAll(text, chunk, scanNothing)
		if whole := len(got)*cells.Rows == written; accepted != (err == io.EOF) || accepted != whole {
			t.Errorf("%s: %d boards, %v; want accepted %v", layout, len(got), err, accepted)
		}
	}
}
