package suite

import (
	"fmt"
	"path/filepath"

	"github.com/sevenseas/sevenseas/internal/gen"
	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/save"
)

// A Layout is where a contest tool looks for test data.
type Layout string

// The layouts.
const (
	OJ     Layout = "oj"     // test/NAME.in and .out
	Kattis Layout = "kattis" // data/sample/ and data/secret/, NAME.in and .ans
)

// Files returns the suite's inputs and answers under dir. Their numbers make
// the tools run them in order.
func Files(dir string, layout Layout, seed gen.Seed) (files []save.File) {
	for i, c := range Cases(seed) {
		folder, answers := "test", ".out"
		if layout == Kattis {
			folder, answers = "data/secret", ".ans"
			if c.Name == sampleName {
				folder = "data/sample"
			}
		}
		stem := filepath.Join(dir, folder, fmt.Sprintf("%02d-%s", i+1, c.Name))
		files = append(files,
			save.File{Path: stem + ".in", Text: judge.Input(c.Boards)},
			save.File{Path: stem + answers, Text: judge.Output(c.Boards)})
	}
	return files
}
