// Package judge holds the judge's exact formats: its input, its two answers and its verdicts.
package judge

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
)

// The judge's two lines.
const (
	Win  = "I'm the king of the Seven Seas!"
	Loss = "Oh no! I'm a dead man!"
)

// Line returns the judge's line for a verdict, without its newline.
func Line(win bool) string {
	if win {
		return Win
	}
	return Loss
}

// AppendOutput appends the judge's output for the verdicts.
func AppendOutput(dst []byte, wins []bool) []byte {
	for _, win := range wins {
		dst = append(append(dst, Line(win)...), '\n')
	}
	return dst
}

// boardSize is the length of a board and the blank line after it.
const boardSize = sevenseas.Rows*(sevenseas.Cols+1) + 1

// WriteInput writes the judge's input: the count, which is at least one, and
// then the boards with a blank line between.
func WriteInput(w io.Writer, count int, boards iter.Seq[sevenseas.Board]) error {
	out := bufio.NewWriterSize(w, min(count*boardSize, 64<<10))
	before := fmt.Sprintln(count)
	for b := range boards {
		text, _ := b.AppendText(append(out.AvailableBuffer(), before...)) // it cannot fail
		if bytes.IndexByte(text, '%') >= 0 {                              // the judge has no sign for a wreck
			text = bytes.ReplaceAll(text, []byte("%"), []byte("#"))
		}
		if _, err := out.Write(text); err != nil {
			return err
		}
		before = "\n"
	}
	return out.Flush()
}

// Input returns the judge's input for one or more boards.
func Input(boards []sevenseas.Board) string {
	var text strings.Builder
	_ = WriteInput(&text, len(boards), slices.Values(boards)) // a Builder cannot fail
	return text.String()
}

// Output returns the judge's output for the boards.
func Output(boards []sevenseas.Board) string {
	return string(AppendOutput(nil, sevenseas.AppendWinnable(nil, boards)))
}

// MustLoad returns the boards of a file that is part of this program, and so is known to be good.
func MustLoad(files fs.FS, name string) (boards []sevenseas.Board) {
	text, err := fs.ReadFile(files, name)
	if err != nil {
		panic(err)
	}
	for b, err := range sevenseas.Boards(bytes.NewReader(text)) {
		if err != nil {
			panic(err)
		}
		boards = append(boards, b)
	}
	return boards
}
