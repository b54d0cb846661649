package class

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A Submission is one row to be: a student's program, or their work if it has none.
type Submission struct {
	Student string   // which no other student has
	Path    string   // of the entry file, as the user knows it: an archive stands in it as a folder
	Name    string   // a relative path that no other has, to save its results under
	Repeat  []string // what the user can name to check it again
	Own     string   // what the student can name for that, from the program's folder

	sources []string // where they can be read, the entry first
	work    result.Work
	trouble error
	moved   []string // each path in the scratch folder, and then the user's path for it
}

// submissions returns at least one.
func (w *work) submissions(scratch string) (all []*Submission) {
	base := Submission{Student: w.name, trouble: w.trouble, work: result.Work{Programs: len(w.programs), Obstacle: w.obstacle}}
	for _, n := range w.earlier {
		base.work.Replaced = append(base.work.Replaced, decoded(n.name))
	}
	for _, p := range w.passedOver {
		if name := decoded(filepath.Base(p.Path)); p.Reason == result.NoSource && isOtherLanguage(name) {
			base.work.OtherLanguage = cmp.Or(base.work.OtherLanguage, name)
		}
	}
	for _, folder := range w.built {
		for _, source := range w.newSources(folder) {
			base.work.TakenForBuilt = append(base.work.TakenForBuilt, decoded(source.name))
		}
	}
	// A replacer tries its pairs in order, and one name may start with another.
	for _, p := range slices.SortedFunc(slices.Values(w.parts), func(a, b part) int { return len(b.own) - len(a.own) }) {
		base.moved = append(base.moved, filepath.Join(scratch, w.dir, p.own), p.path())
	}
	base.moved = append(base.moved, filepath.Join(scratch, w.dir), filepath.Dir(w.parts[0].path()))

	for _, sources := range w.programs {
		s := base
		s.sources, s.Path, s.Own = sources, w.shown[sources[0]], "./"+filepath.Base(sources[0])
		if s.Repeat = w.repeat(sources); len(sources) > 1 {
			s.Own = "."
		}
		all = append(all, &s)
	}
	if all != nil {
		slices.SortFunc(all, func(a, b *Submission) int { return strings.Compare(a.Path, b.Path) })
		return all
	}

	var files []string
	for _, p := range w.passedOver {
		switch p.Reason {
		case result.NoSource, result.Link, result.Unopened:
			files = append(files, p.Path)
		case result.Starter:
			base.work.OnlyStarter = true
		default:
		}
	}
	if base.Path = w.parts[0].path(); len(files) == 1 {
		base.Path = files[0]
	}
	for _, file := range files {
		base.work.Others = append(base.work.Others, decoded(filepath.Base(file)))
	}
	return []*Submission{&base}
}

// repeat returns the arguments with which check finds the same program.
func (w *work) repeat(sources []string) (paths []string) {
	entry := w.shown[sources[0]]
	switch {
	case entry == sources[0] && len(sources) > 1:
		folder := filepath.Dir(entry)
		for folder != filepath.Dir(folder) && slices.ContainsFunc(sources, func(source string) bool { return !within(folder, source) }) {
			folder = filepath.Dir(folder)
		}
		return []string{folder}
	case entry != sources[0] && slices.ContainsFunc(w.parts, func(p part) bool { return p.disk == entry }): // a platform renamed them
		for _, p := range w.parts {
			paths = append(paths, p.disk)
		}
		return paths
	}
	return []string{entry}
}

// within reports whether the path is the folder's, or lies under it.
func within(folder, path string) bool {
	rest, err := filepath.Rel(folder, path)
	return err == nil && splitPath(rest)[0] != ".."
}

func splitPath(path string) []string { return strings.Split(filepath.ToSlash(path), "/") }
