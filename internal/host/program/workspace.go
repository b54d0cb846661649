package program

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// DefaultMemory is several times what judges allow, and less than a laptop has.
const DefaultMemory = 2048 * result.MiB

// A Workspace is where one program is built and run.
type Workspace struct {
	Dir    string      // a scratch folder, by its absolute path
	Memory result.Size // the most that a run may hold
}

// NewWorkspace makes a scratch folder, which Close removes.
func NewWorkspace(memory result.Size) (Workspace, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return Workspace{}, err
	}
	dir, err := os.MkdirTemp(parent, "sevenseas-check")
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir) // Tools print it so.
	}
	return Workspace{dir, memory}, ScratchError(err)
}

// Close removes the scratch folder.
func (w Workspace) Close() error { return os.RemoveAll(w.Dir) }

// Command returns the program that args start in the current folder.
func (w Workspace) Command(args ...string) *Command { return &Command{Space: w, Args: args} }

// Write puts a file in the scratch folder, and returns its path.
func (w Workspace) Write(name string, text []byte) (string, error) {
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
