package class

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// isOneProject reports whether a folder is one student's and not a class. In doubt it is
// a class, since a row too many is better than a student who vanishes.
func (f *finder) isOneProject(folder *node, children []*node) bool {
	const mostSources, mostStrangers = 50, 3
	if countCode(slices.DeleteFunc(slices.Clone(children), likelyBuilt)) > mostSources { // which also spares unpacking a whole class twice
		return false
	}
	marked := slices.ContainsFunc(children, marksProject)
	strangers := slices.DeleteFunc(slices.Clone(children), isProjectPart) // each may be a student
	hasSrc := slices.ContainsFunc(children, func(n *node) bool { return n.name == "src" })
	if marked && len(strangers) == 0 || hasSrc && len(strangers) <= mostStrangers && countCode(strangers) <= 1 {
		return true
	}
	w := f.unpack(studentAt(folder, ""))
	defer f.discard(w)
	holdsAny := func(n *node, sources []string) bool {
		return slices.ContainsFunc(sources, func(source string) bool { return within(n.path(), w.shown[source]) })
	}
	var entries []string
	for _, sources := range w.programs {
		entries = append(entries, sources[0])
	}
	return slices.ContainsFunc(w.programs, func(sources []string) bool {
		var inside, outside []*node
		for _, n := range children {
			// A folder with a program of its own only lends its other sources.
			if holdsAny(n, sources[:1]) || holdsAny(n, sources) && !holdsAny(n, entries) {
				inside = append(inside, n)
			} else if !isProjectPart(n) {
				outside = append(outside, n)
			}
		}
		switch {
		case len(outside) > mostStrangers, !marked && slices.ContainsFunc(outside, isSource), slices.ContainsFunc(inside, (*node).isZip):
			return false
		case len(inside) > 1 && !slices.ContainsFunc(sources[1:], func(source string) bool { return !isMentioned(source, sources) }):
			return true
		case slices.ContainsFunc(inside, func(n *node) bool { return n.isFolder() && !isProjectPart(n) }):
			return false
		}
		// A name or a project file is weak evidence, since a teacher may keep one among the students' work.
		return (marked || strings.EqualFold(stem(filepath.Base(sources[0])), "main")) &&
			(len(outside) == 0 || len(outside) == 1 && len(inside) > 1 && countCode(outside) == 0)
	})
}

var wordOfCode = pattern.Lazy(`\w+`)

// isMentioned reports whether another source names this one, or it includes a header of its own name.
func isMentioned(source string, sources []string) bool {
	name := stem(filepath.Base(source))
	return name == "__init__" || slices.ContainsFunc(sources, func(other string) bool {
		text, _ := os.ReadFile(other) // one that cannot be read mentions nothing
		if other == source {
			return strings.Contains(string(text), `"`+name+".h")
		}
		return slices.Contains(wordOfCode().FindAllString(string(text), -1), name)
	})
}
