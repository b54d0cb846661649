//go:build unix

package program

import (
	"errors"
	"fmt"
	"io"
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

// unprivilegedUser returns a user with no account. Its number is random, so that two checks on one machine
// are unlikely to end each other's programs, and is low enough to exist in a container.
var unprivilegedUser = sync.OnceValue(func() *syscall.Credential {
	for {
		id := firstUID + rand.Uint32N(lastUID+1-firstUID)
		if _, err := user.LookupId(strconv.Itoa(int(id))); err != nil {
			return &syscall.Credential{Uid: id, Gid: id}
		}
	}
})

// startUnprivileged starts cmd as the unprivileged user, who may read the workspace, and write only in its folder own.
func (g *group) startUnprivileged(cmd *exec.Cmd, workspace, own string) error {
	id := int(unprivilegedUser().Uid)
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
	// The program may open its own streams again, as /dev/stdout.
	for _, stream := range []io.Writer{cmd.Stdout, cmd.Stderr} {
		_ = stream.(*os.File).Chown(id, id) // Some systems' pipes have no owner.
	}
	if _, err := janitor(); err != nil {
		return err
	}
	g.isUnprivileged = true
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: unprivilegedUser()}
	return g.start(cmd)
}

// A janitor is a shell of root's, which the unprivileged user cannot kill. It waits on a pipe from us.
// However we end, the pipe closes, and it runs a copy of ourselves that ends the unprivileged user's processes.
var janitor = sync.OnceValues(func() (io.Closer, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	shell := exec.Command("/bin/sh", "-c", `read line; exec "$0" "$@"`, self, asJanitor, fmt.Sprint(unprivilegedUser().Uid))
	shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	pipe, err := shell.StdinPipe()
	if err != nil {
		return nil, err
	}
	return pipe, shell.Start()
})

const firstUID, lastUID = 40_000, 59_999

// endUnprivileged is the whole of the janitor's copy of ourselves.
func endUnprivileged(user string) {
	if id, _ := strconv.Atoi(user); id >= firstUID && id <= lastUID {
		endProcessesOf(&syscall.Credential{Uid: uint32(id), Gid: uint32(id)})
	}
}

// endProcessesOf kills every process of the unprivileged user's, since one may have left its group.
func endProcessesOf(user *syscall.Credential) {
	killer := exec.Command("/bin/sh", "-c", "kill -9 -1")
	killer.SysProcAttr = &syscall.SysProcAttr{Credential: user}
	killer.Dir = "/"
	_ = killer.Run() // It fails if there was none.
}
