package toolchain

import (
	"path/filepath"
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
	// Today's compilers let these in with a warning, and the judge's does not.
	laterFeature = pattern.Lazy(`^: warning: (.*(?:only available with .*-std=c\+\+(?:17|1z|2.)|C\+\+(?:17|1z|2.) extension` +
		`|range-based .*[cC]\+\+11|'auto' type specifier is a C\+\+11` +
		`|// comments are not allowed|declarations? in for loop).*)`)
)

// remarks returns the messages of one kind that point into the source, or a file in its folder.
func remarks(output, source string, kind pattern.Pattern) (found []result.Remark) {
	for line := range strings.Lines(output) {
		if r, ok := remarkIn(line, source); ok {
			if text := kind().FindStringSubmatch(r.Text); text != nil {
				r.Text = strings.TrimSpace(text[1])
				found = append(found, r)
			}
		}
	}
	return found
}

var fileAndLine = pattern.Lazy(`^[/\\]([^:]+?):(\d+)(?::\d+)?`)

// remarkIn returns the place in the source's folder that a line names, with all that follows it as the text.
func remarkIn(line, source string) (r result.Remark, ok bool) {
	_, rest, _ := strings.Cut(line, filepath.Dir(source))
	m := fileAndLine().FindStringSubmatch(rest)
	if m == nil {
		return r, false
	}
	if m[1] != filepath.Base(source) {
		r.File = m[1]
	}
	r.Line, _ = strconv.Atoi(m[2]) // they are digits
	r.Text = rest[len(m[0]):]
	return r, true
}
