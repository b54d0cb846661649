package input

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// scanNothing leaves every board to the grammar.
func scanNothing([]cells.Pieces, []byte, *spelling) int { return 0 }

func readAll(text []byte, size int, scan scanner) (all []cells.Pieces, err error) {
	r := NewReader(bytes.NewReader(text), size)
	r.scan = scan
	for boards := make([]cells.Pieces, 2); err == nil; {
		var n int
		n, err = r.Read(boards)
		all = append(all, boards[:n]...)
	}
	return all, err
}

// compare holds each scanner against the grammar, which alone reads in other chunks.
func compare(t *testing.T, text []byte, size int) {
	t.Helper()
	want, wantErr := readAll(text, chunk, scanNothing)
	for i, scan := range scanners() {
		if got, err := readAll(text, size, scan); !slices.Equal(got, want) || !reflect.DeepEqual(err, wantErr) {
			t.Fatalf("scanner %d gives %v, %#v; the grammar gives %v, %#v; for %q", i, got, err, want, wantErr, text)
		}
	}
	for _, b := range want {
		pieces := b.Ship.Union(b.Enemies).Union(b.Rocks).Len()
		if n := b.Enemies.Len(); b.Ship.Len() != 1 || n < 1 || n > cells.MaxEnemies || pieces != 1+n+b.Rocks.Len() {
			t.Fatalf("%q gives the invalid board %v", text, b)
		}
	}
	if e, ok := wantErr.(*Error); wantErr != io.EOF && (!ok || e.Line < 1) {
		t.Fatalf("%q gives the error %#v", text, wantErr)
	}
}

func readFile(tb testing.TB, name string) []byte {
	tb.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	return text
}

func FuzzReader(f *testing.F) {
	names, _ := filepath.Glob("../../../testdata/*/*.in")
	for _, name := range append(names, "../../../testdata/sample.in", "../../../testdata/traps.in") {
		f.Add(readFile(f, name), uint16(chunk))
	}
	f.Fuzz(func(t *testing.T, text []byte, size uint16) { compare(t, text, int(size)) })
}

func TestScannersSeeEveryWrongByte(t *testing.T) {
	for _, name := range []string{"sample.in", "same/crlf.in"} {
		text := readFile(t, "../../../testdata/"+name)
		for at := len(text) / 3; at < 2*len(text)/3+2; at++ { // the second board
			changed := slices.Clone(text)
			for b := range 256 {
				changed[at] = byte(b)
				compare(t, changed, len(text))
			}
		}
	}
}

func TestCleanBoardsSkipTheGrammar(t *testing.T) {
	for _, name := range []string{"sample.in", "same/crlf.in", "same/no-blank-lines.in"} {
		for i, scan := range scanners() {
			scanned := 0
			counting := func(boards []cells.Pieces, text []byte, s *spelling) int {
				n := scan(boards, text, s)
				scanned += n
				return n
			}
			_, err := readAll(readFile(t, "../../../testdata/"+name), chunk, counting)
			if scanned != 3 || err != io.EOF {
				t.Errorf("%s: scanner %d took %d boards of 3: %v", name, i, scanned, err)
			}
		}
	}
}

func BenchmarkRead(b *testing.B) {
	_, body, _ := bytes.Cut(readFile(b, "../../../testdata/boards.in"), []byte("\n"))
	text, boards := bytes.Repeat(append(body, '\n'), 100), make([]cells.Pieces, 4096)
	for i, scan := range append(scanners(), scanNothing) {
		b.Run(fmt.Sprint("scanner", i), func(b *testing.B) {
			total := 0
			for b.Loop() {
				r := NewReader(bytes.NewReader(text), 256<<10)
				r.scan = scan
				for r.err == nil {
					n, _ := r.Read(boards)
					total += n
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(total), "ns/board")
		})
	}
}
