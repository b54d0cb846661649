package suite

import (
	"fmt"

	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// A Layout is where a contest tool looks for test data.
type Layout string

// The layouts.
const (
	OJ      Layout = "oj"      // test/NAME.in and .out
	Kattis  Layout = "kattis"  // data/sample/ and data/secret/, NAME.in and .ans
	Package Layout = "package" // those, in a whole Kattis problem package
	Handout Layout = "handout" // what students are given, with no data but the sample
)

// A File is one that a layout has.
type File struct {
	Path string // with slashes
	Text string
}

// Files returns the suite's files. Their numbers make the tools run them in order.
func Files(layout Layout, seed gen.Seed) (files []File) {
	if layout == Handout {
		return handout()
	}
	for i, c := range Cases(seed) {
		folder, answers := "test", ".out"
		if layout != OJ {
			folder, answers = "data/secret", ".ans"
			if c.Name == sampleName {
				folder = "data/sample"
			}
		}
		stem := fmt.Sprintf("%s/%02d-%s", folder, i+1, c.Name)
		files = append(files,
			File{Path: stem + ".in", Text: judge.Input(c.Boards)},
			File{Path: stem + answers, Text: judge.Output(c.Boards)})
		if layout == Package && c.Name != sampleName {
			files = append(files, File{stem + ".desc", c.Purpose() + "\n"})
		}
	}
	if layout == Package {
		files = append(files, aroundTheData(seed)...)
	}
	return files
}
