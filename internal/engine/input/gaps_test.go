package input

import (
	"bytes"
	"io"
	"math/rand/v2"
	"slices"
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
		gaps[board*cells.Rows+above-1]++
		gaps[(board+1)*cells.Rows-1]++ // a board needs as wide a gap below it as inside
		text := layOut(rows, gaps)
		compare(t, text, chunk)
		got, err := readAll(text, chunk, scanNothing)
		if tenRows := board == 1 && above == 1; tenRows != (err != io.EOF) || !tenRows && !slices.Equal(got, want) {
			t.Fatalf("seed %d: %d boards of %d, %v, from %q", seed, len(got), len(want), err, text)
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

func TestOneRowAboveAGapMayBeginABoard(t *testing.T) {
	const first, others = "SE......\n", "........\n"
	board, split := first+strings.Repeat(others, 8), first+"\n"+strings.Repeat(others, 8)
	for name, text := range map[string]string{
		"after any board ran on": board + board + "\n" + board + split,
		"below a caption":        board + "\n" + board + "\n" + board + "Case 4\n" + strings.ReplaceAll(split, "\n", "\n\n"),
	} {
		compare(t, []byte(text), chunk)
		if got, err := readAll([]byte(text), chunk, scanNothing); len(got) != 4 || err != io.EOF {
			t.Errorf("%s: %d boards, %v", name, len(got), err)
		}
	}
}
