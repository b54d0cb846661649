package toolchain

import (
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

var (
	undeclared = pattern.Lazy(`^: warning: (?:implicit declaration of|implicitly declaring library` +
		`|call to undeclared(?: library)?) function \W+(\w+)`)
	// returnsInt matches the usual functions for which the compiler's guess is right.
	returnsInt = pattern.Lazy(`printf$|scanf$|^is|casecmp$|^(?:get|put)c(?:har)?_unlocked$` +
		`|^(?:fileno|getline|ffs|bzero|srandom|srand48)$`)
	// featureMacros make the headers declare more than ANSI C. The widest comes first;
	// the others serve a source with its own y1, index or getline.
	featureMacros = [][]string{
		{"-D_GNU_SOURCE", "-D_DARWIN_C_SOURCE"}, {"-D_POSIX_C_SOURCE=200809L"}, {"-D_ISOC99_SOURCE"}, nil,
	}
)

// declare compiles again if the output shows that -ansi left functions undeclared, since C then
// cuts what they return to an int. It remarks on one that may give the judge another result.
func (n *native) declare(output string, compile func() attempt) ([]result.Remark, error) {
	before := n.remarks(output, undeclared)
	if !strings.Contains(output, "implicit-function-declaration") {
		return nil, nil
	}
	var placing []string
	if strings.Contains(n.target, "linux") {
		placing = []string{"-fno-pie", "-no-pie"} // as at the judge, where the heap's addresses fit an int
	}
	for _, macros := range featureMacros {
		n.extra = slices.Concat(macros, placing)
		again := compile()
		if again.err != nil {
			return nil, again.err
		}
		if !again.ok {
			continue
		}
		after := n.remarks(again.output, undeclared)
		for _, r := range before {
			if !returnsInt().MatchString(r.Text) && !slices.Contains(after, r) {
				r.Kind, r.Dialect = result.Undeclared, nativeC.dialects[0].name
				return []result.Remark{r}, nil
			}
		}
		return nil, nil
	}
	n.extra = nil
	return nil, compile().broken(n.command[0])
}
