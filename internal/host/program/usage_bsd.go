//go:build unix && !linux

package program

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// firstWait spares a short run the cost of ps.
const firstWait = longestWait

// adoptOrphans does nothing, so init gets them.
func adoptOrphans() {}

// look adds up what the group's processes use.
func (g *group) look(int) (u usage) {
	ps := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "state=", "-o", "time=")
	table, _ := ps.Output() // Without it, the final figures still count.
	for line := range strings.Lines(string(table)) {
		var (
			id, minutes int
			used        result.Size
			state       string
			seconds     float64
		)
		_, err := fmt.Sscanf(line, " %d %d %s %d:%f", &id, &used, &state, &minutes, &seconds)
		if err == nil && id == g.id() {
			u.memory += used * result.KiB
			u.cpu += time.Duration(minutes)*time.Minute + time.Duration(seconds*float64(time.Second))
			u.runnable = u.runnable || strings.HasPrefix(state, "R")
		}
	}
	return u
}

// finalMemory returns the peak of a process that has ended.
func (*group) finalMemory(state *os.ProcessState) result.Size {
	used := result.Size(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return used
	}
	return used * result.KiB
}
