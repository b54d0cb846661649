package program

import (
	"os"
	"slices"
	"syscall"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/proc"
)

const firstWait time.Duration = 0

// look counts only pages in use, since a JVM or a sanitizer reserves far more than it touches.
func (*group) look(pid int) (u usage) {
	family := proc.Family(pid)
	var together result.Size
	for _, member := range family {
		u.cpu += proc.CPU(member)
		u.memory = max(u.memory, proc.Peak(member))
		if len(family) > 1 {
			together += proc.Share(member)
		}
	}
	u.memory = max(u.memory, together)
	u.runnable = slices.ContainsFunc(proc.Tasks(family), proc.Runnable)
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
