package program

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

const firstWait time.Duration = 0

// memory counts only pages in use, since a JVM or a sanitizer reserves far more than it touches.
func (*group) memory(pid int) (most result.Size) {
	all := family(pid)
	var together result.Size
	for _, member := range all {
		most = max(most, peak(member))
		if len(all) > 1 {
			together += figure(member, "smaps_rollup", "\nPss:") // in which a shared page counts once
		}
	}
	return max(most, together)
}

// family returns a process and its descendants.
func family(pid int) []int {
	all := []int{pid}
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list) // a thread may have ended
		for word := range strings.FieldsSeq(string(children)) {
			if child, err := strconv.Atoi(word); err == nil {
				all = append(all, family(child)...)
			}
		}
	}
	return all
}

// finalMemory returns the peak of a process that has ended, or 0. Linux starts
// a child's figure from its parent's, so one that is no more than ours says nothing.
func (*group) finalMemory(state *os.ProcessState) result.Size {
	// The two figures are counted apart, and differ a little.
	const slack = 4 * result.MiB
	if used := result.Size(state.SysUsage().(*syscall.Rusage).Maxrss) * result.KiB; used > peak(os.Getpid())+slack {
		return used
	}
	return 0
}

func peak(pid int) result.Size { return figure(pid, "status", "VmHWM:") }

// figure returns 0 for a process that has ended.
func figure(pid int, file, label string) (used result.Size) {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	_, rest, _ := strings.Cut(string(text), label)
	_, _ = fmt.Sscan(rest, &used)
	return used * result.KiB
}
