package report

import (
	"fmt"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

var limitsReached = map[result.Ending]string{
	result.TooManyTasks: fmt.Sprintf("passed the limit of %d processes and threads", result.MaxTasks),
	result.FilledDisk:   fmt.Sprintf("reached the limit of %v of files", result.MaxFiles),
}

// refusal returns, in a few words, what confinement kept a failing program or its build from doing.
func (w writer) refusal() string {
	said := w.Compiler
	if w.Failure != nil {
		if limit := limitsReached[w.Failure.Run.Ending]; limit != "" {
			return limit
		}
		said = w.Failure.Run.Stderr
	}
	// The kernel does not tell us what it refused, but the program's own message may.
	says := func(words string) bool { return strings.Contains(strings.ToLower(said), words) }
	if w.Confined && (says("permission denied") || says("operation not permitted") || says("accessdenied")) {
		return "was refused something"
	}
	return ""
}

func (w writer) refusalNotes() []string {
	switch refusal := w.refusal(); {
	case refusal == "":
		return nil
	case w.Failure != nil && limitsReached[w.Failure.Run.Ending] != "":
		return []string{"The program was stopped, since it " + refusal + "."}
	default:
		return []string{"It " + refusal + ". A program may use only its own files and the system's libraries, " +
			"and cannot reach the network or other processes. It must read standard input, and write standard output."}
	}
}
