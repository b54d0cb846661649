package roster

import (
	"context"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// ReadOne returns a class of one student, whose work is all that the paths name.
func ReadOne(ctx context.Context, paths []string) (*Class, error) {
	return newClass(ctx, paths, func(c *Class, named []place) error {
		c.Students = []*Student{c.oneStudent(named)}
		return nil
	})
}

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

	// A source is lent the code that it imports, but no source from outside its folder, which may be a classmate's.
	all := slices.Clone(named)
	for _, source := range named {
		for _, needed := range source.imports() {
			isOutside := !strings.HasPrefix(needed.name, strings.TrimSuffix(source.name, path.Base(source.name)))
			mayLend := toolchain.IsCode(needed.name) && (!toolchain.IsSource(needed.name) || !isOutside)
			if mayLend && !slices.ContainsFunc(all, needed.is) {
				all = append(all, needed)
			}
		}
	}
	// The files lie as they do for the user, under the deepest folder that holds them all.
	root := filepath.Dir(all[0].whole())
	for _, p := range all {
		for root != filepath.Dir(root) && !strings.HasPrefix(p.whole(), root+string(filepath.Separator)) {
			root = filepath.Dir(root)
		}
	}
	var entries []Entry
	for _, p := range all {
		entries = append(entries, Entry{p, filepath.ToSlash(strings.TrimPrefix(p.whole(), root))})
	}
	return &Student{Entries: entries[:len(named)], lent: entries[len(named):]}
}
