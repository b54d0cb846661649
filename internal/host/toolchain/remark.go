package toolchain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// These match what follows the place in a tool's message, and capture the text.
var (
	compileError = pattern.Lazy(`^: (?:fatal )?error: (.*)`)
	warning      = pattern.Lazy(`^: warning: (.*)`)
	undefined    = pattern.Lazy(`^: runtime error: (.*)`)
	// Today's compilers let these in with a warning, and the judge's does not. The first form is that of examine.py.
	laterFeature = pattern.Lazy(`^: too new: (.*)|^: warning: (.*(?:only available with .*-std=c\+\+(?:17|1z|2.)` +
		`|C\+\+(?:17|1z|2.) extension|range-based .*[cC]\+\+11|'auto' type specifier is a C\+\+11` +
		`|// comments are not allowed|declarations? in for loop).*)`)
)

// messages returns a tool's messages of one sort that point into the work.
func (b *builder) messages(output string, sort pattern.Pattern) (found []result.Remark) {
	for line := range strings.Lines(output) {
		r, ok := b.remarkIn(line)
		if text := sort().FindStringSubmatch(r.Text); ok && text != nil {
			r.Text = strings.TrimSpace(strings.Join(text[1:], ""))
			found = append(found, r)
		}
	}
	return found
}

// asRemarks gives messages their kind, and keeps one for a line.
func asRemarks(messages []result.Remark, kind result.RemarkKind) []result.Remark {
	for i := range messages {
		messages[i].Kind = kind
	}
	return slices.CompactFunc(messages, result.Remark.IsOnLineOf)
}

// remarkOnFirst keeps the first of the messages, if there is one, as a remark on a dialect.
func (b *builder) remarkOnFirst(messages []result.Remark, kind result.RemarkKind, d dialect) {
	if len(messages) > 0 {
		messages[0].Kind, messages[0].Dialect = kind, d.name
		b.remarks = append(b.remarks, messages[0])
	}
}

var fileAndLine = pattern.Lazy(`^[/\\]([^:]+?):(\d+)(?::\d+)?`)

// remarkIn returns the place in the work that a line names, with all that follows it as the text.
func (b *builder) remarkIn(line string) (r result.Remark, ok bool) {
	_, rest, _ := strings.Cut(line, b.path("."))
	match := fileAndLine().FindStringSubmatch(rest)
	if match == nil {
		return r, false
	}
	if b.path(match[1]) != b.sources[0] {
		r.File = match[1]
	}
	r.Line, _ = strconv.Atoi(match[2]) // They are digits.
	r.Text = rest[len(match[0]):]
	return r, true
}
