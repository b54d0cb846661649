// Package program runs someone's program under limits, and keeps it from all that is not its own.
package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// StackSize is the stack that a program gets, and the most that macOS lets it ask for.
const StackSize = 512 << 20

// A Spec is all that a run is given but its input: its command, its files, its limits and its guard.
type Spec struct {
	Workspace // It may read all of this.
	Role      Role
	Args      []string
	Env       []string // These variables are added to those that it gets.
	OneStream bool     // Standard error joins the output.

	Read  []string // It may also read these, and the system's files.
	Write []string // It may write in these, besides the folder that it runs in.
}

// A Role says what is run, and so where it runs.
type Role uint8

// The roles.
const (
	Typed    Role = iota // The user typed the command. It runs in the current folder, and with no guard.
	Tool                 // It builds a solution, and runs in the workspace.
	Solution             // It runs in a folder within the workspace, which is empty each time.
)

// folder returns where it runs, which is "" for the current folder.
func (s Spec) folder() string {
	return [...]string{Tool: s.Dir, Solution: filepath.Join(s.Dir, "run")}[s.Role]
}

// Run runs the command on the input for so much CPU time, and ends every process of its group.
// An error means that it could not be started, or that ctx was cancelled.
func (s Spec) Run(ctx context.Context, input string, limit time.Duration) (result.Run, error) {
	// The input is a file, as it is at the judge. A pipe would block us if the program never read it.
	path, err := s.Put("sevenseas-input", []byte(input))
	if err != nil {
		return result.Run{}, err
	}
	stdin, err := os.Open(path)
	if err != nil {
		return result.Run{}, err
	}
	defer stdin.Close()
	switch s.Role {
	case Typed:
		s.Guard = Guard{}
	case Solution:
		if err := os.MkdirAll(s.folder(), 0o700); err != nil {
			return result.Run{}, ScratchError(err)
		}
		defer removeAll(s.folder()) //nolint:errcheck // Closing the workspace tries again.
	case Tool:
	}

	running, stop := context.WithCancel(ctx)
	defer stop()
	var (
		streams streams
		stdout  = head{overflow: stop}
		stderr  ends
		run     result.Run
	)
	cmd := exec.CommandContext(running, s.Args[0], s.Args[1:]...)
	if errors.Is(cmd.Err, exec.ErrDot) { // Windows looks in the current folder, as its users expect.
		cmd.Err = nil
	}
	cmd.Dir, cmd.Env, cmd.Stdin = s.folder(), s.environment(), stdin
	cmd.Stdout, cmd.Stderr = streams.to(&stdout), streams.to(&stderr)
	if s.OneStream {
		cmd.Stderr = cmd.Stdout
	}
	err = streams.err
	if err == nil {
		run, err = s.runInGroup(cmd, limit)
	}
	streams.finish()
	run.Stdout = stdout.text.String()
	run.Stderr, run.StderrCut = stderr.String(), stderr.cut
	run.MemoryLimit = s.Memory

	switch state := cmd.ProcessState; {
	case ctx.Err() != nil:
		return run, ctx.Err()
	case err != nil && strings.HasPrefix(s.Args[0], s.Dir) && strings.Contains(err.Error(), "permission denied"):
		return run, ScratchError(errors.New("it forbids running programs, as a disk that is mounted noexec does"))
	case err != nil:
		return run, fmt.Errorf("cannot start the program: %w", err)
	case stdout.flooded:
		run.Ending = result.Flooded
	case run.Ending != result.Finished, state.Success():
	case crashCode(state.ExitCode()) == missingLibrary:
		return run, fmt.Errorf("cannot start the program: %v: it lacks a DLL; build it with -static", state)
	case s.Role == Typed && notFound(state, run):
		return run, fmt.Errorf("cannot start the program: %v: %.300q", state, strings.TrimSpace(run.Stderr))
	default:
		run.Ending, run.Status, run.Crash = result.Crashed, state.String(), crashOf(state)
	}
	return run, nil
}

// runInGroup runs cmd in a group of its own, which ends with it.
func (s Spec) runInGroup(cmd *exec.Cmd, limit time.Duration) (result.Run, error) {
	g, err := newGroup()
	if err != nil {
		return result.Run{}, err
	}
	defer g.close()
	if err := s.start(cmd, g); err != nil {
		return result.Run{}, err
	}
	return (&watcher{Spec: s, limit: limit}).watch(cmd, g), nil
}
