// Package program builds someone's program and runs it under limits. It guards
// against accidents, such as a hang or a flood, and is no sandbox.
package program

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

const (
	// MaxOutput is the most that a run may print on standard output.
	MaxOutput = 16 << 20
	// maxStderr is how much of the end of standard error is kept.
	maxStderr = 4 << 10
	// lingering is how long a process that left the group may hold the output open.
	lingering = 250 * time.Millisecond
)

// A Program is a command, ready to run.
type Program struct {
	args    []string
	dir     string // where it runs; the current folder if empty
	env     []string
	scratch string
}

// Command returns the program that args start in the current folder. It keeps
// its input in the folder scratch.
func Command(args []string, scratch string) *Program { return &Program{args: args, scratch: scratch} }

// An Ending is how a run ended.
type Ending uint8

// The endings.
const (
	Finished Ending = iota
	Crashed         // a signal, or an exit status other than 0
	TimedOut
	Flooded // more than MaxOutput
)

// A Run is what the program did with one input.
type Run struct {
	Ending         Ending
	Status         string // as the system gave it, such as "exit status 3"
	Stdout, Stderr string
	Took           time.Duration
}

// Run runs the program on the input, and ends every process of its group. An
// error means that it could not be started, or that ctx was cancelled.
func (p *Program) Run(ctx context.Context, input string, limit time.Duration) (Run, error) {
	return p.run(ctx, input, limit, false)
}

func (p *Program) run(parent context.Context, input string, limit time.Duration, oneStream bool) (Run, error) {
	// A file, as at the judge, also spares a program that never reads a blocked writer.
	path := filepath.Join(p.scratch, "sevenseas-input")
	if err := os.WriteFile(path, []byte(input), 0o600); err != nil {
		return Run{}, err
	}
	stdin, err := os.Open(path)
	if err != nil {
		return Run{}, err
	}
	defer stdin.Close()

	ctx, cancel := context.WithTimeout(parent, limit)
	defer cancel()
	var (
		streams streams
		stdout  = head{overflow: cancel}
		stderr  tail
	)
	cmd := exec.CommandContext(ctx, p.args[0], p.args[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdin = p.dir, append(os.Environ(), p.env...), stdin
	cmd.Stdout, cmd.Stderr = streams.to(&stdout), streams.to(&stderr)
	if oneStream {
		cmd.Stderr = cmd.Stdout
	}

	start := time.Now()
	if err = streams.err; err == nil {
		err = runGroup(cmd)
	}
	run, late := Run{Took: time.Since(start)}, ctx.Err() != nil
	streams.finish()
	run.Stdout, run.Stderr = stdout.text.String(), string(stderr)

	switch {
	case parent.Err() != nil:
		return run, parent.Err()
	case stdout.flooded:
		run.Ending = Flooded
	case late && err != nil:
		run.Ending = TimedOut
	case cmd.ProcessState == nil:
		return run, fmt.Errorf("cannot start the program: %w", err)
	case !cmd.ProcessState.Success():
		run.Ending, run.Status = Crashed, cmd.ProcessState.String()
	}
	return run, nil
}
