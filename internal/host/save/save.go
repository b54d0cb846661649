// Package save writes files whole or not at all, and over another only when told to.
package save

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
)

// A File is a path and what to write there.
type File struct{ Path, Text string }

// All writes every file, with its folders, or none. If one exists already, the
// error wraps [fs.ErrExist] and names it. A new folder is filled under a hidden name
// and then renamed, so even a process that is killed leaves no half of one.
func All(files ...File) (err error) {
	for _, f := range files {
		if err := vacant(f.Path); err != nil {
			return err
		}
	}
	var (
		loose  []File                // in folders that exist
		hidden = map[string]string{} // the name for now of each new folder
		placed []string
	)
	defer func() {
		for _, path := range slices.AppendSeq(placed, maps.Values(hidden)) {
			if err != nil {
				err = errors.Join(err, os.RemoveAll(path))
			}
		}
	}()
	for _, f := range files {
		folder, within := newFolder(f.Path)
		if folder == "" {
			loose = append(loose, f)
			continue
		}
		if hidden[folder] == "" {
			hidden[folder] = filepath.Join(filepath.Dir(folder), fmt.Sprint(".sevenseas-", rand.Uint64()))
		}
		if err := (File{filepath.Join(hidden[folder], within), f.Text}).create(); err != nil {
			return err
		}
	}
	for _, f := range loose {
		if err := f.create(); err != nil {
			return err
		}
		placed = append(placed, f.Path)
	}
	for folder, filled := range hidden {
		if err := vacant(folder); err != nil { // Windows would rename over a file
			return err
		}
		if err := os.Rename(filled, folder); err != nil {
			return err
		}
		placed = append(placed, folder)
	}
	return nil
}

func vacant(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return &fs.PathError{Op: "write", Path: path, Err: fs.ErrExist}
	}
	return nil
}

// newFolder returns the outermost folder of a path that does not exist, if any, and the path within it.
func newFolder(path string) (folder, within string) {
	for rest := filepath.Base(path); filepath.Dir(path) != path; rest = filepath.Join(filepath.Base(path), rest) {
		path = filepath.Dir(path)
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		folder, within = path, rest
	}
	return folder, within
}

// Saved reports whether the file exists with just this text.
func (f File) Saved() bool {
	if info, err := os.Stat(f.Path); err != nil || info.Size() != int64(len(f.Text)) {
		return false
	}
	text, err := os.ReadFile(f.Path)
	return err == nil && string(text) == f.Text
}

func (f File) create() error {
	if err := os.MkdirAll(filepath.Dir(f.Path), 0o777); err != nil {
		return err
	}
	out, err := os.OpenFile(f.Path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = out.WriteString(f.Text)
	if err = errors.Join(err, out.Close()); err != nil {
		return errors.Join(err, os.Remove(f.Path))
	}
	return nil
}

// Replace writes the file in the place of any that is there. A process that is killed leaves the old or the new.
func (f File) Replace() error {
	hidden := File{filepath.Join(filepath.Dir(f.Path), fmt.Sprint(".sevenseas-", rand.Uint64())), f.Text}
	if err := hidden.create(); err != nil {
		return err
	}
	if err := os.Rename(hidden.Path, f.Path); err != nil {
		return errors.Join(err, os.Remove(hidden.Path))
	}
	return nil
}
