// Package program builds someone's program and runs it under limits. It guards
// against accidents, such as a hang or a flood, and is no sandbox.
package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

const (
	// MaxOutput is the most that a run may print on standard output.
	MaxOutput = 16 << 20
	// stackSize is the most that macOS lets a program ask for.
	stackSize = 512 << 20
)

// A Program is a command, ready to run.
type Program struct {
	Notes []string // what the judge would refuse in its source

	space     Workspace
	args      []string
	dir       string // where it runs; the current folder if empty
	env       []string
	oneStream bool    // standard error joins the output
	native    *native // how it was built, if from C or C++
}

// An Ending is how a run ended.
type Ending uint8

// The endings.
const (
	Finished Ending = iota
	Crashed         // a signal, or an exit status other than 0
	TimedOut
	Flooded     // more than MaxOutput
	OutOfMemory // more than its workspace allows
)

// A Run is what the program did with one input.
type Run struct {
	Ending         Ending
	Status         string // of a crash, as the system gave it, such as "exit status 3"
	Meaning        string // in a sentence, of a signal, a Windows crash code or the memory's limit
	Stdout, Stderr string
	Took           time.Duration
	Paused         time.Duration // while we were suspended, and no part of Took
	Memory         Size          // its peak, or 0 if it ended before that could be read
}

// Run runs the program on the input, and ends every process of its group. An
// error means that it could not be started, or that ctx was cancelled.
func (p *Program) Run(ctx context.Context, input string, limit time.Duration) (Run, error) {
	// A file, as at the judge, also spares a program that never reads a blocked writer.
	path, err := p.space.write("sevenseas-input", []byte(input))
	if err != nil {
		return Run{}, err
	}
	stdin, err := os.Open(path)
	if err != nil {
		return Run{}, err
	}
	defer stdin.Close()

	running, stop := context.WithCancel(ctx)
	defer stop()
	var (
		streams streams
		stdout  = head{overflow: stop}
		stderr  tail
		run     Run
	)
	cmd := exec.CommandContext(running, p.args[0], p.args[1:]...)
	if errors.Is(cmd.Err, exec.ErrDot) { // Windows looks in the current folder, as its users expect
		cmd.Err = nil
	}
	cmd.Dir, cmd.Env, cmd.Stdin = p.dir, append(os.Environ(), p.env...), stdin
	cmd.Stdout, cmd.Stderr = streams.to(&stdout), streams.to(&stderr)
	if p.oneStream {
		cmd.Stderr = cmd.Stdout
	}
	if err = streams.err; err == nil {
		run, err = watch(cmd, limit, p.space.Memory)
	}
	streams.finish()
	run.Stdout, run.Stderr = stdout.text.String(), string(stderr)

	switch state := cmd.ProcessState; {
	case ctx.Err() != nil:
		return run, ctx.Err()
	case err != nil:
		return run, fmt.Errorf("cannot start the program: %w", err)
	case stdout.flooded:
		run.Ending = Flooded
	case run.Ending == OutOfMemory:
		run.Meaning = fmt.Sprintf("It took more than %v of memory, which is the limit.", p.space.Memory)
	case run.Ending != Finished, state.Success():
	case p.neverStarted(state, run):
		return run, fmt.Errorf("cannot start the program: %v: %.300q", state, strings.TrimSpace(meaning(state)+" "+run.Stderr))
	default:
		run.Ending, run.Status, run.Meaning = Crashed, state.String(), meaning(state)
	}
	return run, nil
}
