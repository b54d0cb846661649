package class

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// A work is a student's files, where a compiler can read them.
type work struct {
	*student
	dir        string            // within the scratch folder, for whatever had to be unpacked or renamed
	shown      map[string]string // the user's path for each file
	programs   [][]string
	passedOver passedOver
	obstacle   *result.Obstacle // the first
	trouble    error

	size       uint64
	entries    int
	readsBuilt []string // the paths of folders that are read, though named like a build's
	built      []*node  // those that are not
}

// unpack finds a student's programs. What is on disk under its own name is left there.
func (f *finder) unpack(s *student) *work {
	w := f.gather(&work{student: s})
	var reads []string
	for _, folder := range w.built {
		if w.programs == nil || slices.ContainsFunc(w.newSources(folder), w.mayBeWritten) {
			reads = append(reads, folder.path())
		}
	}
	if reads == nil {
		return w
	}
	again := f.gather(&work{student: s, readsBuilt: reads})
	if len(again.programs) > len(w.programs) {
		w, again = again, w
	}
	f.discard(again)
	return w
}

// newSources returns the sources in a folder, but for those named like one that is marked, which builds copy.
func (w *work) newSources(folder *node) (sources []*node) {
	children, _ := folder.list()
	marked := slices.Concat(w.programs...)
	for _, c := range children {
		switch {
		case litter(c.name), generated(c):
		case c.isFolder():
			sources = append(sources, w.newSources(c)...)
		case isSource(c) && !slices.ContainsFunc(marked, func(source string) bool { return filepath.Base(source) == c.name && !liesAside(source) }):
			sources = append(sources, c)
		}
	}
	return sources
}

// mayBeWritten reports whether a source in a folder like bin may be the student's solution, though they have another program.
func (w *work) mayBeWritten(source *node) bool {
	if suffixAmong(source.name, ".js") { // which fills generated documentation and reports
		return !slices.ContainsFunc(w.programs, func(sources []string) bool { return !liesAside(sources[0]) })
	}
	return source.parent.name == "bin" || strings.EqualFold(stem(source.name), "main") || !slices.ContainsFunc(w.programs, func(sources []string) bool {
		return filepath.Ext(sources[0]) == filepath.Ext(source.name) && !liesAside(sources[0])
	})
}

func liesAside(source string) bool { return isAside(filepath.Base(filepath.Dir(source))) }

func (f *finder) gather(w *work) *work {
	w.dir, w.shown = f.newName(), map[string]string{}
	for _, n := range w.earlier {
		w.passedOver.add(n, result.EarlierUpload)
	}
	var files []string
	err := func() error {
		for _, p := range w.parts {
			more, err := f.collect(w, p.node, filepath.Join(w.dir, p.own), 0)
			if files = append(files, more...); err != nil {
				return err
			}
		}
		for _, header := range w.beside {
			if _, err := f.place(w, header, filepath.Join(w.dir, header.name)); err != nil {
				return err
			}
		}
		return nil
	}()
	if err == nil {
		w.addPrograms(files)
		return w
	}
	f.discard(w)
	w.programs, w.shown, w.obstacle, w.built = nil, nil, nil, nil
	if o, ok := errors.AsType[*obstacle](err); ok {
		w.obstacle = &o.Obstacle
	} else {
		w.trouble = err
	}
	return w
}

// addPrograms takes files that belong together: a student's loose ones, or one archive's.
func (w *work) addPrograms(files []string) {
	programs := toolchain.Programs(files)
	used := map[string]bool{}
	for _, source := range slices.Concat(programs...) {
		used[source] = true
	}
	for _, file := range files {
		reason := result.NoSource
		if used[file] || programs != nil && isHeader(file) {
			continue
		} else if toolchain.IsSource(file) {
			reason = result.Unused
		}
		w.passedOver = append(w.passedOver, result.PassedOver{Path: w.shown[file], Reason: reason})
	}
	w.programs = append(w.programs, programs...)
}

// collect returns the files of n, which is given the place to in the scratch folder if it needs one.
func (f *finder) collect(w *work, n *node, to string, nesting int) (files []string, err error) {
	if w.entries++; w.entries > maxStudentFiles && n.disk == "" {
		return nil, blocked(n, result.TooManyFiles, maxStudentFiles)
	}
	switch {
	case f.ctx.Err() != nil:
		return nil, f.ctx.Err()
	case n.tooLong:
		return nil, blocked(n, result.PathTooLong, maxPath)
	case n.isFolder():
		return f.collectFolder(w, n, to, nesting)
	case !n.kind.IsRegular():
		w.passedOver.add(n, result.Link)
		return nil, nil
	case n.isZip():
		err = f.collectArchive(w, n, to, nesting+1)
	case isOtherArchive(n.name):
		err = blocked(n, result.NotZip, 0)
	default:
		var file string
		if file, err = f.place(w, n, to); err == nil {
			return []string{file}, nil
		}
	}
	// A file that cannot be opened does not stop the rest, as a limit does.
	if o, ok := errors.AsType[*obstacle](err); ok && o.Limit == 0 && (n.isZip() || !isSource(n) && !isHeader(n.name)) {
		w.obstacle = cmp.Or(w.obstacle, &o.Obstacle)
		w.passedOver.add(n, result.Unopened)
		return nil, nil
	}
	return nil, err
}

func (f *finder) collectFolder(w *work, n *node, to string, nesting int) (files []string, err error) {
	children, err := n.list()
	if err != nil {
		return nil, err
	}
	for _, c := range children {
		if reason, ok := f.clutter(c); ok {
			w.passedOver.add(c, reason)
			continue
		}
		if likelyBuilt(c) && !slices.ContainsFunc(w.readsBuilt, func(folder string) bool { return within(folder, c.path()) }) &&
			!slices.Contains(splitPath(to), "src") {
			w.passedOver.add(c, result.Generated)
			w.built = append(w.built, c)
			continue
		}
		more, err := f.collect(w, c, filepath.Join(to, c.name), nesting)
		if err != nil {
			return nil, err
		}
		files = append(files, more...)
	}
	return files, nil
}

func (f *finder) collectArchive(w *work, n *node, to string, nesting int) error {
	if nesting > maxNesting {
		return blocked(n, result.TooDeep, maxNesting)
	}
	path := n.disk
	if path == "" {
		name := f.newName()
		path = filepath.Join(f.scratch.Name(), name)
		defer os.Remove(path)
		if err := f.copy(w, n, name); err != nil {
			return err
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	folder, err := readArchive(n, file, maxStudentIndex)
	if err != nil {
		return err
	}
	files, err := f.collect(w, folder, to, nesting)
	if err == nil {
		w.addPrograms(files)
	}
	return err
}
