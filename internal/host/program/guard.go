package program

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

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
	Unguarded GuardKind = iota
	Confined            // Package confine says what that means.
	Stranger            // It runs as a user who owns nothing, which only root can arrange.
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

// folder returns where the command runs. It is empty for one of the user's own.
func (p *Command) folder() string {
	if p.Builds != nil {
		return p.Builds[0]
	}
	return p.Scratch
}

func (p *Command) guard() GuardKind {
	if p.folder() == "" {
		return Unguarded
	}
	return p.Space.Guard.Kind
}

// environment gives a guarded command nothing of ours, which might be secret or might change how it runs.
func (p *Command) environment() []string {
	if p.folder() == "" {
		return append(os.Environ(), p.Env...)
	}
	own := append([]string{"TMPDIR=" + p.folder()}, p.Env...)
	if p.guard() == Unguarded {
		return append(os.Environ(), own...)
	}
	folders := slices.DeleteFunc(slices.Clone(p.Reads), func(path string) bool { return filepath.Base(path) != "bin" })
	path := strings.Join(append(folders, "/usr/local/bin:/usr/bin:/bin"), ":")
	return append([]string{"PATH=" + path, "HOME=" + p.folder(), "LANG=C.UTF-8"}, own...)
}

// runGuarded runs cmd under its guard, in a group of its own that ends with it.
func (p *Command) runGuarded(cmd *exec.Cmd, limit time.Duration) (result.Run, error) {
	g, err := newGroup()
	if err != nil {
		return result.Run{}, err
	}
	defer g.close()
	finish := func() result.Overstep { return result.NoOverstep }
	switch p.guard() {
	case Confined:
		finish, err = confine.Start(cmd, p.rules(), g.start)
	case Stranger:
		err = g.startAsStranger(cmd, p.Space.Dir, p.folder())
	case Unguarded:
		err = g.start(cmd)
	}
	if err != nil {
		return result.Run{}, err
	}
	run := (&watcher{Command: p, limit: limit}).watch(cmd, g)
	run.Overstep = finish()
	if run.Ending == result.Overstepped {
		run.Overstep = result.FilledDisk // That is the only overstep that the watcher looks for.
	}
	if run.Overstep.Stops() {
		run.Ending = result.Overstepped
	}
	return run, nil
}

func (p *Command) rules() confine.Rules {
	r := confine.Rules{Read: append([]string{p.Space.Dir}, p.Reads...), Hidden: p.Space.Guard.Hidden}
	if p.Builds != nil {
		r.Write, r.FileSize = p.Builds, int64(maxToolFile)
	} else {
		r.Write, r.FileSize = []string{p.Scratch}, int64(result.MaxFiles)
	}
	return r
}
