package program

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// maxRemarks is the most notes of one kind. Later ones tend to follow from the first.
const maxRemarks = 2

var (
	// The warnings left out are about style.
	warningFlags = []string{
		"-O1", "-g", "-Wall", "-Wno-error", "-Wno-unused", "-Wno-unused-result", "-Wno-sign-compare", "-Wno-char-subscripts",
		"-Wno-misleading-indentation", "-Wno-reorder", "-Wno-unknown-pragmas", "-Wno-comment", "-Wno-missing-braces",
	}
	sanitizerFlags = []string{"-fsanitize=address,undefined", "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS"}
)

// Inspect builds a C or C++ program again with warnings and, if the compiler has
// them, sanitizers, and runs that on the input. It returns notes on what they found
// in the source. This is a second opinion, so whatever goes wrong just leaves none.
func (p *Program) Inspect(ctx context.Context, input string, limit time.Duration) (notes []string) {
	if p.native == nil {
		return nil
	}
	n := *p.native
	n.ctx = ctx
	note := func(from string, found []remark) {
		found = slices.CompactFunc(found, func(a, b remark) bool { return a.place == b.place })
		for _, r := range found[:min(len(found), maxRemarks)] {
			notes = append(notes, fmt.Sprintf("%s %v.", from, r))
		}
	}

	binary := filepath.Join(n.Dir, "inspected.exe")
	built := n.run(n.source, binary, n.asJudge, slices.Concat(warningFlags, sanitizerFlags)...)
	if built.ok {
		sanitized := n.program(nil, binary)
		sanitized.oneStream = true // a report is longer than the end that is kept of standard error
		sanitized.env = append(sanitized.env, "ASAN_OPTIONS=detect_leaks=0:handle_abort=1")
		run, _ := sanitized.Run(ctx, input, limit)
		note("On this input, a sanitizer finds an error at", append(remarks(run.Stdout, n.source, undefined), badAccess(run.Stdout, n.source)...))
	} else {
		built = n.run(n.source, binary, n.asJudge, slices.Clone(warningFlags)...)
	}
	warnings := slices.DeleteFunc(remarks(built.output, n.source, warning), func(r remark) bool { return ofStyle().MatchString(r.text) })
	note("The compiler warns of", warnings)
	return notes
}

var (
	// ofStyle matches harmless warnings that share a flag with useful ones.
	ofStyle      = pattern(`&&.* within .*\|\||only available with|extension|string constant to|string literal to`)
	addressError = pattern(`(?s)(?:Assertion '([^\n]*)' failed.*)?ERROR: AddressSanitizer: (?:attempting )?([\w-]+)(.*?)\n\n`)
)

// badAccess returns AddressSanitizer's finding, at the innermost call that is in the source.
func badAccess(output, source string) []remark {
	m := addressError().FindStringSubmatch(output)
	if m == nil {
		return nil
	}
	assertion, kind, stack := m[1], m[2], m[3]
	switch {
	case assertion != "":
		kind = "the library's check " + assertion + " failed"
	case kind == "SEGV":
		kind = "a bad address"
	case kind == "ABRT":
		kind = "an abort"
	}
	for line := range strings.Lines(stack) {
		if place, _ := placeIn(line, source); place != "" {
			return []remark{{place, kind}}
		}
	}
	return nil
}
