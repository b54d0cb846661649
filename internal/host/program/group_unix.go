//go:build unix

package program

import (
	"cmp"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"sync"
	"syscall"
)

// A group is a process group, led by a shell that waits on a pipe from us. However
// we end, the pipe closes, and the leader kills the group.
type group struct {
	leader         *exec.Cmd
	isUnprivileged bool
}

// groups holds those that are open, for Ctrl-Z.
var groups struct {
	sync.Mutex
	open map[int]bool
}

func newGroup() (*group, error) {
	prepare()
	leader := exec.Command("/bin/sh", "-c", "trap '' HUP; read line; kill -9 0")
	leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := leader.StdinPipe(); err != nil {
		return nil, err
	}
	return &group{leader: leader}, leader.Start()
}

func (g *group) id() int { return g.leader.Process.Pid }

func (g *group) start(cmd *exec.Cmd) error {
	groups.Lock()
	defer groups.Unlock()
	groups.open[g.id()] = true
	cmd.SysProcAttr = cmp.Or(cmd.SysProcAttr, new(syscall.SysProcAttr))
	cmd.SysProcAttr.Setpgid, cmd.SysProcAttr.Pgid = true, g.id()
	return cmd.Start()
}

// kill ends every process at once, so that none has time to start another.
func (g *group) kill() { _ = syscall.Kill(-g.id(), syscall.SIGKILL) }

func (g *group) close() {
	groups.Lock()
	delete(groups.open, g.id())
	groups.Unlock()
	g.kill()
	_ = g.leader.Wait() // it reports the kill
	for {               // This waits for the orphans, so that none outlasts the run.
		if _, err := syscall.Wait4(-g.id(), nil, 0, nil); err != nil && err != syscall.EINTR {
			break
		}
	}
	if g.isUnprivileged {
		endProcessesOf(unprivilegedUser())
	}
}

// prepare makes the changes to our own process that its children need.
var prepare = sync.OnceFunc(func() {
	var stack syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &stack) == nil {
		stack.Cur = max(stack.Cur, min(StackSize, stack.Max))
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &stack) // within the hard limit, so allowed
	}

	// Go keeps its own descriptors from children, but not those that our caller left open.
	open, _ := os.ReadDir("/dev/fd")
	for _, entry := range open {
		if descriptor, _ := strconv.Atoi(entry.Name()); descriptor > syscall.Stderr {
			syscall.CloseOnExec(descriptor)
		}
	}

	adoptOrphans()
	groups.open = map[int]bool{}
	stops := make(chan os.Signal, 1)
	signal.Notify(stops, syscall.SIGTSTP)
	go func() {
		for range stops {
			suspend()
		}
	}()
})

// suspend stops the groups and then ourselves, since a terminal's Ctrl-Z reaches only us.
func suspend() {
	groups.Lock()
	defer groups.Unlock()
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	defer signal.Stop(resumed)

	for id := range groups.open {
		_ = syscall.Kill(-id, syscall.SIGSTOP)
		_ = syscall.Kill(id, syscall.SIGCONT) // the leader stays on watch
	}
	_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP)
	<-resumed
	for id := range groups.open {
		_ = syscall.Kill(-id, syscall.SIGCONT)
	}
}
