package program

import (
	"os/exec"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

const (
	// longestWait is the most time between two looks at a running program.
	longestWait = 50 * time.Millisecond
	// suspension is a gap between looks so long that we cannot have been running.
	suspension = 10 * longestWait
)

// watch runs cmd in a group of its own until it ends or passes a limit, and
// then ends the group. It fills in the run's figures, and its ending if that is a limit.
func watch(cmd *exec.Cmd, limit time.Duration, memory result.Size) (run result.Run, err error) {
	g, err := newGroup()
	if err != nil {
		return run, err
	}
	defer g.close()
	last := time.Now()
	if err := g.start(cmd); err != nil {
		return run, err
	}
	exit := make(chan time.Time)
	go func() {
		_ = cmd.Wait() // its ProcessState says more
		exit <- time.Now()
	}()

	// A program that is filling memory gets longer, so that it is stopped for its true cause.
	var lastGrowth time.Duration
	filling := func() bool { return run.Memory > memory/8 && run.Took-lastGrowth < time.Second && run.Took < 4*limit }
	late := false

	// The first looks come quickly, to see something of a short run's memory.
	for wait, ended := firstWait, false; !ended; wait = min(wait+wait/2+longestWait/500, longestWait) {
		var now time.Time
		held := run.Memory
		select {
		case now = <-exit:
			ended, run.Memory = true, max(run.Memory, g.finalMemory(cmd.ProcessState))
		case now = <-time.After(wait):
			run.Memory = max(run.Memory, g.memory(cmd.Process.Pid))
		}
		if gap := now.Sub(last); gap > suspension {
			run.Paused += gap
		} else {
			run.Took += gap
		}
		if run.Memory > held {
			lastGrowth = run.Took
		}
		last, late = now, late || run.Took > limit && !ended

		switch {
		case run.Ending != result.Finished:
			continue // it has been killed already
		case run.Memory > memory:
			run.Ending = result.OutOfMemory
		case late && (ended || !filling()):
			run.Ending = result.TimedOut
		default:
			continue
		}
		_ = cmd.Process.Kill() // it fails if cmd has ended
	}
	return run, nil
}
