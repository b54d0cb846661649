package toolchain

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

const (
	// warningFlags leave out the warnings that are about style.
	warningFlags = "-Og -g1 -Wall -Wno-error -Wno-unused -Wno-unused-result -Wno-sign-compare -Wno-char-subscripts " +
		"-Wno-misleading-indentation -Wno-reorder -Wno-unknown-pragmas -Wno-comment -Wno-missing-braces"
	sanitizerFlags = " -fsanitize=address,undefined -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS"
)

// An Inspection is a second opinion on a program in C or C++. Whatever goes wrong with it just leaves it empty.
type Inspection struct {
	Findings, Warnings []result.Remark // These are the sanitizers', and the compiler's.
	IsUnsanitized      bool            // The sanitizers are missing, or did not finish.
}

// Inspect builds a second binary with warnings and, if the compiler has them, sanitizers. It runs that on the input.
func (p *Built) Inspect(ctx context.Context, input string, limit time.Duration) (found Inspection) {
	b := p.builder
	if !b.includes {
		return found
	}
	b.ctx = ctx
	b.set("{binary}", filepath.Join(b.Dir, "inspected.exe"))
	b.set("{options}", strings.Fields(warningFlags+sanitizerFlags)...)
	built := b.compileAll()
	found.IsUnsanitized = built.err != nil
	if found.IsUnsanitized {
		b.set("{options}", strings.Fields(warningFlags)...)
		built = b.compileAll()
	} else {
		sanitized := p.Spec
		sanitized.Args, sanitized.OneStream = b.expand(b.run), true // A finding may come after more than is kept of standard error.
		sanitized.Env = append(slices.Clip(p.Env), "ASAN_OPTIONS=detect_leaks=0:handle_abort=1")
		run, err := sanitized.Run(ctx, input, limit)
		found.Findings = asRemarks(append(b.messages(run.Stdout, undefined), b.badAccess(run.Stdout)...), result.SanitizerFinds)
		found.IsUnsanitized = err != nil || run.Ending == result.TimedOut
	}
	isOfStyle := func(r result.Remark) bool { return ofStyle().MatchString(r.Text) }
	found.Warnings = asRemarks(slices.DeleteFunc(b.messages(built.output, warning), isOfStyle), result.CompilerWarns)
	return found
}

var (
	// ofStyle matches harmless warnings that share a flag with useful ones.
	ofStyle = pattern.Lazy(`&&.* within .*\|\||only available with|extension|string constant to|string literal to`)
	// addressError captures the library's check that failed, or else the kind of error, and then the stack of calls.
	addressError = pattern.Lazy(`(?s)(?:Assertion ('[^\n]*' failed).*?ERROR: AddressSanitizer|ERROR: AddressSanitizer: (?:attempting )?([\w-]+))(.*?)\n\n`)
)

// badAccess returns AddressSanitizer's finding, at the innermost call that is in the source.
func (b *builder) badAccess(output string) []result.Remark {
	for _, m := range addressError().FindAllStringSubmatch(output, 1) {
		for line := range strings.Lines(m[3]) {
			if r, ok := b.remarkIn(line); ok {
				r.Text = m[1] + m[2]
				return []result.Remark{r}
			}
		}
	}
	return nil
}
