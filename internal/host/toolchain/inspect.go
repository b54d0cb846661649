package toolchain

import (
	"context"
	"os"
	"path/filepath"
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

// Inspect returns what the sanitizers find in a C or C++ program on the input, and what the compiler warns of.
// It is a second opinion, so whatever goes wrong just leaves none.
func (p *Built) Inspect(ctx context.Context, input string, limit time.Duration) []result.Remark {
	found, warnings, _ := p.inspect(ctx, input, limit)
	return slices.Concat(found[:min(len(found), maxRemarks)], warnings[:min(len(warnings), maxRemarks)])
}

// Sanitize returns what the sanitizers find in a C or C++ program on the input, and whether they are missing or did not finish.
func (p *Built) Sanitize(ctx context.Context, input string, limit time.Duration) (found []result.Remark, isUnchecked bool) {
	found, _, isUnchecked = p.inspect(ctx, input, limit)
	return found, isUnchecked
}

// inspect builds a second binary, with warnings and, if the compiler has them, sanitizers.
func (p *Built) inspect(ctx context.Context, input string, limit time.Duration) (found, warnings []result.Remark, isUnchecked bool) {
	b := p.builder
	if !languageOf(b.Entry()).includes {
		return nil, nil, false
	}
	b.ctx = ctx
	binary := filepath.Join(b.Dir, "inspected.exe")
	command := replaced(p.commands[0], b.binary(), binary)
	built := b.try(replaced(command, optimised, slices.Concat(warningFlags, sanitizerFlags)...)...)
	isUnchecked = !built.ok
	if isUnchecked {
		built = b.try(replaced(command, optimised, warningFlags...)...)
	} else {
		sanitized := p.Spec
		sanitized.Args, sanitized.OneStream = []string{binary}, true // A finding may come after more than is kept of standard error.
		sanitized.Env = append(slices.Clip(p.Env), "ASAN_OPTIONS=detect_leaks=0:handle_abort=1")
		_ = os.Chmod(binary, 0o700) // If that fails, so does the run.
		run, err := sanitized.Run(ctx, input, limit)
		found = append(b.remarks(run.Stdout, undefined), b.badAccess(run.Stdout)...)
		isUnchecked = err != nil || run.Ending == result.TimedOut
	}
	isOfStyle := func(r result.Remark) bool { return ofStyle().MatchString(r.Text) }
	warnings = slices.DeleteFunc(b.remarks(built.output, warning), isOfStyle)
	return ofKind(result.SanitizerFinds, found), ofKind(result.CompilerWarns, warnings), isUnchecked
}

// ofKind gives the remarks their kind, and keeps one for a line.
func ofKind(kind result.RemarkKind, remarks []result.Remark) []result.Remark {
	for i := range remarks {
		remarks[i].Kind = kind
	}
	return slices.CompactFunc(remarks, result.Remark.IsOnLineOf)
}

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
