package class

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// place returns a path at which the file can be read under its own name, beside the files that it needs.
func (f *finder) place(w *work, n *node, to string) (path string, err error) {
	if path = n.disk; path == "" || filepath.Base(to) != n.name {
		path, err = filepath.Join(f.scratch.Name(), to), f.copy(w, n, to)
	}
	w.shown[path] = n.path()
	return path, err
}

// copy is the only writer of an archive's contents, and the scratch folder's root confines it.
func (f *finder) copy(w *work, n *node, to string) error {
	const encrypted = 1 // of an entry's flags
	switch size := n.size(); {
	case n.entry != nil && n.entry.Flags&encrypted != 0:
		return blocked(n, result.Encrypted, 0)
	case size > uint64(maxStudentSize)-w.size:
		return blocked(n, result.TooLarge, int64(maxStudentSize))
	case size > uint64(maxClassSize)-f.size:
		return blocked(n, result.ClassTooLarge, int64(maxClassSize))
	default:
		w.size, f.size = w.size+size, f.size+size
	}
	from, err := n.open()
	if err != nil {
		return damaged(n, err)
	}
	defer from.Close()
	if err := f.scratch.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	file, err := f.scratch.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, from)
	return cmp.Or(damaged(n, err), file.Close())
}

// openExport returns a zip that may hold a class as a folder, which can be read until the search ends.
func (f *finder) openExport(n *node, nesting int) (*node, error) {
	path := n.disk
	if path == "" {
		if nesting >= maxNesting {
			return nil, blocked(n, result.TooDeep, maxNesting)
		}
		name := f.newName()
		if err := f.copy(new(work), n, name); err != nil {
			return nil, err
		}
		path = filepath.Join(f.scratch.Name(), name)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f.exports = append(f.exports, file)
	return readArchive(n, file, maxClassIndex)
}

func (f *finder) discard(w *work) {
	_ = f.scratch.RemoveAll(w.dir) // Close tries again
	f.size, w.size = f.size-w.size, 0
}

func (f *finder) newName() string {
	f.names++
	return fmt.Sprint(f.names)
}
