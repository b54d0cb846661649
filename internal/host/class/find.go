// Package class finds a class's submissions and marks them.
package class

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/toolchain"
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
	if all == nil || len(paths) == 1 && all[0].Path == paths[0] && IsFolder(paths[0]) {
		return nil, fmt.Errorf("there is no submission to be read in %q", paths)
	}
	return all, nil
}

// IsFolder reports whether there is a folder at the path.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// local strips what would lead a path out of a folder.
func local(path string) string {
	parts := strings.Split(filepath.ToSlash(filepath.Clean(path)[len(filepath.VolumeName(path)):]), "/")
	return filepath.Join(slices.DeleteFunc(parts, func(part string) bool { return part == ".." })...)
}

func filesOf(root, skip string) ([]string, error) {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return []string{root}, err
	}
	skipped, _ := os.Stat(skip)
	return walker{skipped}.within(root, true, false), nil
}

// A walker lists what needs a row. No student may go unseen, so that is every source, and
// also an empty folder or another file, unless it is near a source and so the same student's.
type walker struct{ skipped fs.FileInfo }

// within lists one folder. It is shared if it holds the whole class, and not one student's
// work. It is nearSource if a folder above it holds one student's source.
func (w walker) within(dir string, shared, nearSource bool) (found []string) {
	entries, err := os.ReadDir(dir)
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return litter(e.Name()) })
	switch info, _ := os.Stat(dir); {
	case os.SameFile(info, w.skipped), handedBack(dir, entries):
		return nil
	case err != nil, len(entries) == 0 && !nearSource:
		return []string{dir}
	}
	nearSource = nearSource || !shared && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() && toolchain.IsSource(e.Name()) })
	var others []string
	for _, e := range entries {
		switch path := filepath.Join(dir, e.Name()); {
		case e.IsDir(): // a folder that is alone only wraps the class
			found = append(found, w.within(path, shared && len(entries) == 1, nearSource)...)
		case toolchain.IsSource(path):
			found = append(found, path)
		default:
			others = append(others, path)
		}
	}
	if slices.ContainsFunc(found, toolchain.IsSource) {
		others = slices.DeleteFunc(others, func(path string) bool { return !shared || slices.Contains([]string{".h", ".hpp"}, filepath.Ext(path)) })
	}
	if !nearSource {
		found = append(found, others...)
	}
	slices.Sort(found)
	return found
}

// The files of a submission's results.
const (
	ReportFile  = "report.txt"
	FailureStem = "failure" // of its input and its right output
)

// handedBack reports whether a folder holds earlier results: it is named like a file, and has nothing else.
func handedBack(dir string, entries []fs.DirEntry) bool {
	return filepath.Ext(dir) != "" && len(entries) > 0 && !slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return !slices.Contains([]string{ReportFile, FailureStem + ".in", FailureStem + ".out"}, e.Name())
	})
}

// litter reports whether a name is one that systems and tools leave.
func litter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}, name)
}
