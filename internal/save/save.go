// Package save writes files without ever writing over one.
package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// A File is a path and what to write there.
type File struct{ Path, Text string }

// All writes every file, with its folders, or none. If one exists already, the
// error wraps [fs.ErrExist] and names it.
func All(files ...File) error {
	for _, f := range files {
		if _, err := os.Lstat(f.Path); err == nil {
			return &fs.PathError{Op: "write", Path: f.Path, Err: fs.ErrExist}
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
