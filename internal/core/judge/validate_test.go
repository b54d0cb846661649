package judge

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
)

func readFile(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

func TestValidateNamesTheLineAndTheCause(t *testing.T) {
	sample := readFile(t, "../../../testdata/sample.in")
	for _, c := range []struct {
		text  string
		line  int
		cause string
	}{
		{"", 1, "no input"},
		{"0\n", 1, "1 or more"},
		{"\ufeff" + sample, 1, "byte-order mark"},
		{"0" + sample, 1, `"03" where the judge would write "3"`},
		{strings.ReplaceAll(sample, "\n", "\r\n"), 1, "carriage return"},
		{sample + "\n", 31, "follows the last board"},
		{strings.Replace(sample, ".E.#....\n", ".E.#.... \n", 1), 3, `".E.#.... " where`},
		{strings.Replace(sample, "\n\n", "\n", 1), 11, "empty line must come"},
		{strings.Replace(sample, "\n\n", "\n\n\n", 1), 12, "blank line where a row"},
		{strings.TrimSuffix(sample, "\n"), 30, "does not end with a newline"},
		{strings.Replace(sample, "S", ".", 1), 2, "no S"},
	} {
		_, err := Validate(strings.NewReader(c.text))
		fault, ok := errors.AsType[*sevenseas.ParseError](err)
		if !ok || fault.Line != c.line || !strings.Contains(fault.Cause, c.cause) {
			t.Errorf("got %v, want line %d: %s", err, c.line, c.cause)
		}
	}
}

// An input is valid exactly if writing its boards gives it back. The seeds
// include every forgiven spelling and every refused file.
func FuzzValidate(f *testing.F) {
	names, _ := filepath.Glob("../../../testdata/*/*.in")
	for _, name := range append(names, "../../../testdata/sample.in", "../../../testdata/boards.in") {
		f.Add(readFile(f, name))
	}
	f.Fuzz(func(t *testing.T, text string) {
		var boards []sevenseas.Board
		for b, err := range sevenseas.Boards(strings.NewReader(text)) {
			if err == nil {
				boards = append(boards, b)
			}
		}
		n, err := Validate(strings.NewReader(text))
		_, located := errors.AsType[*sevenseas.ParseError](err)
		exact := len(boards) > 0 && Input(boards) == text
		if exact == located || exact && (err != nil || n != len(boards)) {
			t.Errorf("%q: got %d boards and %v; want valid: %v, with %d boards", text, n, err, exact, len(boards))
		}
	})
}
