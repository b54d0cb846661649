package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Earlier is the folder, within a [Folder], that holds what has been set aside.
const Earlier = "earlier"

// A Folder is one in which nothing is ever lost, and which one process at a time may hold.
type Folder struct {
	Dir      string
	AsideDir string   // This folder within it is new, and has what was set aside since it was opened.
	SetAside []string // These are those files, by the names that they had.

	lock *flock.Flock
}

// Hold makes the folder if need be, and locks it until it is closed or the process ends.
func Hold(dir string) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	f := &Folder{Dir: dir, lock: flock.New(filepath.Join(dir, ".sevenseas.lock"), flock.SetPermissions(0o666))}
	isOurs, err := f.lock.TryLock()
	if err == nil && !isOurs {
		err = errors.New("another run is marking into it")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use %q: %w", dir, err)
	}
	for n := 1; f.AsideDir == "" || vacant(f.AsideDir) != nil; n++ {
		f.AsideDir = filepath.Join(dir, Earlier, fmt.Sprint(n))
	}
	return f, nil
}

// Close lets another process hold the folder.
func (f *Folder) Close() error { return f.lock.Unlock() }

// Put gives a file the text. If the file has another, that is set aside.
func (f *Folder) Put(name, text string) error {
	file := File{filepath.Join(f.Dir, name), text}
	if file.Saved() {
		return nil
	}
	if err := f.Clear(name); err != nil {
		return err
	}
	return file.Replace()
}

// Clear sets a file aside, if it exists.
func (f *Folder) Clear(name string) error {
	from, to := filepath.Join(f.Dir, name), filepath.Join(f.AsideDir, name)
	if _, err := os.Lstat(from); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return err
	}
	f.SetAside = append(f.SetAside, name)
	return nil
}
