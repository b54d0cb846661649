package roster

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
)

// ReadOne returns a class of one student, whose work is all that the paths name.
func ReadOne(ctx context.Context, paths []string) (*Class, error) {
	return newClass(ctx, paths, func(c *Class, named []place) error {
		c.Students = []*Student{c.oneStudent(named)}
		return nil
	})
}

// oneStudent returns the student whose entries are the named places.
func (c *Class) oneStudent(named []place) *Student {
	if len(named) == 1 && (named[0].IsDir() || named[0].isZip()) {
		return &Student{Entries: []Entry{{place: named[0]}}}
	}
	// A student's several files in an export need their own names back, to find each other.
	for _, p := range platforms {
		if len(named) > 1 && !slices.ContainsFunc(named, func(entry place) bool { return !p.fits(entry) }) {
			if students := c.byPlatform(p, named); len(students) == 1 {
				return students[0]
			}
		}
	}
	entries := laidOut(withImports(named))
	return &Student{Entries: entries[:len(named)], lent: entries[len(named):]}
}

// withImports adds what each source includes or imports.
func withImports(named []place) []place {
	all := slices.Clone(named)
	for _, source := range named {
		for _, needed := range source.imports() {
			if !slices.ContainsFunc(all, needed.is) {
				all = append(all, needed)
			}
		}
	}
	return all
}

// laidOut names each place by its path from the deepest folder that holds them all.
func laidOut(all []place) (entries []Entry) {
	root := filepath.Dir(all[0].whole())
	for _, p := range all {
		for root != filepath.Dir(root) && !strings.HasPrefix(p.whole(), root+string(filepath.Separator)) {
			root = filepath.Dir(root)
		}
	}
	for _, p := range all {
		entries = append(entries, Entry{p, filepath.ToSlash(strings.TrimPrefix(p.whole(), root))})
	}
	return entries
}
