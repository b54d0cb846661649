//go:build linux && (amd64 || arm64)

package confine

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// A process cannot be confined from outside. So we start a launcher, a copy of ourselves that confines itself
// and then becomes the program. It reads its orders from this descriptor, and answers with ready or an error.
const (
	parent = 3
	ready  = "ready"
)

type orders struct {
	Rules
	Version int // This is the version of Landlock to use.
	Path    string
}

// Start has start begin cmd, and returns once the program itself is running.
func Start(cmd *exec.Cmd, r Rules, start func(*exec.Cmd) error) error {
	version, err := landlockVersion()
	if err != nil {
		return err
	}
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	ours, theirs := os.NewFile(uintptr(pair[0]), "launcher"), os.NewFile(uintptr(pair[1]), "parent")
	defer ours.Close()

	r.Read = r.readable(system())
	given := orders{r, version, cmd.Path}
	cmd.Path, cmd.Args = "/proc/self/exe", append([]string{"sevenseas", AsLauncher}, cmd.Args...)
	cmd.ExtraFiles = []*os.File{theirs}
	err = start(cmd)
	theirs.Close()
	if err != nil {
		return err
	}
	_ = json.NewEncoder(ours).Encode(given) // If the launcher has ended, its answer shows that.
	answer, _ := io.ReadAll(ours)           // The socket closes when the launcher becomes the program.
	if string(answer) == ready {
		return nil
	}
	ending := cmd.Wait()
	if len(answer) == 0 {
		return fmt.Errorf("a copy of sevenseas ended as it started (%w); a low 'ulimit -v' can cause that", ending)
	}
	return errors.New(strings.TrimPrefix(string(answer), ready))
}

// landlockVersion returns the version to use, or an error that says how to get one.
func landlockVersion() (int, error) {
	version, err := ll.LandlockGetABIVersion()
	switch {
	case err == nil:
		return min(version, NewestLandlock), nil
	case errors.Is(err, unix.EOPNOTSUPP):
		return 0, errors.New("this kernel's Landlock is switched off; " +
			"add landlock to the list after lsm= in its boot options, and restart")
	case errors.Is(err, unix.ENOSYS):
		return 0, errors.New("this kernel has no Landlock; use one that has, from Linux 5.13 on " +
			"(in WSL 2, run 'wsl --update'; in a container, it is the host's kernel or its sandbox that counts)")
	}
	return 0, fmt.Errorf("something around sevenseas, such as a container, forbids Landlock (%w); run it outside that", err)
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

// Launch is the whole of the launcher. It returns only if it fails.
func Launch(args []string) {
	runtime.LockOSThread() // The filter is put on one thread, which must be the one that becomes the program.
	socket := os.NewFile(parent, "parent")
	unix.CloseOnExec(parent)
	var o orders
	err := json.NewDecoder(socket).Decode(&o)
	if err == nil {
		err = restrict(o)
	}
	if err == nil {
		fmt.Fprint(socket, ready)
		err = &os.PathError{Op: "exec", Path: o.Path, Err: unix.Exec(o.Path, args, os.Environ())}
	}
	fmt.Fprint(socket, err)
}

func restrict(o orders) error {
	var size unix.Rlimit
	err := unix.Getrlimit(unix.RLIMIT_FSIZE, &size)
	size.Max = min(size.Max, uint64(o.FileSize)) // A lower limit of the user's cannot be raised.
	size.Cur = size.Max
	var noCapabilities [2]unix.CapUserData
	return errors.Join(
		err,
		unix.Setrlimit(unix.RLIMIT_FSIZE, &size),
		unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}),
		// Orphans become the program's own children, and so still count toward its limits.
		unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0),
		restrictFiles(o),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0]),
		restrictCalls(),
	)
}

// restrictFiles lets files move between folders from Landlock's second version, and guards signals from its sixth.
// The filter guards against truncation in every version.
func restrictFiles(o orders) error {
	config, own := landlock.V1, landlock.RWDirs(o.Write...)
	if o.Version >= 2 {
		config, own = landlock.V2, own.WithRefer()
	}
	if o.Version >= 6 {
		// The library leaves this out on kernels where it is faulty.
		config = config.BestEffort()
		config.Scoped = ll.ScopeSignal
	}
	rules := []landlock.Rule{own, landlock.RWFiles(os.DevNull), landlock.RODirs("/proc/self")}
	for _, path := range o.Read {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	return config.Restrict(rules...)
}
