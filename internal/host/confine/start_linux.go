//go:build linux && (amd64 || arm64)

package confine

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A process cannot be confined from outside. So we start a copy of ourselves under this name, which
// confines itself and then becomes the program. It talks to us on the descriptor parent.
const (
	launcher = "sevenseas-launcher"
	parent   = 3
)

func init() {
	if len(os.Args) > 2 && os.Args[0] == launcher {
		socket := os.NewFile(parent, "parent")
		fmt.Fprint(socket, launch(socket, os.Args[1], os.Args[2:]))
		os.Exit(1)
	}
}

// Start has start begin cmd, in a process group of which it is not the leader, and returns once the
// program itself is running. If it oversteps a limit, it is killed. Calling finish ends the watch on it.
func Start(cmd *exec.Cmd, r Rules, start func(*exec.Cmd) error) (finish func() result.Overstep, err error) {
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	ours, theirs := os.NewFile(uintptr(pair[0]), "launcher"), os.NewFile(uintptr(pair[1]), "parent")
	defer ours.Close()

	r.Read = r.readable(system())
	path := cmd.Path
	cmd.Path, cmd.Args = "/proc/self/exe", append([]string{launcher, path}, cmd.Args...)
	cmd.ExtraFiles = []*os.File{theirs}
	err = start(cmd)
	theirs.Close()
	if err != nil {
		return nil, err
	}

	rules, _ := json.Marshal(r) // Its types cannot fail.
	_, _ = ours.Write(rules)    // If the launcher has ended, reading shows that.

	// The socket closes when the launcher becomes the program. If it cannot, its last words are why.
	listener, err := receiveListener(ours)
	if err == nil {
		finish = supervise(listener, cmd.Process.Pid)
	}
	why, _ := io.ReadAll(ours)
	if len(why) == 0 && err == nil {
		return finish, nil
	}
	if finish != nil {
		finish()
	}
	_ = cmd.Wait()
	return nil, errors.New(cmp.Or(string(why), "the launcher ended too soon"))
}

// system returns what every process needs. Stores of packages are there since their programs lead all over them.
var system = sync.OnceValue(func() []string {
	javaSettings, _ := filepath.Glob("/etc/java*") // The pattern is valid.
	return slices.Concat(Prefix("/"), Prefix("/usr"), Prefix("/usr/local"), javaSettings, []string{
		"/usr/share", "/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew/Cellar",
		"/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d", "/etc/localtime", "/etc/ssl/openssl.cnf",
		"/etc/pki/tls/openssl.cnf", "/etc/crypto-policies",
		"/dev/zero", "/dev/random", "/dev/urandom",
		"/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu",
	})
})

// receiveListener returns the descriptor on which the kernel asks us about the launcher's system calls.
func receiveListener(socket *os.File) (int, error) {
	rights := make([]byte, unix.CmsgSpace(4))
	// A launcher that has failed sends only words, which must stay there to be read.
	const flags = unix.MSG_PEEK | unix.MSG_CMSG_CLOEXEC
	_, size, _, _, err := unix.Recvmsg(int(socket.Fd()), make([]byte, 1), rights, flags)
	if err != nil {
		return 0, err
	}
	messages, err := unix.ParseSocketControlMessage(rights[:size])
	if err != nil || len(messages) == 0 {
		return 0, io.ErrUnexpectedEOF
	}
	descriptors, err := unix.ParseUnixRights(&messages[0])
	if err != nil {
		return 0, err
	}
	_, _ = socket.Read(make([]byte, 1)) // This byte only carried the descriptor.
	return descriptors[0], nil
}

// launch confines this thread, and replaces the process with the program. It returns only an error.
// It runs during initialization, when Go keeps a goroutine on one thread.
func launch(socket *os.File, path string, args []string) error {
	var r Rules
	if err := json.NewDecoder(socket).Decode(&r); err != nil {
		return err
	}
	unix.CloseOnExec(parent)
	size := uint64(r.FileSize)
	var noCapabilities [2]unix.CapUserData
	err := errors.Join(
		unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: size}),
		unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}),
		// Orphans become the program's own children, and so still count toward its limits.
		unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0),
		restrictFiles(r),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0]),
	)
	if err != nil {
		return err
	}
	if err := restrictCalls(); err != nil {
		return err
	}
	return &os.PathError{Op: "exec", Path: path, Err: unix.Exec(path, args, os.Environ())}
}

// restrictFiles needs Landlock's third version, of Linux 6.2, which is the first that guards against truncation.
func restrictFiles(r Rules) error {
	rules := []landlock.Rule{
		landlock.RWDirs(r.Write...).WithRefer(), landlock.RWFiles(os.DevNull), landlock.RODirs("/proc/self"),
	}
	for _, path := range r.Read {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	if version, _ := ll.LandlockGetABIVersion(); version < 3 {
		return errors.New("the kernel's Landlock is missing, switched off or too old")
	}
	return landlock.V3.RestrictPaths(rules...)
}
