package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/class"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/progress"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// With neither --duration nor --boards, testing stops at the first of these.
// That leaves a few seconds of the twenty to look into a failure.
const (
	defaultDuration = 15 * time.Second
	defaultBoards   = 1_000_000
	defaultTimeout  = 5 * time.Second
	defaultMemory   = int(program.DefaultMemory / result.MiB)
)

type checkCommand struct {
	check.Settings
	progress check.Progress
	seed     seedFlag
	input    string
	output   string
	saveDir  string
	listAll  bool // of what is passed over in a class
	format   format
	memory   int // in MiB

	// One of these is what to check.
	source  string
	command []string
	class   []string // sources, folders and zips
}

func newCheck() *cobra.Command {
	c := checkCommand{Settings: check.Settings{Now: time.Now}, format: asText, memory: defaultMemory}
	cmd := &cobra.Command{
		Use:   "check {SOURCE... | FOLDER | ZIP | -- COMMAND [ARG...] | --input FILE --output FILE}",
		Short: "Find out why a solution is wrong, or mark a class",
		Long: `Check tests a solution on the sample, a suite built to catch faults, and fresh
boards. It names the known faults that the program has, shows each on a small
board, and saves a failure in the current folder.

SOURCE is ` + toolchain.Names() + `.
It is built with your own compiler. COMMAND is run as typed, with no shell. Either
way it runs with your rights: this is no sandbox.

With several sources, a folder or a zip, it marks a class: a row for each student's
program, and then the faults by how many have each. It takes an export from Moodle,
Canvas, Gradescope or GitHub Classroom as it comes, and saves nothing without --save.

With --output nothing is run: what a program printed for --input is judged and
diagnosed. The input that says most is that of 'sevenseas gen --probes'.

Exit status: 0 for AC; 1 for WA, PE, TLE, RE, OLE or CE; 2 for trouble that is
not the program's, such as a missing compiler; 130 if interrupted.`,
		Example: `  sevenseas check testdata/solution.cpp
  sevenseas check --format csv --save marks testdata/solution.cpp
  sevenseas check --duration 2s --format json -- sevenseas solve
  sevenseas check --input testdata/sample.in --output testdata/sample.out`,
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.Var(&c.seed, "seed", "test the same fresh boards again (default random)")
	positiveFlag(cmd, &c.Boards, "boards", "stop testing after this many boards")
	flags.DurationVar(&c.Duration, "duration", 0, "stop testing after this long (default 15s or a million boards, unless --boards or --input is given)")
	flags.DurationVar(&c.Timeout, "timeout", defaultTimeout, "the limit for one run of the program")
	positiveFlag(cmd, &c.memory, "memory", "stop a run that holds more than this many MiB")
	flags.StringVar(&c.input, "input", "", "test only the boards of `FILE`")
	flags.StringVar(&c.output, "output", "", "judge `FILE`, saved output for --input, and run nothing")
	choiceFlag(cmd, &c.format, "format", "how to report", asText, asJSON, asCSV, asGradescope, asJUnit)
	flags.StringVar(&c.saveDir, "save", "", "keep each submission's failure and report under `DIR`")
	flags.BoolVar(&c.listAll, "passed-over", false, "list each file and folder of a class that is not marked, and why")
	cobra.CheckErr(cmd.MarkFlagDirname("save"))
	return cmd
}

func (c *checkCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.settle(cmd, args); err != nil {
		return err
	}
	if !cmd.Flags().Changed("input") {
		return c.finish(cmd.Context())
	}
	return readInput([]string{c.input}, func(in input) error {
		boards, err := newSpool(in)
		if err != nil {
			return err
		}
		defer boards.Close()
		if c.Input = boards.boards(); boards.count == 0 {
			return fmt.Errorf("%s has no board to test", in.name)
		}
		if !cmd.Flags().Changed("output") {
			return c.finish(cmd.Context())
		}
		found, err := c.judgeOutput(cmd.Context(), boards)
		if err != nil {
			return err
		}
		return c.tell(found)
	})
}

// finish runs the check, and reports it.
func (c *checkCommand) finish(ctx context.Context) error {
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	if c.class != nil {
		return c.markClass(ctx)
	}
	found, err := c.examine(ctx)
	if ctx.Err() != nil {
		fmt.Fprintf(os.Stderr, "sevenseas: interrupted after %d boards, with no verdict\n", c.progress.Tried.Load())
		return interrupted
	} else if err != nil {
		return err
	}
	return c.tell(found)
}

// tell saves the failure, and prints the report.
func (c *checkCommand) tell(facts result.Facts) error {
	shell, err := c.saveFailure(facts)
	if err != nil {
		fmt.Fprintln(os.Stderr, "sevenseas: the failure was not saved:", err)
	}
	switch r := report.Of(facts, shell); c.format {
	case asJSON:
		err = r.JSON(os.Stdout)
	case asGradescope, asJUnit:
		err = rowWriters[c.format](os.Stdout, []report.Row{{Source: cmp.Or(c.source, strings.Join(c.command, " ")), Report: r}})
	default:
		_, err = fmt.Print(r.Text(textWidth()))
	}
	if facts.Verdict != judge.Accepted && (err == nil || closedPipe(err)) {
		return answeredNo
	}
	return err
}

// settle turns the arguments and flags into the check's settings.
func (c *checkCommand) settle(cmd *cobra.Command, args []string) error {
	dash, given := cmd.ArgsLenAtDash(), cmd.Flags().Changed
	asClass := given("save") || c.format == asCSV
	switch {
	case asClass && (dash >= 0 || given("output")), given("save") && c.saveDir == "":
		return usageError(cmd, errors.New("--save DIR and --format csv are for sources and folders"))
	case given("output") && (len(args) > 0 || !given("input") || slices.ContainsFunc([]string{"seed", "boards", "duration", "timeout", "memory"}, given)):
		return usageError(cmd, errors.New("--output runs nothing, so it takes only --input, which it needs, and --format"))
	case given("output") && (c.format == asGradescope || c.format == asJUnit):
		return usageError(cmd, errors.New("--output gives no score, so its formats are text and json"))
	case c.output == "-" && c.input == "-":
		return usageError(cmd, errors.New("--input and --output cannot both be standard input"))
	case given("output"):
		return nil
	case len(args) == 0 || dash > 0:
		return usageError(cmd, errors.New("name sources or a folder, or put -- before a command"))
	case c.Timeout <= 0 || given("duration") && c.Duration <= 0:
		return usageError(cmd, errors.New("--timeout and --duration must be more than 0"))
	case dash == 0:
		c.command = args
	case asClass || len(args) > 1 || class.Holds(args[0]):
		c.class = args
	default:
		c.source = args[0]
	}
	c.Seed, c.Brief = c.seed.value(), c.class != nil && c.saveDir == "" && (c.format == asText || c.format == asCSV)
	c.Score = c.class != nil || c.format != asText

	switch {
	case given("input") || c.Duration != 0 || c.Boards != 0:
	case c.class != nil:
		c.Duration, c.Boards = classDuration, classBoards
	default:
		c.Duration, c.Boards = defaultDuration, defaultBoards
	}
	return nil
}

func (c *checkCommand) memoryLimit() result.Size {
	return result.Size(min(c.memory, math.MaxInt32)) * result.MiB
}

func (c *checkCommand) examine(ctx context.Context) (result.Facts, error) {
	space, err := program.NewWorkspace(c.memoryLimit())
	if err != nil {
		return result.Facts{}, err
	}
	defer space.Close()
	defer progress.Show(func() string {
		if c.progress.Failed.Load() {
			return "looking into a failure"
		}
		return fmt.Sprint(c.progress.Tried.Load(), " boards tested")
	})()

	if c.command != nil {
		return check.Run(ctx, space.Command(c.command...), c.Settings, &c.progress)
	}
	return check.Source(ctx, space, []string{c.source}, c.Settings, &c.progress)
}
