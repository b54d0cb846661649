package class

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// isOneProject reports whether a folder is one student's and not a class. In doubt it is
// a class, since a row too many is better than a student who vanishes.
func (f *finder) isOneProject(folder *node, children []*node) bool {
	const mostChildren, mostFolders = 50, 3
	if len(children) > mostChildren {
		return false
	}
	// A teacher may keep a build file or a program among the students' folders.
	others := slices.DeleteFunc(slices.Clone(children), func(n *node) bool { return isSource(n) || likelyBuilt(n) || !hasSource(n) })
	switch {
	case len(others) > mostFolders:
		return false
	case slices.ContainsFunc(children, marksProject):
		return true
	case !slices.ContainsFunc(children, isSource), slices.ContainsFunc(children, (*node).isZip):
		return false
	}
	w := f.unpack(studentAt(folder, ""))
	defer f.discard(w)
	return slices.ContainsFunc(w.programs, func(sources []string) bool {
		leftOut := func(n *node) bool {
			return isSource(n) && !slices.ContainsFunc(sources, func(source string) bool { return w.shown[source] == n.path() })
		}
		switch {
		case slices.ContainsFunc(children, leftOut):
			return false
		case len(w.programs) == 1 && strings.EqualFold(stem(filepath.Base(sources[0])), "main"):
			return true
		}
		return len(sources) > 1 && !slices.ContainsFunc(sources[1:], func(source string) bool { return !isMentioned(source, sources) })
	})
}

var wordOfCode = regexp.MustCompile(`\w+`)

// isMentioned reports whether another source names this one, or it includes a header of its own name.
func isMentioned(source string, sources []string) bool {
	name := stem(filepath.Base(source))
	return name == "__init__" || slices.ContainsFunc(sources, func(other string) bool {
		text, _ := os.ReadFile(other) // one that cannot be read mentions nothing
		if other == source {
			return strings.Contains(string(text), `"`+name+".h")
		}
		return slices.Contains(wordOfCode.FindAllString(string(text), -1), name)
	})
}
