package suite

import (
	"fmt"

	"github.com/sevenseas/sevenseas/internal/gen"
	"github.com/sevenseas/sevenseas/internal/judge"
)

// A Layout is where a contest tool looks for test data.
type Layout string

// The layouts.
const (
	OJ     Layout = "oj"     // test/NAME.in and .out
	Kattis Layout = "kattis" // data/sample/ and data/secret/, NAME.in and .ans
)

// A File is one of the suite's inputs or answers.
type File struct {
	Path string // with slashes
	Text string
}

// Files returns the suite's files. Their numbers make the tools run them in order.
func Files(layout Layout, seed gen.Seed) (files []File) {
	for i, c := range Cases(seed) {
		folder, answers := "test", ".out"
		if layout == Kattis {
			folder, answers = "data/secret", ".ans"
			if c.Name == sampleName {
				folder = "data/sample"
			}
		}
		stem := fmt.Sprintf("%s/%02d-%s", folder, i+1, c.Name)
		files = append(files,
			File{Path: stem + ".in", Text: judge.Input(c.Boards)},
			File{Path: stem + answers, Text: judge.Output(c.Boards)})
	}
	return files
}
