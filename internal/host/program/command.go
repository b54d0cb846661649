// Package program runs someone's program under limits, and keeps it from all that is not its own.
package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// StackSize is the stack that a program gets, and the most that macOS lets it ask for.
const StackSize = 512 << 20

// A Command is a program that is ready to run.
type Command struct {
	Space     Workspace
	Args      []string
	Env       []string // These variables are added to those that it gets.
	OneStream bool     // Standard error joins the output.

	// A command with neither of these is the user's own. It runs in the current folder, with no guard.
	Scratch string   // It runs in this folder, which is empty each time, and writes nowhere else.
	Builds  []string // It is a tool, which runs in the first of these folders, and may write in them all.

	Reads []string // It may read these, besides the workspace and the system.
}

// Run runs the program on the input for so much CPU time, and ends every process of its group.
// An error means that it could not be started, or that ctx was cancelled.
func (p *Command) Run(ctx context.Context, input string, limit time.Duration) (result.Run, error) {
	// A file, as at the judge, also spares a program that never reads a blocked writer.
	path, err := p.Space.Write("sevenseas-input", []byte(input))
	if err != nil {
		return result.Run{}, err
	}
	stdin, err := os.Open(path)
	if err != nil {
		return result.Run{}, err
	}
	defer stdin.Close()
	if p.Scratch != "" {
		if err := os.MkdirAll(p.Scratch, 0o700); err != nil {
			return result.Run{}, ScratchError(err)
		}
		defer removeAll(p.Scratch) //nolint:errcheck // Closing the workspace tries again.
	}

	running, stop := context.WithCancel(ctx)
	defer stop()
	var (
		streams streams
		stdout  = head{overflow: stop}
		stderr  ends
		run     result.Run
	)
	cmd := exec.CommandContext(running, p.Args[0], p.Args[1:]...)
	if errors.Is(cmd.Err, exec.ErrDot) { // Windows looks in the current folder, as its users expect.
		cmd.Err = nil
	}
	cmd.Dir, cmd.Env, cmd.Stdin = p.folder(), p.environment(), stdin
	cmd.Stdout, cmd.Stderr = streams.to(&stdout), streams.to(&stderr)
	if p.OneStream {
		cmd.Stderr = cmd.Stdout
	}
	err = streams.err
	if err == nil {
		run, err = p.runGuarded(cmd, limit)
	}
	streams.finish()
	run.Stdout = stdout.text.String()
	run.Stderr, run.StderrCut = stderr.String(), stderr.cut
	run.MemoryLimit = p.Space.Memory

	switch state := cmd.ProcessState; {
	case ctx.Err() != nil:
		return run, ctx.Err()
	case err != nil && strings.HasPrefix(p.Args[0], p.Space.Dir) && strings.Contains(err.Error(), "permission denied"):
		return run, ScratchError(errors.New("it forbids running programs, as a disk that is mounted noexec does"))
	case err != nil:
		return run, fmt.Errorf("cannot start the program: %w", err)
	case stdout.flooded:
		run.Ending = result.Flooded
	case run.Ending != result.Finished, state.Success():
	case crashCode(state.ExitCode()) == missingLibrary:
		return run, fmt.Errorf("cannot start the program: %v: it lacks a DLL; build it with -static", state)
	case p.notFound(state, run):
		return run, fmt.Errorf("cannot start the program: %v: %.300q", state, strings.TrimSpace(run.Stderr))
	default:
		run.Ending, run.Status, run.Crash = result.Crashed, state.String(), crashOf(state)
	}
	return run, nil
}
