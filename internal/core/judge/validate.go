package judge

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/sevenseas/sevenseas"
)

// Validate returns the number of boards in r if it is exactly the judge's input.
// If not, the error is a *sevenseas.ParseError. The test is to read the boards,
// write them again and compare, so what the reader forgives is still found.
func Validate(r io.Reader) (boards int, err error) {
	in := bufio.NewReader(r)
	head, err := in.Peek(64) // That is more than any count takes.
	if err != nil && err != io.EOF {
		return 0, err
	}
	first := firstLine(string(head))
	count, err := strconv.Atoi(strings.TrimSpace(first))
	want := fmt.Sprintln(count)
	if err != nil || count < 1 {
		return 0, badCount(first)
	}
	if first != want {
		return 0, difference(1, first, want)
	}

	var unchecked bytes.Buffer // This has been read, but not yet compared.
	line := 1
	for b, err := range sevenseas.Boards(io.TeeReader(in, &unchecked)) {
		if err != nil {
			return boards, err
		}
		for row := range strings.Lines(want + b.String()) {
			if !bytes.HasPrefix(unchecked.Bytes(), []byte(row)) {
				return boards, difference(line, firstLine(unchecked.String()), row)
			}
			unchecked.Next(len(row))
			line++
		}
		boards, want = boards+1, "\n"
	}
	if unchecked.Len() > 0 {
		extra := firstLine(unchecked.String())
		cause := fmt.Sprintf("%.40q follows the last board, where the input should end", extra)
		return boards, &sevenseas.ParseError{Line: line, Cause: cause}
	}
	return boards, nil
}

// firstLine includes its newline, if it has one.
func firstLine(text string) string {
	for line := range strings.Lines(text) {
		return line
	}
	return ""
}

// badCount says what is wrong with a first line that is no count.
func badCount(line string) error {
	cause := fmt.Sprintf("the first line must be the number of boards alone, 1 or more and of a possible size, "+
		"not %.40q", line)
	switch {
	case line == "":
		cause = "there is no input"
	case strings.HasPrefix(line, "\ufeff"), strings.HasPrefix(line, "\xff\xfe"), strings.HasPrefix(line, "\xfe\xff"):
		cause = "the input begins with a byte-order mark; the judge's is plain ASCII"
	case strings.Contains(line, "\r"):
		cause = carriageReturn
	}
	return &sevenseas.ParseError{Line: 1, Cause: cause}
}

const carriageReturn = "a carriage return; the judge ends each line with a line feed alone"

// difference says how a line differs from what the judge would write.
func difference(line int, got, want string) error {
	cause := fmt.Sprintf("%+.40q where the judge would write %q",
		strings.TrimSuffix(got, "\n"), strings.TrimSuffix(want, "\n"))
	switch {
	case strings.Contains(got, "\r"):
		cause = carriageReturn
	case got+"\n" == want:
		cause = "the line does not end with a newline"
	case got == "\n":
		cause = "a blank line where a row belongs"
	case want == "\n":
		cause = "an empty line must come between two boards"
	}
	return &sevenseas.ParseError{Line: line, Cause: cause}
}
