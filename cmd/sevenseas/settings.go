package main

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

const (
	defaultTimeout = 5 * time.Second
	defaultMemory  = int(program.DefaultMemory / result.MiB)
)

// testFlags are the flags that say how to test a program, which check and mark share.
type testFlags struct {
	check.Settings
	seed   seedFlag
	input  string
	memory int // in MiB
}

// An effort is when testing stops if no flag says so: at the first of these.
type effort struct {
	boards   int
	duration time.Duration
}

func (t *testFlags) addTo(cmd *cobra.Command, usual effort) {
	t.Now, t.memory = time.Now, defaultMemory
	flags := cmd.Flags()
	flags.Var(&t.seed, "seed", "test the same fresh boards again (default random)")
	positiveFlag(cmd, &t.Boards, "boards", "stop testing after this many boards")
	flags.DurationVar(&t.Duration, "duration", 0, fmt.Sprintf(
		"stop testing after this long (default %v or %d boards, unless --boards or --input is given)",
		usual.duration, usual.boards))
	flags.DurationVar(&t.Timeout, "timeout", defaultTimeout, "the limit for one run of the program")
	positiveFlag(cmd, &t.memory, "memory", "stop a run that holds more than this many MiB")
	flags.StringVar(&t.input, "input", "", "test only the boards of `FILE`")
}

// with completes the settings from the flags, and calls run while any --input is open.
func (t *testFlags) with(cmd *cobra.Command, usual effort, run func() error) error {
	given := cmd.Flags().Changed
	if t.Timeout <= 0 || given("duration") && t.Duration <= 0 {
		return usageError(cmd, errors.New("--timeout and --duration must be more than 0"))
	}
	t.Seed = t.seed.value()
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

func (t *testFlags) memoryLimit() result.Size {
	return result.Size(min(t.memory, math.MaxInt32)) * result.MiB
}

// repeat returns the command by which self checks a program on the input, under the same limits.
func (t *testFlags) repeat(self, input string, program []string) string {
	words := []string{self, "check", "--input", input}
	if t.Timeout != defaultTimeout {
		words = append(words, "--timeout", t.Timeout.String())
	}
	if t.memory != defaultMemory {
		words = append(words, "--memory", fmt.Sprint(t.memory))
	}
	return commandLine(append(words, program...))
}
