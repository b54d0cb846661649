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
func (b builder) declare(compiled attempt, target string) (attempt, error) {
	if !strings.Contains(compiled.output, "implicit-function-declaration") {
		return compiled, nil
	}
	flags := []string{optimised}
	if strings.Contains(target, "linux") {
		flags = append(flags, "-fno-pie", "-no-pie") // as at the judge, where the heap's addresses fit an int
	}
	for _, macros := range featureMacros {
		again := b.try(replaced(compiled.commands[0], optimised, slices.Concat(flags, macros)...)...)
		if again.ok || again.err != nil {
			still := b.remarks(again.output, undeclared)
			differing := slices.DeleteFunc(b.remarks(compiled.output, undeclared), func(r result.Remark) bool {
				return returnsInt().MatchString(r.Text) || slices.Contains(still, r)
			})
			again = again.with(differing, result.Undeclared, nativeC.dialects[0])
			again.remarks = append(compiled.remarks, again.remarks...)
			return again, again.err
		}
	}
	return compiled, b.try(compiled.commands[0]...).failure()
}
