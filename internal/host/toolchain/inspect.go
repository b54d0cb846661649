package toolchain

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// maxRemarks is the most remarks of one kind. Later ones tend to follow from the first.
const maxRemarks = 2

var (
	// The warnings left out are about style.
	warningFlags = []string{
		"-Og", "-g1", "-Wall", "-Wno-error", "-Wno-unused", "-Wno-unused-result", "-Wno-sign-compare",
		"-Wno-char-subscripts", "-Wno-misleading-indentation", "-Wno-reorder", "-Wno-unknown-pragmas",
		"-Wno-comment", "-Wno-missing-braces",
	}
	sanitizerFlags = []string{"-fsanitize=address,undefined", "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS"}
)

// Inspect builds a C or C++ program again with warnings and, if the compiler has
// them, sanitizers, and runs that on the input. It returns what they found
// in the source. That build takes the place of the first. It is a second opinion, so whatever goes wrong just leaves none.
func (p *Built) Inspect(ctx context.Context, input string, limit time.Duration) (all []result.Remark) {
	if p.native == nil {
		return nil
	}
	n := *p.native
	n.ctx = ctx
	note := func(kind result.RemarkKind, found []result.Remark) {
		found = slices.CompactFunc(found, onOneLine)
		for _, r := range found[:min(len(found), maxRemarks)] {
			r.Kind = kind
			all = append(all, r)
		}
	}

	binary := n.binary()
	built := n.run(n.sources, binary, n.standard, slices.Concat(warningFlags, sanitizerFlags)...)
	if built.ok {
		sanitized := n.built(nil, binary)
		sanitized.OneStream = true // a report may come after more than is kept of standard error
		sanitized.Env = append(sanitized.Env, "ASAN_OPTIONS=detect_leaks=0:handle_abort=1")
		run, _ := sanitized.Spec.Run(ctx, input, limit)
		note(result.SanitizerFinds, append(n.remarks(run.Stdout, undefined), n.badAccess(run.Stdout)...))
	} else {
		built = n.run(n.sources, binary, n.standard, warningFlags...)
	}
	isOfStyle := func(r result.Remark) bool { return ofStyle().MatchString(r.Text) }
	note(result.CompilerWarns, slices.DeleteFunc(n.remarks(built.output, warning), isOfStyle))
	return all
}

func onOneLine(a, b result.Remark) bool { return a.File == b.File && a.Line == b.Line }

var (
	// ofStyle matches harmless warnings that share a flag with useful ones.
	ofStyle      = pattern.Lazy(`&&.* within .*\|\||only available with|extension|string constant to|string literal to`)
	addressError = pattern.Lazy(`(?s)(?:Assertion '([^\n]*)' failed.*)?` +
		`ERROR: AddressSanitizer: (?:attempting )?([\w-]+)(.*?)\n\n`)
)

// badAccess returns AddressSanitizer's finding, at the innermost call that is in the source.
func (b builder) badAccess(output string) []result.Remark {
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
		if r, ok := b.remarkIn(line); ok {
			r.Text = kind
			return []result.Remark{r}
		}
	}
	return nil
}
