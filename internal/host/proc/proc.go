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

// Family returns a process and its descendants.
func Family(pid int) []int {
	all := []int{pid}
	for _, task := range Tasks(all) {
		children, _ := os.ReadFile(task + "/children")
		for word := range strings.FieldsSeq(string(children)) {
			if child, err := strconv.Atoi(word); err == nil {
				all = append(all, Family(child)...)
			}
		}
	}
	return all
}

// Tasks returns the folder in /proc of each thread of the processes.
func Tasks(pids []int) (folders []string) {
	for _, pid := range pids {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid))
		folders = append(folders, threads...)
	}
	return folders
}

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
