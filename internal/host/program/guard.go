package program

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/confine"
)

// A Guard keeps what is built and run in a workspace from harming anything else.
type Guard struct {
	Kind   GuardKind
	Hidden []string // A confined program may not read these, even if they lie among the system's files.
}

// A GuardKind is a way to guard.
type GuardKind uint8

// The kinds of guard.
const (
	Unguarded    GuardKind = iota
	Confined               // Package confine says what that means.
	Unprivileged           // It runs as a user who owns nothing, which only root can arrange.
)

// maxToolFile is far more than a compiler writes, and yet an end to one that would fill the disk.
const maxToolFile = 1024 * result.MiB

// TryConfining returns an error unless a trial shows that programs can be confined here.
func TryConfining() error {
	w, err := NewWorkspace(Limits{})
	if err != nil {
		return err
	}
	defer w.Close()
	g, err := newGroup()
	if err != nil {
		return err
	}
	defer g.close()
	return confine.Try(w.Dir, g.start)
}

// environment gives a guarded run nothing of ours, which might be secret or might change how it goes.
func (s Spec) environment() []string {
	if s.Role == Typed {
		return append(os.Environ(), s.Env...)
	}
	own := append([]string{"TMPDIR=" + s.folder()}, s.Env...)
	if s.Guard.Kind == Unguarded {
		return append(os.Environ(), own...)
	}
	folders := slices.DeleteFunc(slices.Clone(s.Read), func(path string) bool { return filepath.Base(path) != "bin" })
	path := strings.Join(append(folders, "/usr/local/bin:/usr/bin:/bin"), ":")
	return append([]string{"PATH=" + path, "HOME=" + s.folder(), "LANG=C.UTF-8"}, own...)
}

// start begins cmd in the group, under the guard.
func (s Spec) start(cmd *exec.Cmd, g *group) error {
	switch s.Guard.Kind {
	case Confined:
		rules := confine.Rules{
			Read: append([]string{s.Dir}, s.Read...), Write: append([]string{s.folder()}, s.Write...),
			Hidden: s.Guard.Hidden, FileSize: int64(result.MaxFiles),
		}
		if s.Role == Tool {
			rules.FileSize = int64(maxToolFile)
		}
		return confine.Start(cmd, rules, g.start)
	case Unprivileged:
		return g.startUnprivileged(cmd, s.Dir, s.folder())
	default:
		return g.start(cmd)
	}
}
