//go:build unix && !linux

package program

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// firstWait spares a short run the cost of ps.
const firstWait = longestWait

// memory adds up what the group's processes hold.
func (g *group) memory(int) (total result.Size) {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=").Output() // the final figure still counts
	for line := range strings.Lines(string(table)) {
		var (
			id   int
			used result.Size
		)
		if _, err := fmt.Sscan(line, &id, &used); err == nil && id == g.id() {
			total += used * result.KiB
		}
	}
	return total
}

// finalMemory returns the peak of a process that has ended.
func (*group) finalMemory(state *os.ProcessState) result.Size {
	used := result.Size(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return used
	}
	return used * result.KiB
}
