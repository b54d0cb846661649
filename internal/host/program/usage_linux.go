package program

import (
	"os"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/proc"
)

// firstWait is the time before the first look at a program, which costs little here.
const firstWait time.Duration = 0

// adoptOrphans makes a program's processes our children once it has ended, so that we can wait for them.
func adoptOrphans() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) } // If it fails, init gets them.

// look returns what a process and its descendants use. It counts only pages in use,
// since a JVM or a sanitizer reserves far more than it touches.
func (*group) look(pid int) (u usage) {
	family, tasks := proc.Family(pid, result.MaxTasks)
	u.tasks = len(tasks)
	if u.tasks > result.MaxTasks { // It may be starting more as fast as it can, so there is no time to measure them.
		return u
	}
	var together result.Size
	for _, member := range family {
		u.cpu += proc.CPU(member)
		u.memory = max(u.memory, proc.Peak(member))
		if len(family) > 1 {
			together += proc.Share(member)
		}
	}
	u.memory = max(u.memory, together)
	u.runnable = slices.ContainsFunc(tasks, proc.Runnable)
	return u
}

// finalMemory returns the peak of a process that has ended, or 0. Linux starts
// a child's figure from its parent's, so one that is no more than ours says nothing.
func (*group) finalMemory(state *os.ProcessState) result.Size {
	// The two figures are counted apart, and differ a little.
	const slack = 4 * result.MiB
	used := result.Size(state.SysUsage().(*syscall.Rusage).Maxrss) * result.KiB
	if used > proc.Peak(os.Getpid())+slack {
		return used
	}
	return 0
}
