package program

import (
	"fmt"
	"path/filepath"
	"strings"
)

// A remark is what a compiler or a sanitizer said of one line of someone's source.
type remark struct {
	place string // such as "line 4", or "line 4 of grid.h"
	text  string
}

func (r remark) String() string { return fmt.Sprintf("%s: %.200s", r.place, r.text) }

// The kinds of remark. Each matches what follows the place, and captures the text.
var (
	compileError = pattern(`^: (?:fatal )?error: (.*)`)
	warning      = pattern(`^: warning: (.*)`)
	undefined    = pattern(`^: runtime error: (.*)`)
	// Today's compilers let these in with a warning, and the judge's does not.
	laterFeature = pattern(`^: warning: (.*(?:only available with .*-std=c\+\+(?:17|1z|2.)|C\+\+(?:17|1z|2.) extension` +
		`|// comments are not allowed|declarations? in for loop).*)`)
)

// remarks returns those of one kind that point into the source, or a header beside it.
func remarks(output, source string, kind lazyRegexp) (found []remark) {
	for line := range strings.Lines(output) {
		if place, rest := placeIn(line, source); place != "" {
			if text := kind().FindStringSubmatch(rest); text != nil {
				found = append(found, remark{place, strings.TrimSpace(text[1])})
			}
		}
	}
	return found
}

var fileAndLine = pattern(`^[/\\]([^/\\]+?):(\d+)(?::\d+)?`)

// placeIn returns the place in the source's folder that a line names, if any, and what follows it.
func placeIn(line, source string) (place, rest string) {
	_, rest, _ = strings.Cut(line, filepath.Dir(source))
	m := fileAndLine().FindStringSubmatch(rest)
	if m == nil {
		return "", ""
	}
	if place = "line " + m[2]; m[1] != filepath.Base(source) {
		place += " of " + m[1]
	}
	return place, rest[len(m[0]):]
}
