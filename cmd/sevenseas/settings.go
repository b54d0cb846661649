package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/mark"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

const (
	defaultTimeout = 5 * time.Second
	defaultMemory  = int(program.DefaultMemory / result.MiB)
)

// testFlags are the flags that say how to test a program, which check and mark share.
type testFlags struct {
	check.Settings
	input  string
	memory int // in MiB

	unconfined bool
	guard      program.Guard
}

// An effort is when testing stops if no flag says so: at the first of these.
type effort struct {
	boards   int
	duration time.Duration
	forMarks bool // The seed is fixed unless one is given, so that marks are the same every time.
}

func (t *testFlags) addTo(cmd *cobra.Command, usual effort) {
	t.Now, t.memory = time.Now, defaultMemory
	flags := cmd.Flags()
	seedFlag(cmd, &t.Seed, "choose the fresh boards (default 1 for a score, and otherwise random)")
	positiveFlag(cmd, &t.Boards, "boards", "stop testing after this many boards")
	flags.DurationVar(&t.Duration, "duration", 0, fmt.Sprintf(
		"stop testing after this long (default %v or %d boards, unless --boards or --input is given)",
		usual.duration, usual.boards))
	flags.DurationVar(&t.Timeout, "timeout", defaultTimeout, "the limit on CPU time for one run of the program")
	positiveFlag(cmd, &t.memory, "memory", "stop a run that holds more than this many MiB")
	flags.BoolVar(&t.unconfined, "unconfined", false, "build and run sources with all your rights")
	flags.StringVar(&t.input, "input", "", "test only the boards of `FILE`")
}

// with completes the settings from the flags, and calls run while any --input is open.
func (t *testFlags) with(cmd *cobra.Command, usual effort, run func() error) error {
	given := cmd.Flags().Changed
	if t.Timeout <= 0 || given("duration") && t.Duration <= 0 {
		return usageError(cmd, errors.New("--timeout and --duration must be more than 0"))
	}
	if usual.forMarks && !given("seed") {
		t.Seed = 1
	}
	if given("input") {
		return withBoards(t.input, func(boards *spool) error {
			t.Input = boards.boards()
			return run()
		})
	}
	if t.Duration == 0 && t.Boards == 0 {
		t.Boards, t.Duration = usual.boards, usual.duration
	}
	return run()
}

// withBoards calls use with the boards of a file, which must have some.
func withBoards(name string, use func(*spool) error) error {
	return readInput([]string{name}, func(in input) error {
		boards, err := newSpool(in)
		if err != nil {
			return err
		}
		defer boards.Close()
		if boards.count == 0 {
			return fmt.Errorf("%s has no board to test", in.name)
		}
		return use(boards)
	})
}

func (t *testFlags) limits() program.Limits {
	memory := result.Size(min(t.memory, math.MaxInt32)) * result.MiB
	return program.Limits{Memory: memory, Timeout: t.Timeout, Guard: t.guard}
}

func (t *testFlags) marker() mark.Marker {
	return mark.Marker{Settings: t.Settings, Limits: t.limits()}
}

// confine has sources confined from now on, unless the user said not to, or a trial shows that they cannot be.
// The paths are hidden from them, wherever those lie.
func (t *testFlags) confine(hidden ...string) error {
	if t.unconfined {
		return nil
	}
	if err := program.TryConfining(); err != nil {
		return fmt.Errorf("programs cannot be confined here: %w", err)
	}
	hidden = slices.DeleteFunc(hidden, func(path string) bool { return path == "" })
	t.guard = program.Guard{Kind: program.Confined, Hidden: append(hidden, os.TempDir())}
	return nil
}

// howToConfine ends the message of a command that will not run someone's program with no guard.
const howToConfine = "To run them with all your rights instead, give --unconfined"

// repeat returns the command that checks a program on the input, under the same limits.
func (t *testFlags) repeat(input string, program []string) string {
	words := []string{ownName(), "check", "--input", input}
	if t.Timeout != defaultTimeout {
		words = append(words, "--timeout", t.Timeout.String())
	}
	if t.memory != defaultMemory {
		words = append(words, "--memory", fmt.Sprint(t.memory))
	}
	return commandLine(append(words, program...))
}
