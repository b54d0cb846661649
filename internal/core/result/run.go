package result

import (
	"fmt"
	"time"
)

// These limit every run. The last two hold only if it is confined.
const (
	MaxOutput = 16 * MiB // on standard output
	MaxFiles  = 64 * MiB // in its scratch folder
	MaxTasks  = 512      // processes and threads at once
)

// A Run is what a program did with one input.
type Run struct {
	Ending         Ending
	Crash          Crash
	Status         string // of a crash, as the system gave it, such as "exit status 3"
	Stdout, Stderr string
	StderrCut      bool          // its middle is left out
	Took           time.Duration // This is its CPU time and the time that it slept, and so does not grow with the load.
	Paused         time.Duration // This is the rest of the time by the clock, when it was suspended or had no core.
	Asleep         bool          // It timed out by sleeping, and not by working.
	Memory         Size          // its peak, or 0 if it ended before that could be read
	MemoryLimit    Size
}

// An Ending is how a run ended.
type Ending uint8

// The endings.
const (
	Finished Ending = iota
	Crashed         // a signal, or an exit status other than 0
	TimedOut
	Flooded // more than MaxOutput
	OutOfMemory
	TooManyTasks // more than MaxTasks
	FilledDisk   // MaxFiles
)

// A Crash is what a signal or a Windows crash code tells.
type Crash uint8

// The crashes.
const (
	UnknownCrash Crash = iota // as with an ordinary exit status
	BadMemory
	BadCode
	BadDivision
	BadHeap
	StackOverflow
	Aborted
	Killed
)

// A Size is a number of bytes.
type Size int64

// The units.
const (
	KiB Size = 1 << 10
	MiB Size = 1 << 20
)

func (s Size) String() string {
	if s < 10*MiB {
		return fmt.Sprintf("%.1f MiB", float64(s)/float64(MiB))
	}
	return fmt.Sprintf("%d MiB", int64(s/MiB))
}
