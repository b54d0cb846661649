// Package proc reads what Linux tells of running processes. A process may end at any moment,
// so what cannot be read counts as nothing.
package proc

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// Family returns a process and its descendants, and the folder in /proc of each of their threads.
// It stops looking once it knows of more than so many threads.
func Family(pid, most int) (pids []int, tasks []string) {
	pids, tasks = []int{pid}, []string{firstTask(pid)}
	for i := 0; i < len(pids) && len(tasks) <= most; i++ {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pids[i]))
		for _, thread := range threads {
			if thread != firstTask(pids[i]) {
				tasks = append(tasks, thread)
			}
			children, _ := os.ReadFile(thread + "/children")
			for word := range strings.FieldsSeq(string(children)) {
				child, _ := strconv.Atoi(word) // They are digits.
				pids, tasks = append(pids, child), append(tasks, firstTask(child))
			}
		}
	}
	return pids, tasks
}

func firstTask(pid int) string { return fmt.Sprintf("/proc/%d/task/%[1]d", pid) }

// Runnable reports whether a task is running, or waiting only for a core.
func Runnable(task string) bool {
	fields := stat(task)
	return len(fields) > 0 && fields[0] == "R"
}

// CPU returns the time that a process has used, with that of the children that it has waited for.
func CPU(pid int) (used time.Duration) {
	const from, to, tick = 11, 15, 10 * time.Millisecond // These fields are utime, stime, cutime and cstime.
	if fields := stat(fmt.Sprint("/proc/", pid)); len(fields) >= to {
		for _, field := range fields[from:to] {
			ticks, _ := strconv.Atoi(field)
			used += time.Duration(ticks) * tick
		}
	}
	return used
}

// stat returns the fields that follow the name, which may have any character in it.
func stat(folder string) []string {
	text, _ := os.ReadFile(folder + "/stat")
	return strings.Fields(string(text[strings.LastIndexByte(string(text), ')')+1:]))
}

// Peak returns the most memory that a process has had in use.
func Peak(pid int) result.Size { return size(pid, "status", "\nVmHWM:") }

// Share returns the memory that a process has in use, where a page that several share is split among them.
func Share(pid int) result.Size { return size(pid, "smaps_rollup", "\nPss:") }

func size(pid int, file, label string) (used result.Size) {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	_, rest, _ := strings.Cut(string(text), label)
	_, _ = fmt.Sscan(rest, &used)
	return used * result.KiB
}
