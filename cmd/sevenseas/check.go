package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas/internal/check"
	"github.com/sevenseas/sevenseas/internal/program"
	"github.com/sevenseas/sevenseas/internal/progress"
)

// With neither --duration nor --boards, testing stops at the first of these.
// That leaves a few seconds of the twenty to look into a failure.
const (
	defaultDuration = 15 * time.Second
	defaultBoards   = 1_000_000
	defaultTimeout  = 5 * time.Second
)

const interrupted exitStatus = 130 // as a shell reports Ctrl-C

type checking struct {
	check.Check
	seed   seedFlag
	input  string
	format format

	// One of these is what to check.
	source  string
	command []string
}

func newCheck() *cobra.Command {
	c := checking{format: asText}
	cmd := &cobra.Command{
		Use:   "check {SOURCE | -- COMMAND [ARG...]}",
		Short: "Find out why a solution is wrong",
		Long: `Check tests a solution on the sample, a suite built to catch faults, and fresh
boards. It shrinks the first failure to a small board, names the misread rule if
a known one fits, shows the moves, and saves the failure in the current folder.

SOURCE is C, C++, Java or Python, and is built with your own compiler. COMMAND is
run as typed, with no shell. Either way it runs with your rights: this is no sandbox.

Exit status: 0 for AC; 1 for WA, PE, TLE, RE, OLE or CE; 2 if it cannot be started;
130 if interrupted.`,
		Example: `  sevenseas check testdata/solution.cpp
  sevenseas check --duration 2s --format json -- sevenseas solve`,
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.Var(&c.seed, "seed", "test the same fresh boards again (default random)")
	positiveFlag(cmd, &c.Boards, "boards", "stop testing after this many boards")
	flags.DurationVar(&c.Duration, "duration", 0, "stop testing after this long (default 15s or a million boards, unless --boards or --input is given)")
	flags.DurationVar(&c.Timeout, "timeout", defaultTimeout, "the limit for one run of the program")
	flags.StringVar(&c.input, "input", "", "test only the boards of `FILE`")
	choiceFlag(cmd, &c.format, "format", "how to report", asText, asJSON)
	return cmd
}

func (c *checking) run(cmd *cobra.Command, args []string) error {
	if err := c.settle(cmd, args); err != nil {
		return err
	}
	// The program has a process group of its own, so signals reach it only through us.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	report, err := c.examine(ctx)
	if ctx.Err() != nil {
		fmt.Fprintf(os.Stderr, "sevenseas: interrupted after %d boards, with no verdict\n", c.Tried.Load())
		return interrupted
	} else if err != nil {
		return err
	}

	if report.Failure != nil {
		if err := c.saveFailure(report.Failure); err != nil {
			fmt.Fprintln(os.Stderr, "sevenseas: the failure was not saved:", err)
		}
	}
	if c.format == asJSON {
		err = report.WriteJSON(os.Stdout)
	} else {
		_, err = fmt.Print(report.Text(textWidth()))
	}
	if report.Verdict != check.Accepted && (err == nil || closedPipe(err)) {
		return finding
	}
	return err
}

// settle turns the arguments and flags into the check's settings.
func (c *checking) settle(cmd *cobra.Command, args []string) error {
	switch dash, given := cmd.ArgsLenAtDash(), cmd.Flags().Changed; {
	case len(args) == 0 || dash > 0 || dash < 0 && len(args) > 1:
		return usageError(cmd, errors.New("name one source file, or put -- before a command"))
	case c.Timeout <= 0 || given("duration") && c.Duration <= 0:
		return usageError(cmd, errors.New("--timeout and --duration must be more than 0"))
	case dash == 0:
		c.command = args
	default:
		c.source = args[0]
	}
	c.Seed = c.seed.value()

	if !cmd.Flags().Changed("input") {
		if c.Duration == 0 && c.Boards == 0 {
			c.Duration, c.Boards = defaultDuration, defaultBoards
		}
		return nil
	}
	return readInput([]string{c.input}, func(in input) (err error) {
		if c.Input, err = in.readAll(); err == nil && len(c.Input) == 0 {
			return fmt.Errorf("%s has no board to test", in.name)
		}
		return err
	})
}

func (c *checking) examine(ctx context.Context) (check.Report, error) {
	scratch, err := os.MkdirTemp("", "sevenseas-check")
	if err != nil {
		return check.Report{}, err
	}
	defer os.RemoveAll(scratch)
	defer progress.Show(func() string {
		if c.Failed.Load() {
			return "looking into a failure"
		}
		return fmt.Sprint(c.Tried.Load(), " boards tested")
	})()

	if c.command != nil {
		return c.Run(ctx, program.Command(c.command, scratch))
	}
	p, err := program.Build(ctx, c.source, scratch)
	if refused, ok := errors.AsType[*program.CompileError](err); ok {
		return check.Report{Verdict: check.CompileError, Seed: c.Seed, Compiler: refused.Output}, nil
	} else if err != nil {
		return check.Report{}, err
	}
	return c.Run(ctx, p)
}
