package program

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const firstWait time.Duration = 0

// memory adds up the peaks of a process and its descendants. It counts only pages
// in use, since a JVM or a sanitizer reserves far more than it touches.
func (g *group) memory(pid int) Size {
	total := peak(pid)
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list) // a thread may have ended
		for word := range strings.FieldsSeq(string(children)) {
			if child, err := strconv.Atoi(word); err == nil {
				total += g.memory(child)
			}
		}
	}
	return total
}

// finalMemory returns the peak of a process that has ended, or 0. Linux starts
// a child's figure from its parent's, so one that is no more than ours says nothing.
func (*group) finalMemory(state *os.ProcessState) Size {
	// The two figures are counted apart, and differ a little.
	const slack = 4 * MiB
	if used := Size(state.SysUsage().(*syscall.Rusage).Maxrss) * KiB; used > peak(os.Getpid())+slack {
		return used
	}
	return 0
}

// peak returns 0 for a process that has ended.
func peak(pid int) (used Size) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, figure, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(figure, &used)
	return used * KiB
}
