package report

import (
	"fmt"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

var limitsReached = map[result.Ending]string{
	result.TooManyTasks: fmt.Sprintf("passed the limit of %d processes and threads", result.MaxTasks),
	result.FilledDisk:   fmt.Sprintf("reached the limit of %v of files", result.MaxFiles),
}

// refusal says in a few words what the confinement did to a program that it refused.
func (w writer) refusal() string {
	if w.Failure != nil && limitsReached[w.Failure.Run.Ending] != "" {
		return limitsReached[w.Failure.Run.Ending]
	}
	return refusedSomething
}

const refusedSomething = "was refused something"

func (w writer) refusalNotes() []string {
	switch {
	case !w.WasRefused():
		return nil
	case w.refusal() != refusedSomething:
		return []string{"The program was stopped, since it " + w.refusal() + "."}
	}
	return []string{"It " + refusedSomething + ". A program may use only its own files and the system's libraries, " +
		"and cannot reach the network or other processes. It must read standard input, and write standard output."}
}
