package result

import (
	"fmt"
	"time"
)

// MaxOutput is the most that a run may print on standard output.
const MaxOutput = 16 * MiB

// A Run is what a program did with one input.
type Run struct {
	Ending         Ending
	Crash          Crash
	Status         string // of a crash, as the system gave it, such as "exit status 3"
	Stdout, Stderr string
	StderrCut      bool // its middle is left out
	Took           time.Duration
	Paused         time.Duration // while we were suspended, and no part of Took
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
