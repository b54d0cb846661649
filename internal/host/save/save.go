// Package save writes files whole or not at all, and over another only when told to.
package save

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// A File is a path and what to write there.
type File struct{ Path, Text string }

// All writes every file, with its folders, or no file. If one exists already, the error wraps [fs.ErrExist] and names it.
func All(files ...File) error {
	for _, f := range files {
		if err := vacant(f.Path); err != nil {
			return err
		}
	}
	for i, f := range files {
		if err := f.create(); err != nil {
			for _, written := range files[:i] {
				err = errors.Join(err, os.Remove(written.Path))
			}
			return err
		}
	}
	return nil
}

func vacant(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return &fs.PathError{Op: "write", Path: path, Err: fs.ErrExist}
	}
	return nil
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
