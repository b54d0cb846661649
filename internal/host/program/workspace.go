package program

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// DefaultMemory is several times what judges allow, and less than a laptop has.
const DefaultMemory = 2048 * result.MiB

// Limits hold for every run in a workspace.
type Limits struct {
	Memory  result.Size
	Timeout time.Duration // This is the usual limit on a run's CPU time. One with less may still sleep as long.
	Guard   Guard
}

// A Workspace is where one program is built and run.
type Workspace struct {
	Dir string // This is a scratch folder, by its absolute path.
	Limits
}

// NewWorkspace makes a scratch folder, which Close removes.
func NewWorkspace(limits Limits) (Workspace, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return Workspace{}, err
	}
	dir, err := os.MkdirTemp(parent, "sevenseas-check")
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir) // Tools print it so.
	}
	return Workspace{dir, limits}, ScratchError(err)
}

// Close removes the scratch folder.
func (w Workspace) Close() error { return removeAll(w.Dir) }

// removeAll also removes a folder that a program made with no rights for its owner.
func removeAll(folder string) error {
	if os.RemoveAll(folder) == nil {
		return nil
	}
	root, err := os.OpenRoot(folder) // Through it, no link leads outside.
	if err != nil {
		return err
	}
	_ = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.IsDir() {
			_ = root.Chmod(name, 0o700) // Removing it will report an error.
		}
		return nil
	})
	root.Close()
	return os.RemoveAll(folder)
}

// Typed returns the spec of a command that the user typed.
func (w Workspace) Typed(args ...string) Spec { return Spec{Workspace: w, Role: Typed, Args: args} }

// Put writes a file in the scratch folder, and returns its path.
func (w Workspace) Put(name string, text []byte) (string, error) {
	path := filepath.Join(w.Dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", ScratchError(err)
	}
	return path, ScratchError(os.WriteFile(path, text, 0o600))
}

// ScratchError says that an error, if there is one, came of the scratch folder, and how to move that.
func ScratchError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot use the scratch folder, which TMPDIR (TMP on Windows) can move: %w", err)
}
