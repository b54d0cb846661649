package batch

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/audit"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
	"github.com/sevenseas/sevenseas/internal/engine/search"
)

func seeded(n int) []sevenseas.Board {
	boards := make([]sevenseas.Board, n)
	for i := range boards {
		boards[i] = gen.Seed(2).Board(draw.Mixed, i)
	}
	return boards
}

func TestWorkersNeverChangeTheOutput(t *testing.T) {
	boards := seeded(100_001)
	input := strings.TrimSuffix(judge.Input(boards), "\n") + "X\n"

	var verdicts, moves, json strings.Builder
	for i, s := range sevenseas.AppendSolutions(nil, boards[:len(boards)-1]) {
		plan, list := "-", ""
		if s.Win {
			plan = s.Plan.String()
			list = `"` + strings.ReplaceAll(plan, " ", `","`) + `"`
		}
		fmt.Fprintln(&verdicts, judge.Line(s.Win))
		fmt.Fprintln(&moves, plan)
		fmt.Fprintf(&json, `{"board":%d,"win":%v,"moves":[%s]}`+"\n", i+1, s.Win, list)
	}
	wants := map[Format]string{AsJudge: verdicts.String(), AsMoves: moves.String(), AsJSON: json.String()}
	for format, want := range wants {
		for _, workers := range []int{1, 2, 7, 1000} {
			var got strings.Builder
			err := (&Job{Format: format, Workers: workers}).Run(&got, strings.NewReader(input))
			mistake, ok := errors.AsType[*sevenseas.ParseError](err)
			if !ok || mistake.Line != 1_000_010 || got.String() != want {
				t.Errorf("%s with %d workers: %d bytes of %d, then %v", format, workers, got.Len(), len(want), err)
			}
		}
	}
}

// A file is read in ranges, and any other reader in order.
func TestAFileGivesWhatAStreamDoes(t *testing.T) {
	clean := judge.Input(seeded(3*size + 5))
	texts := []string{
		clean,
		strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, "\n\n", "\n"),
		"1" + clean,
		clean[1:],
		"\ufeff" + clean,
		clean + "\nmore",
		judge.Input(seeded(2 * size)),
	}
	const header, each = len("6149"), 82
	for _, board := range []int{0, 1, size, 2*size + 7, 3*size + 4} {
		for _, within := range []int{0, 1, 40, each - 1} {
			at := header + board*each + within
			texts = append(texts, clean[:at], clean[:at]+clean[at+1:])
			for _, stray := range []string{"\n", "\r", "x", "\ufeff", "........\n"} {
				texts = append(texts, clean[:at]+stray+clean[at:])
			}
		}
	}
	file, err := os.Create(filepath.Join(t.TempDir(), "boards.in"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	for i, text := range texts {
		const skipped = "9\n" // by whoever had the file before us
		_, writeErr := file.WriteAt([]byte(skipped+text), 0)
		_, seekErr := file.Seek(int64(len(skipped)), io.SeekStart)
		if err := errors.Join(writeErr, seekErr, file.Truncate(int64(len(skipped+text)))); err != nil {
			t.Fatal(err)
		}
		var got, want strings.Builder
		gotErr := (&Job{Format: AsJSON, Workers: 3}).Run(&got, file)
		wantErr := (&Job{Format: AsJSON, Workers: 1}).Run(&want, strings.NewReader(text))
		if got.String() != want.String() || !reflect.DeepEqual(gotErr, wantErr) {
			t.Errorf("text %d gives %d bytes and %v, want %d and %v", i, got.Len(), gotErr, want.Len(), wantErr)
		}
	}
}

// The input stays open, so these hang if the job waits for more of it.
func TestAQuietPipe(t *testing.T) {
	boards := seeded(3 * size)
	in, feed := io.Pipe()
	answers, out := io.Pipe()
	defer feed.Close()
	ended := make(chan error)
	go func() { ended <- (&Job{Format: AsJudge, Workers: 4}).Run(out, in) }()
	go func() { _ = judge.WriteInput(feed, 2*len(boards), slices.Values(boards)) }()

	want := judge.Output(boards)
	got := make([]byte, len(want))
	if _, err := io.ReadFull(answers, got); err != nil || string(got) != want {
		t.Fatalf("the answers so far did not come out: %v", err)
	}

	full := errors.New("disk full")
	answers.CloseWithError(full)
	if _, err := io.WriteString(feed, "\n"+boards[0].String()); err != nil {
		t.Fatal(err)
	}
	if err := <-ended; !errors.Is(err, full) {
		t.Errorf("got %v, want %v", err, full)
	}
}

func BenchmarkRun(b *testing.B) {
	boards := seeded(100_000)
	input := judge.Input(boards)
	for _, format := range []Format{AsJudge, AsMoves, AsJSON} {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				if err := (&Job{Format: format, Workers: 1}).Run(io.Discard, strings.NewReader(input)); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(boards)), "ns/board")
		})
	}
}

func BenchmarkWrite(b *testing.B) {
	results := search.New(search.Portable).Run(audit.Pieces(seeded(size)), search.Verdicts)
	var text []byte
	for b.Loop() {
		text = appendVerdicts(text[:0], results)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(results)), "ns/board")
}
