package report

import (
	"fmt"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

var oversteps = map[result.Overstep]string{
	result.UsedNetwork:    "tried to use the network",
	result.SignalledOther: "tried to signal another process",
	result.LeftGroup:      "tried to leave its process group",
	result.TooManyTasks:   fmt.Sprintf("reached the limit of %d processes and threads", result.MaxTasks),
	result.FilledDisk:     fmt.Sprintf("reached the limit of %v of files", result.MaxFiles),
}

// refusal returns, in a few words, what confinement kept a failing program or its build from doing.
func (w writer) refusal() string {
	said := w.Compiler
	if w.Failure != nil {
		if overstep := w.Failure.Run.Overstep; overstep != result.NoOverstep {
			return oversteps[overstep]
		}
		said = w.Failure.Run.Stderr
	}
	// The kernel does not tell us of a file that it refused, but the program's own message may.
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
	case w.Failure != nil && w.Failure.Run.Ending == result.Overstepped:
		return []string{"The program was stopped, since it " + refusal + "."}
	default:
		return []string{"It " + refusal + ". A program may use only its own files and the system's libraries, " +
			"and has no network. It must read standard input, and write standard output."}
	}
}
