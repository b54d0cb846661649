package program

import (
	"errors"
	"io/fs"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

const (
	// longestWait is the most time between two looks at a running program.
	longestWait = 50 * time.Millisecond
	// suspension is a gap between looks so long that we cannot have been running.
	suspension = 10 * longestWait
	// sleepFactor is how many times its limit on CPU time a program may sleep.
	sleepFactor = 4
	// clockFactor is how many times that limit it may last.
	// The kernel keeps no time for a child that nobody waits for, so CPU time alone can be evaded.
	clockFactor = 10
)

// A usage is what a program and its children have used so far.
type usage struct {
	cpu      time.Duration
	memory   result.Size
	tasks    int  // It has this many processes and threads, as far as they can be counted.
	runnable bool // One of its threads is running, or waits only for a core.
}

// A watcher holds a running program to its limits.
type watcher struct {
	Spec
	limit time.Duration // of CPU time

	usage
	slept      time.Duration
	lasted     time.Duration // This is by the clock, but for time when we were suspended.
	lastGrowth time.Duration // Its memory last grew at this CPU time.
	late       bool          // It has been seen running past its limit.
}

// watch waits until cmd ends or passes a limit. It fills in the run's figures, and its ending if that is a limit.
func (w *watcher) watch(cmd *exec.Cmd, g *group) (run result.Run) {
	start := time.Now()
	exit := make(chan struct{})
	go func() {
		_ = cmd.Wait() // Its ProcessState says more.
		close(exit)
	}()

	// The first looks come quickly, to see something of a short run's memory.
	last, wait := start, firstWait
	for ended := false; !ended; wait = min(wait+wait/2+longestWait/500, longestWait) {
		select {
		case <-exit:
			state := cmd.ProcessState
			w.add(usage{cpu: state.UserTime() + state.SystemTime(), memory: g.finalMemory(state), runnable: true}, 0)
			ended = true
		case now := <-time.After(wait):
			w.add(g.look(cmd.Process.Pid), now.Sub(last))
			w.late = w.late || w.cpu > w.limit
			last = now
		}
		// The folder is looked at less often, since most runs are short and write nothing.
		if run.Ending == result.Finished {
			run.Ending = w.ending(ended, ended || wait == longestWait)
		}
		if run.Ending != result.Finished {
			g.kill()
			_ = cmd.Process.Kill() // It may have left the group, if it has no guard.
		}
	}
	run.Memory, run.Took = w.memory, w.cpu+w.slept
	run.Paused = max(time.Since(start)-run.Took, 0)
	run.Asleep = run.Ending == result.TimedOut && w.slept > w.lasted/2 && !w.late
	return run
}

// add takes in a look at the program, which came so long after the one before.
func (w *watcher) add(now usage, gap time.Duration) {
	if gap > suspension {
		gap = 0
	}
	w.lasted, w.tasks = w.lasted+gap, now.tasks
	if !now.runnable {
		w.slept += max(gap-max(now.cpu-w.cpu, 0), 0)
	}
	w.cpu = max(w.cpu, now.cpu)
	if now.memory > w.memory {
		w.memory, w.lastGrowth = now.memory, w.cpu
	}
}

// ending returns the limit that the program has passed, if any.
func (w *watcher) ending(ended, measureFiles bool) result.Ending {
	// A program that is filling memory gets longer, so that it is stopped for its true cause.
	isFilling := w.memory > w.Memory/8 && w.cpu-w.lastGrowth < time.Second && w.cpu < 4*w.limit
	usual := max(w.limit, w.Timeout)
	switch {
	case w.memory > w.Memory:
		return result.OutOfMemory
	case w.Guard.Kind != Unguarded && w.tasks > result.MaxTasks:
		return result.TooManyTasks
	case w.Guard.Kind != Unguarded && measureFiles && w.Role == Solution && isFull(w.folder()):
		return result.FilledDisk
	case w.late && (ended || !isFilling), w.slept > sleepFactor*usual, w.lasted > clockFactor*usual:
		return result.TimedOut
	}
	return result.Finished
}

// isFull reports whether a folder holds as much as a run may write. So does one that hides a part from us.
func isFull(folder string) bool {
	const leastRoom = 4 * result.KiB // Even an empty file takes some.
	var used result.Size
	err := filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		if err != nil {
			return err
		}
		if info, err := entry.Info(); err == nil {
			used += max(result.Size(info.Size()), leastRoom)
		}
		if used >= result.MaxFiles {
			return fs.SkipAll
		}
		return nil
	})
	return err != nil || used >= result.MaxFiles
}
