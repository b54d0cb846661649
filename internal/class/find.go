// Package class finds a class's submissions and marks them.
package class

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/program"
)

// A Submission is one file to mark.
type Submission struct {
	Path string
	Name string // a relative path that no other has, to save its results under
}

// Find returns the files named, and the submissions in the folders named, at any depth.
// It does not enter the folder skip.
func Find(paths []string, skip string) (all []Submission, err error) {
	seen, names := map[string]bool{}, map[string]bool{}
	for _, root := range paths {
		files, err := filesOf(root, skip)
		if err != nil {
			return nil, err
		}
		for _, path := range files {
			whole, err := filepath.Abs(path)
			if err != nil {
				return nil, err
			}
			if seen[whole] {
				continue
			}
			plain := local(path)
			if within, err := filepath.Rel(root, path); err == nil && len(paths) == 1 && within != "." {
				plain = within
			}
			// Some file systems ignore case.
			name := plain
			for n := 2; names[strings.ToLower(name)]; n++ {
				name = fmt.Sprint(plain, "-", n)
			}
			all, seen[whole], names[strings.ToLower(name)] = append(all, Submission{path, name}), true, true
		}
	}
	if all == nil {
		return nil, fmt.Errorf("there is no submission in %q", paths)
	}
	return all, nil
}

// local strips what would lead a path out of a folder.
func local(path string) string {
	parts := strings.Split(filepath.ToSlash(filepath.Clean(path)[len(filepath.VolumeName(path)):]), "/")
	return filepath.Join(slices.DeleteFunc(parts, func(part string) bool { return part == ".." })...)
}

func filesOf(root, skip string) (files []string, err error) {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return []string{root}, err
	}
	skipped, _ := os.Stat(skip)
	hasSource := map[string]bool{} // by the folder just under the root, which is usually one student's
	owner := func(path string) string {
		within, _ := filepath.Rel(root, path)
		first, _, _ := strings.Cut(filepath.ToSlash(within), "/")
		return first
	}
	// The slash makes the walk follow a root that is a link.
	top := root + string(filepath.Separator)
	err = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case path == top:
			return err
		case err != nil: // a folder that cannot be read gets a row that says so
			files = append(files, path)
		case entry.IsDir():
			if info, _ := entry.Info(); litter(entry.Name()) || os.SameFile(info, skipped) {
				return fs.SkipDir
			}
		case !litter(entry.Name()):
			files = append(files, path)
			hasSource[owner(path)] = hasSource[owner(path)] || program.IsSource(path)
		}
		return nil
	})
	// A file that is no source matters only if its student sent nothing better.
	return slices.DeleteFunc(files, func(path string) bool { return !program.IsSource(path) && hasSource[owner(path)] }), err
}

// litter reports whether a name is one that systems and tools leave, or a header's.
func litter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}, name) ||
		slices.Contains([]string{".h", ".hpp"}, filepath.Ext(name))
}
