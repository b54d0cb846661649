// Package class finds each student's programs in a folder or a platform's export, and marks them.
package class

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// A Class is all that was found. Its sources can be read until it is closed.
type Class struct {
	Submissions []*Submission
	PassedOver  passedOver
	space       program.Workspace
}

// Close removes what was unpacked.
func (c *Class) Close() error { return c.space.Close() }

type passedOver []result.PassedOver

func (p *passedOver) add(n *node, reason result.Reason) {
	*p = append(*p, result.PassedOver{Path: n.path(), Reason: reason})
}

// A finder is one search for a class.
type finder struct {
	*Class
	ctx        context.Context
	oneStudent bool
	saveFolder fs.FileInfo
	scratch    *os.Root
	exports    []*os.File
	size       uint64 // of all that is unpacked
	names      int    // given out in the scratch folder
}

// Options say how to search.
type Options struct {
	SaveDir    string // a folder not to enter
	OneStudent bool   // a folder or zip is one student's, unless a platform's names show several
}

// Find returns the work in the files, folders and zips named. A path may go on
// into a zip, as a submission's does.
func Find(ctx context.Context, paths []string, o Options) (*Class, error) {
	space, err := program.NewWorkspace(0)
	if err != nil {
		return nil, err
	}
	f := finder{Class: &Class{space: space}, ctx: ctx, oneStudent: o.OneStudent}
	f.saveFolder, _ = os.Stat(o.SaveDir) // it need not exist
	if err := cmp.Or(f.search(paths), ctx.Err()); err != nil {
		f.Close()
		return nil, err
	}
	return f.Class, nil
}

func (f *finder) search(paths []string) error {
	dir, err := filepath.EvalSymlinks(f.space.Dir) // as tools will print it
	if err != nil {
		return err
	}
	if f.scratch, err = os.OpenRoot(dir); err != nil {
		return err
	}
	defer func() {
		for _, file := range f.exports {
			file.Close()
		}
		f.scratch.Close()
	}()

	var roots []*node
	for _, path := range paths {
		root, err := onDisk(cmp.Or(archiveOf(path), path))
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(roots, func(other *node) bool { return other.disk == root.disk }) {
			roots = append(roots, root)
		}
	}
	students := f.studentsNamed(roots)
	tellApart(students)
	asked := func(path string) bool {
		return slices.ContainsFunc(paths, func(p string) bool { return within(p, path) })
	}
	var works []*work
	for _, s := range students {
		if slices.ContainsFunc(s.parts, func(p part) bool {
			return asked(p.path()) || slices.ContainsFunc(paths, func(path string) bool { return within(p.path(), path) })
		}) {
			works = append(works, f.unpack(s))
		}
	}
	dropStarters(works)

	seen := map[string]bool{}
	for _, w := range works {
		f.PassedOver = append(f.PassedOver, w.passedOver...)
		for _, s := range w.submissions(dir) {
			whole, err := filepath.Abs(s.Path)
			if err != nil {
				return err
			}
			if !seen[whole] && asked(s.Path) {
				f.Submissions, seen[whole] = append(f.Submissions, s), true
			}
		}
	}
	if f.Submissions == nil {
		return fmt.Errorf("there is no submission to be read in %q", paths)
	}
	f.PassedOver = slices.DeleteFunc(f.PassedOver, func(p result.PassedOver) bool { return !asked(p.Path) || isRow(seen, p.Path) })
	nameResults(f.Submissions, paths)
	return nil
}

func isRow(rows map[string]bool, path string) bool {
	whole, err := filepath.Abs(path)
	return err == nil && rows[whole]
}

// tellApart leaves no two students with one name.
func tellApart(students []*student) {
	sharing, taken := map[string]int{}, map[string]bool{}
	for _, s := range students {
		s.name = strings.TrimSpace(decoded(cmp.Or(s.name, s.id)))
		sharing[strings.ToLower(s.name)]++
	}
	for _, s := range students {
		if sharing[strings.ToLower(s.name)] > 1 {
			id := s.id
			if id == s.parts[0].name && strings.EqualFold(stem(id), s.name) { // ann.c or ann, perhaps in two folders
				id = filepath.ToSlash(s.parts[0].path())
			}
			s.name = fmt.Sprintf("%s (%s)", s.name, decoded(id))
		}
		s.name = unique(s.name, taken)
	}
}

// nameResults gives each submission its path within the one folder named, or else its whole path.
func nameResults(all []*Submission, paths []string) {
	taken := map[string]bool{}
	for _, s := range all {
		name := local(s.Path)
		if rest, err := filepath.Rel(paths[0], s.Path); err == nil && len(paths) == 1 && rest != "." {
			name = rest
		}
		s.Name = unique(name, taken)
	}
}

// unique numbers a name if it is taken in any case, since some file systems and spreadsheets ignore case.
func unique(plain string, taken map[string]bool) string {
	name := plain
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(plain, "-", n)
	}
	taken[strings.ToLower(name)] = true
	return name
}

// local strips what would lead a path out of a folder.
func local(path string) string {
	parts := splitPath(filepath.Clean(path)[len(filepath.VolumeName(path)):])
	return filepath.Join(slices.DeleteFunc(parts, func(part string) bool { return part == ".." })...)
}

// Holds reports whether the path is a folder, a zip or a place in a zip, and so may hold a class.
func Holds(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || archiveOf(path) != ""
}

// archiveOf returns the zip on disk that a path names or leads into, if any.
func archiveOf(path string) string {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil {
			if info.Mode().IsRegular() && isZip(path) {
				return path
			}
			break
		}
	}
	return ""
}
