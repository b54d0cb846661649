package sevenseas_test

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/sevenseas/sevenseas"
)

func readAll(r io.Reader) (boards []sevenseas.Board, err error) {
	for b, err := range sevenseas.Boards(r) {
		if err != nil {
			return boards, err
		}
		boards = append(boards, b)
	}
	return boards, nil
}

// spellings returns the sample as people save it, by name.
func spellings(t *testing.T) map[string]string {
	t.Helper()
	sample := readFile(t, "testdata/sample.in")
	bigEndian, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(sample)
	if err != nil {
		t.Fatal(err)
	}
	words := strings.Fields(sample)
	wrapped := []string{strings.Join(words[:8], " "), strings.Join(words[8:16], " "), strings.Join(words[16:], " ")}
	tallTitle := strings.Repeat("This is one line of a title that goes on\n", 9) + strings.Repeat("//\n", 9)
	const titles = "# Seven Seas\n10923 - Seven Seas\n==========\n#### Test\nSample input...\n2026-12-25\n"
	texts := map[string]string{
		"tabs":             strings.NewReplacer(".", ".\t", "#", "#\t", "E", "E\t", "S", "S\t").Replace(sample),
		"utf16be":          bigEndian,
		"wrapped":          strings.Join(wrapped, "\n"),
		"cr-cr-lf":         strings.ReplaceAll(sample, "\n", "\r\r\n"),
		"no-count-titles":  "10923 - Seven Seas\nTest 5\n2026-12-25\nExamples\n\n~~~~\n" + sample[2:] + "~~~~",
		"fence-below":      "3\n```" + sample[1:] + "```",
		"spaced-ruler":     "Seven Seas\n- - - - - - - -\n" + sample[2:],
		"numbered-heading": "3\n### 1\n" + sample[2:],
		"percent-banner":   "%%%%%%%%\n%%%%%%%% Tests %%%%%%%%\n%%%%%%%%\n\n" + sample[2:],
		"comment-ruler":    "/*" + strings.Repeat("-", 68) + "*/\n" + sample[2:],
		"two-rulers":       "--------\n\n--------\n\n" + sample[2:],
		"rulers-and-count": strings.Repeat("--------\n", 9) + sample,
		"tall-title":       tallTitle + sample[2:],
		"ragged-banner":    strings.Repeat("_/_/_/_/_/\n_/_/_/\n", 5) + sample[2:],
		"doubt-and-count":  "5 cases\n%%%%%%%%\n" + sample,
		"long-text":        strings.Repeat("x", 64<<10) + "\n" + sample,
		"comments":         "#\n#\n# Seven Seas\n-=-=-=-=-=-=-=-=\n" + sample[2:],
		"one-column":       `"` + strings.ReplaceAll(strings.TrimSpace(sample), "\n", "\"\n\"") + `"`,
		"titles":           titles + "~~~\n" + sample + "~~~\n",
	}
	names, _ := filepath.Glob("testdata/same/*.in")
	if len(names) == 0 {
		t.Fatal("no cases")
	}
	for _, name := range names {
		texts[strings.TrimSuffix(filepath.Base(name), ".in")] = readFile(t, name)
	}
	delete(texts, "wreck-signs") // the same verdicts, but other pieces
	return texts
}

func TestAPercentSignIsAWreck(t *testing.T) {
	text := readFile(t, "testdata/same/wreck-signs.in")
	boards, err := readAll(strings.NewReader(text))
	rocky, _ := readAll(strings.NewReader(strings.ReplaceAll(text, "%", "#")))
	if err != nil || len(boards) != 3 {
		t.Fatalf("%d boards, %v", len(boards), err)
	}
	for i, b := range boards {
		wrecks, rocks := slices.Collect(b.Cells(sevenseas.Wreck)), slices.Collect(rocky[i].Cells(sevenseas.Rock))
		if !slices.Equal(wrecks, rocks) || b.String() != rocky[i].String() {
			t.Errorf("board %d has the wrong wrecks", i+1)
		}
	}
}

func TestAFirstRowOfWrecksIsNoRuler(t *testing.T) {
	b, err := sevenseas.ParseBoard("%%%%%%%%\nSE......\n" + strings.Repeat("........\n", 7))
	if wrecks := slices.Collect(b.Cells(sevenseas.Wreck)); err != nil || len(wrecks) != sevenseas.Cols {
		t.Errorf("wrecks at %v, %v", wrecks, err)
	}
}

func TestSpellings(t *testing.T) {
	sample := readFile(t, "testdata/sample.in")
	want, _ := readAll(strings.NewReader(sample))
	for name, text := range spellings(t) {
		for _, r := range []io.Reader{
			strings.NewReader(text),
			iotest.OneByteReader(strings.NewReader(text)),
			iotest.DataErrReader(strings.NewReader(text)),
		} {
			if got, err := readAll(r); err != nil || len(got) != 3 || !slices.Equal(got, want) {
				t.Errorf("%s through %T: %d boards, %v", name, r, len(got), err)
			}
		}
	}
}

func TestSpellingsDeepInsideAFile(t *testing.T) {
	const copies = 1200 // enough to make one line longer than the reader holds
	sample := readFile(t, "testdata/sample.in")
	three, _ := readAll(strings.NewReader(sample))
	clean := strings.Repeat(sample[1:], copies)
	for name, text := range spellings(t) {
		before, body, counted := strings.Cut(text, "3")
		if !counted || strings.Contains(body, "```") || strings.Trim(before, "\n \ufeff") != "" {
			continue // a title, a fence or an encoding can only begin a file
		}
		if name == "no-blanks-one-stray" {
			continue // its gap is accepted only as the first of a file
		}
		separator := "\n\n\n"
		if name == "one-line" {
			body, separator = strings.TrimSpace(body), " "
		}
		middle := strings.Repeat(before+body+separator, copies)
		got, err := readAll(strings.NewReader(fmt.Sprint(9*copies) + clean + "\n" + middle + clean))
		if err != nil || !slices.Equal(got, slices.Repeat(three, 3*copies)) {
			t.Errorf("%s: %d boards, %v", name, len(got), err)
		}
	}
}

func TestRefusals(t *testing.T) {
	sample := readFile(t, "testdata/sample.in")
	uncounted, lines := sample[2:], strings.Split(sample, "\n")
	sheet, drawn := readFile(t, "testdata/same/csv.in"), readFile(t, "testdata/same/drawn.in")
	var sideBySide string
	for i := 1; i <= 9; i++ {
		sideBySide += lines[i] + "  " + lines[i+10] + "\n"
	}
	for _, c := range []struct {
		name, text   string // the text is the case file's, if empty
		boards, line int
		cause        string
	}{
		{"short-row", "", 1, 14, "board 2 has 7 cells where 8"},
		{"long-row", "", 1, 14, "board 2 has 9 cells where 8"},
		{"unknown-cell", "", 1, 15, "column 5: unknown cell 'X'; a cell is S (ship), E (enemy), # (rock) or . (sea)"},
		{"no-ship", "", 1, 12, "board 2, from this line, has no S"},
		{"two-ships", "", 1, 17, "a second S in board 2"},
		{"ten-enemies", "", 1, 12, "has 10 enemies; the limit is 9"},
		{"eight-rows", "", 1, 20, "board 2 has 8 rows before this gap of 1 blank line"},
		{"double-spaced-eight-rows", "", 1, 38, "board 2 has 8 rows before this gap of 3 blank lines"},
		{"ten-rows", "", 2, 21, "1 extra row after board 2"},
		{"ten-then-eight", "", 2, 21, "1 extra row after board 2"},
		{"ten-then-eight-after-no-gap", "", 3, 30, "1 extra row after board 3"},
		{"other-characters", "", 0, 1, "unknown cell '~'"},
		{"board-in-words", "", 1, 11, "may be a board"},
		{"cut-short", "", 2, 26, "ends after 5 rows of board 3"},
		{"count-too-high", "", 3, 30, "4 boards announced, but 3 found"},
		{"count-too-low", "", 2, 22, "2 boards expected, but there are more rows"},
		{"text-after", "", 3, 32, "text after the last board"},
		{"count-negative", "", 0, 1, "not a possible number of boards"},
		{"count-huge", "", 0, 1, "not a possible number of boards"},
		{"nine-columns", "", 0, 2, "9 cells where 8 belong; a board is 9 rows of 8"},
		{"empty", "", 0, 1, "there is no input"},

		{"only a title", "Sample Input\n", 0, 1, "no board"},
		{"no enemy", strings.Replace(sample, "E......#", ".......#", 1), 2, 22, "has no E"},
		{"count with a comma", "1,000\n" + uncounted, 0, 1, "not a possible number"},
		{"count far too high", "9000000000\n" + uncounted, 3, 30, "but 3 found"},
		{"first row wrong", "..x.....\n" + uncounted[9:], 0, 1, "unknown cell 'x'"},
		{"another sea", strings.ReplaceAll(uncounted, ".", "~"), 0, 1, "unknown cell '~'"},
		{"nine spaced cells", strings.Replace(sample, "#.......", "# . . . . . . . .", 1), 2, 30, "9 cells"},
		{"a cell after a space", strings.Replace(sample, "#.......", "#....... .", 1), 2, 30, "9 cells"},
		{"tenth row at the end", sample + "........\n", 3, 31, "3 boards expected, but there are more rows"},
		{"and with no count", uncounted + "........\n", 3, 30, "1 extra row after board 3"},
		{
			"a caption inside a board",
			strings.Replace(sample, "..#.....\n", "..#.....\nCase 2\n", 1),
			0, 5, "text follows 4 rows of board 1",
		},
		{"a caption with no board", uncounted + "\nCase 4:\n", 3, 31, "text after the last board"},
		{"a fence with no board", uncounted + "```\n```\n", 3, 31, "text after the last board"},
		{
			"a tenth row above a caption",
			uncounted + "........\nCase 4:\n" + uncounted,
			3, 30, "1 extra row after board 3",
		},
		{"a second count", uncounted + sample, 3, 30, "a number where board 4 should begin"},
		{"a count with a comma, in a sheet", "\"1,000\",,,\n" + uncounted, 0, 1, "not a possible number"},
		{"an empty cell", strings.Replace(sheet, ",E,", ",,E,", 1), 0, 3, "an empty cell"},
		{"a sheet with its sea empty", ",x,,o,,,,\n,,@,,,,,\n\n" + uncounted, 0, 1, "unknown cell 'x'"},
		{"a comma for a dot", strings.Replace(sample, "..S.", ".,.S.", 1), 0, 8, "a stray separator"},
		{
			"rows out of order",
			strings.NewReplacer("3 ", "4 ", "4 ", "3 ").Replace(drawn),
			0, 4, "row 3 of board 1 is numbered 4",
		},
		{
			"columns out of order",
			strings.Replace(drawn, "a b c d e f g h", "h g f e d c b a", 1),
			0, 1, "unknown cell 'h'",
		},
		{"a drawn row gone wrong", strings.Replace(drawn, "2 . E", "2 . X", 1), 0, 3, "column 5: unknown cell 'X'"},
		{"letters for sea", strings.Replace(uncounted, ".", "o", 67), 0, 1, "unknown cell 'o'"},
		{"letters for a first row", "XXXXXXXX\n" + uncounted[9:], 0, 1, "unknown cell 'X'"},
		{
			"and for a later one",
			strings.Replace(uncounted, "\n\n........", "\n\nXXXXXXXX", 1),
			1, 11, "unknown cell 'X'",
		},
		{"a short first row", "...\n" + uncounted[9:], 0, 1, "3 cells"},
		{"a count with a word", "5 cases\n" + uncounted, 0, 1, "may be meant as the count"},
		{"a count with a name", "Input\nT=5\n\n" + uncounted, 0, 2, "may be meant as the count"},
		{"a count with stray bytes", "ï»¿5\xa0\n" + uncounted, 0, 1, "may be meant as the count"},
		{
			"a table among boards",
			uncounted + "\n" + strings.Repeat("| ~ | E | ~ |\n", 9) + uncounted,
			3, 31, "may be a board",
		},
		{
			"a wide board in other characters",
			strings.Repeat("_________\n", 8) + "_S_____E_\n\n" + uncounted,
			0, 1, "may be a board",
		},
		{
			"a board in other characters on one line",
			"~o@" + strings.Repeat("~", 69) + "\n\n" + uncounted,
			0, 1, "unknown cell '~'",
		},
		{
			"a sheet with rows of sea left empty",
			",x,,o,,,,\n,,,,,,,\n,,@,,,,,\n\n" + uncounted,
			0, 1, "unknown cell 'x'",
		},
		{"a count with a word, above a ruler", "5 cases\n%%%%%%%%\n\n" + uncounted, 0, 1, "may be meant as the count"},
		{"a wrong row above a row of wrecks", "XXXXXXXX\n%%%%%%%%\n" + uncounted[9:], 0, 1, "unknown cell 'X'"},
		{
			"a crowded board in code",
			strings.Repeat("add(~~~~~~~~)\n", 6) + strings.Repeat("add(o~x~@~xw)\n", 3) + uncounted,
			0, 1, "may be a board",
		},
		{"side by side", sideBySide, 0, 1, "side by side"},
		{"UTF-16 with no mark", strings.Join(strings.Split(sample, ""), "\x00"), 0, 1, "NUL"},
		{"Windows-1252", strings.Replace(sample, "...", "\x85", 1), 0, 2, "0x85, which is not UTF-8"},
		{"an escape code", strings.Replace(sample, "E", "\x1b", 1), 0, 3, `'\x1b'`},
	} {
		if c.text == "" {
			c.text = readFile(t, "testdata/refused/"+c.name+".in")
		}
		boards, err := readAll(strings.NewReader(c.text))
		refusal, ok := errors.AsType[*sevenseas.ParseError](err)
		if !ok || len(boards) != c.boards || refusal.Line != c.line || !strings.Contains(refusal.Cause, c.cause) {
			const message = "%s: %d boards, then %v; want %d, then line %d: %s"
			t.Errorf(message, c.name, len(boards), err, c.boards, c.line, c.cause)
		}
	}
}

// endless repeats its text, and fails a reader that goes on for too long.
type endless struct {
	text string
	sent int
}

func (e *endless) Read(p []byte) (int, error) {
	if e.sent > 4<<20 {
		return 0, errors.New("still reading")
	}
	for i := range p {
		p[i] = e.text[(e.sent+i)%len(e.text)]
	}
	e.sent += len(p)
	return len(p), nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	for _, start := range []string{"", "5\n", "5\n........\n", readFile(t, "testdata/sample.in")} {
		repeated := []string{".", ". ", "\n", "\r", " ", "\x00", "y\n", "7", "```\n", "........\n", "........ "}
		for _, text := range repeated {
			_, err := readAll(io.MultiReader(strings.NewReader(start), &endless{text: text}))
			if _, ok := errors.AsType[*sevenseas.ParseError](err); !ok {
				t.Errorf("%q and then %q for ever: %v", start, text, err)
			}
		}
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestReadDoesNotWaitOnceItHasABoard(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		for _, more := range []string{"", "\n", "\n...", "\n........\n"} {
			quiet := readerFunc(func([]byte) (int, error) {
				t.Errorf("waited after %q with %q", more, end)
				return 0, io.EOF
			})
			text := strings.ReplaceAll("2"+firstSample+"\n"+more, "\n", end)
			r := sevenseas.NewReader(io.MultiReader(strings.NewReader(text), quiet))
			n, err := r.Read(make([]sevenseas.Board, 5))
			if n != 1 || err != nil {
				t.Errorf("%q: %d boards, %v", text, n, err)
			}
		}
	}
}

func TestHalfACharacterHoldsNoBoardBack(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	text, err := utf16.String(readFile(t, "testdata/boards.in"))
	if err != nil {
		t.Fatal(err)
	}
	quiet := iotest.ErrReader(errors.New("waited"))
	r := sevenseas.NewReader(io.MultiReader(strings.NewReader(text[:4097]), quiet))
	n, err := r.Read(make([]sevenseas.Board, 99))
	if n != 24 || err != nil {
		t.Errorf("%d boards, %v", n, err)
	}
}

func TestTheSourcesErrorComesAfterItsBoards(t *testing.T) {
	failure := errors.New("unplugged")
	boards, err := readAll(io.MultiReader(strings.NewReader("2"+firstSample+"\n\n..."), iotest.ErrReader(failure)))
	if len(boards) != 1 || !errors.Is(err, failure) {
		t.Errorf("%d boards, %v", len(boards), err)
	}
}

func TestParseBoardWantsExactlyOne(t *testing.T) {
	for text, ok := range map[string]bool{
		firstSample:                      true,
		"1" + firstSample + "\n\n":       true,
		"":                               false,
		"0":                              false,
		"2" + firstSample:                false,
		firstSample + "\n" + firstSample: false,
		firstSample + "\nbye":            false,
	} {
		_, err := sevenseas.ParseBoard(text)
		if _, typed := errors.AsType[*sevenseas.ParseError](err); (err == nil) != ok || !ok && !typed {
			t.Errorf("%q: %v", text, err)
		}
	}
}
