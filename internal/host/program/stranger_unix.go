//go:build unix

package program

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync"
	"syscall"
)

// stranger returns a user with no account. Its number is random, so that two checks on one machine
// are unlikely to end each other's programs, and is low enough to exist in a container.
var stranger = sync.OnceValue(func() *syscall.Credential {
	for {
		id := 40_000 + rand.Uint32N(20_000)
		if _, err := user.LookupId(strconv.Itoa(int(id))); err != nil {
			return &syscall.Credential{Uid: id, Gid: id}
		}
	}
})

// startAsStranger starts cmd as the stranger, who may read the workspace, and write only in its folder own.
func (g *group) startAsStranger(cmd *exec.Cmd, workspace, own string) error {
	id := int(stranger().Uid)
	// A compiler has had the workspace, and a program must not be able to change it.
	owner := 0
	if own == workspace {
		owner = id
	}
	err := filepath.WalkDir(workspace, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		if path == own {
			return errors.Join(os.Lchown(path, id, id), os.Chmod(path, 0o750))
		}
		return errors.Join(os.Lchown(path, owner, id), os.Chmod(path, 0o750))
	})
	if err != nil {
		return err
	}
	g.hasStranger = true
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: stranger()}
	return g.start(cmd)
}

// endStranger kills every process of the stranger's, since one may have left its group.
func endStranger() {
	killer := exec.Command("/bin/sh", "-c", "kill -9 -1")
	killer.SysProcAttr = &syscall.SysProcAttr{Credential: stranger()}
	killer.Dir = "/"
	_ = killer.Run() // It fails if there was none.
}
