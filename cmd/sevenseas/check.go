package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/score"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/mark"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/progress"
	"github.com/sevenseas/sevenseas/internal/host/roster"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

var checkEffort = effort{boards: 1_000_000, duration: 15 * time.Second}

type checkCommand struct {
	testFlags
	progress check.Progress
	output   string
	findLine bool
	format   format
}

// A checked is one program's result.
type checked struct {
	result.Facts
	author report.Author
	repeat []string // These arguments make check run the same program. Saved output has none.
}

func newCheck() *cobra.Command {
	c := checkCommand{format: asText}
	languages, _ := toolchain.Listed()
	cmd := &cobra.Command{
		Use:   "check {SOURCE... | FOLDER | ZIP | -- COMMAND [ARG...] | --input FILE --output FILE}",
		Short: "Find out why a solution is wrong",
		Long: `Check tests one program on the sample, a suite built to catch faults, and fresh
boards. It names the known faults that the program has, shows each on a small
board, and saves a failure in the current folder. For a class, use 'sevenseas mark'.

SOURCE is ` + languages + `.
Name a program's source, its several sources, or its folder or zip. It is built
with your own compiler, and is confined to its own files where the system allows.
COMMAND is run as typed, with no shell, and with all your rights.

With --output nothing is run: what a program printed for --input is judged and
diagnosed. The input that says most is that of 'sevenseas gen --probes'.

Exit status: 0 for AC; 1 for WA, PE, TLE, RE, OLE or CE; 2 for trouble that is
not the program's, such as a missing compiler; 130 if interrupted.`,
		Example: `  sevenseas check testdata/solution.cpp
  sevenseas check --find-line testdata/solution.cpp
  sevenseas check --duration 2s --format json -- sevenseas solve
  sevenseas check --input testdata/sample.in --output testdata/sample.out`,
		RunE: c.run,
	}
	c.addTo(cmd, checkEffort)
	cmd.Flags().StringVar(&c.output, "output", "", "judge `FILE`, saved output for --input, and run nothing")
	cmd.Flags().BoolVar(&c.findLine, "find-line", false,
		"try small edits on a copy of the source until one makes it right, for --duration or a minute")
	choiceFlag(cmd, &c.format, "format", "how to report", asText, asJSON, asGradescope, asJUnit)
	return cmd
}

func (c *checkCommand) run(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("output") {
		return c.checkOutput(cmd, args)
	}
	if len(args) == 0 || cmd.ArgsLenAtDash() > 0 {
		return usageError(cmd, errors.New("name a program's sources or its folder, or put -- before a command"))
	}
	examine := c.checkSources
	if cmd.ArgsLenAtDash() == 0 {
		examine = c.checkCommand
	}
	if c.findLine && cmd.ArgsLenAtDash() == 0 {
		return usageError(cmd, errors.New("--find-line needs a source to edit, and a command has none"))
	}
	if c.findLine {
		c.FindLine = cmp.Or(c.Duration, time.Minute)
	}
	c.Score = c.format != asText
	usual := checkEffort
	if c.Score {
		usual = markEffort
	}
	return c.with(cmd, usual, func() error {
		ctx, stop := untilInterrupted(cmd.Context())
		defer stop()
		hide := progress.Show(c.status)
		all, err := examine(ctx, args)
		hide()
		if ctx.Err() != nil && len(all) == 1 && all[0].Search != nil { // Only the search for a line was cut short.
			_ = c.tell(all) // The interrupt decides the exit status.
			return interrupted
		}
		if ctx.Err() != nil {
			fmt.Fprintf(os.Stderr, "sevenseas: interrupted after %d boards, with no verdict\n", c.progress.Tried.Load())
			return interrupted
		}
		if err != nil { // An autograder needs results even so.
			all = []checked{{Facts: result.Facts{Verdict: judge.NoVerdict, Trouble: err}}}
		}
		return c.tell(all)
	})
}

func (c *checkCommand) status() string {
	if edits := c.progress.Edits.Load(); edits > 0 {
		return fmt.Sprint(edits, " edits tried")
	}
	if c.progress.Failed.Load() {
		return "looking into a failure"
	}
	return fmt.Sprint(c.progress.Tried.Load(), " boards tested")
}

// forAutograder reports whether a machine reads the report, and so cannot be asked which program is meant.
func (c *checkCommand) forAutograder() bool { return c.format == asGradescope || c.format == asJUnit }

func (c *checkCommand) checkCommand(ctx context.Context, command []string) ([]checked, error) {
	space, err := program.NewWorkspace(c.limits())
	if err != nil {
		return nil, err
	}
	defer space.Close()
	facts, err := check.Run(ctx, space.Typed(command...), c.Settings, &c.progress)
	author := report.Author{Source: strings.Join(command, " ")}
	return []checked{{facts, author, append([]string{"--"}, command...)}}, err
}

// checkSources checks the one program in the paths or, for an autograder, each of them.
func (c *checkCommand) checkSources(ctx context.Context, paths []string) (all []checked, err error) {
	work, err := roster.ReadOne(ctx, paths)
	if errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("%w; name sources or a folder, or put -- before a command", err)
	}
	if err != nil {
		return nil, err
	}
	defer work.Close()
	students, _ := mark.Submissions(work, nil)
	found := students[0]
	if !c.forAutograder() {
		one, err := theOneMeant(found)
		if err != nil {
			return nil, err
		}
		found = []*mark.Submission{one}
	}
	if err := c.chooseGuard(); err != nil {
		return nil, err
	}
	for _, s := range found {
		s.Besides.Programs = 1 // Only an autograder's report speaks of the others, in its own way.
	}
	marker := c.marker()
	for _, r := range marker.Student(ctx, found, &c.progress) {
		all = append(all, checked{r.Facts, r.Author(), r.Repeat})
	}
	return all, nil
}

// chooseGuard confines the program if it can. If not, a user's own program may go unguarded,
// but one in an autograder must not be able to write its own results.
func (c *checkCommand) chooseGuard() error {
	err := c.confine()
	switch {
	case err == nil:
	case !c.forAutograder():
		fmt.Fprintf(os.Stderr, "sevenseas: your program runs with all your rights, since %v\n", err)
	case os.Geteuid() == 0:
		c.guard.Kind = program.Unprivileged
	default:
		return fmt.Errorf("%w. %s, or run this as root, which runs them as another user", err, howToConfine)
	}
	return nil
}

// theOneMeant returns the only program, or the one that was named first and uses all else that was named.
func theOneMeant(found []*mark.Submission) (*mark.Submission, error) {
	named := found[0].Entries
	var list strings.Builder
	for _, s := range found {
		isUnused := func(e roster.Entry) bool { return !slices.Contains(s.Repeat, e.Path) }
		isNamedFirst := s.Path == named[0].Path && !slices.ContainsFunc(named, isUnused)
		if isNamedFirst && s.Program.Sources == nil && !named[0].IsDir() && s.Obstacle == nil {
			if s.Besides.Misnamed != "" {
				return nil, fmt.Errorf("%q is saved as a text file; rename it, without the .txt", s.Path)
			}
			_, suffixes := toolchain.Listed()
			return nil, fmt.Errorf("%q is not a %s source; to run a program as it is, put -- before its command",
				s.Path, suffixes)
		}
		if isNamedFirst || len(found) == 1 {
			return s, nil
		}
		fmt.Fprint(&list, "\n  ", printable(commandLine(append([]string{ownName(), "check"}, s.Repeat...))))
	}
	return nil, fmt.Errorf("there are %d programs here. Name one, as below, or use 'sevenseas mark' for a class:%s",
		len(found), &list)
}

// tell saves each failure, and prints the report on the program that counts.
func (c *checkCommand) tell(all []checked) (err error) {
	var rows []report.Row
	for _, one := range all {
		shell, err := c.saveFailure(one)
		if err != nil {
			fmt.Fprintln(os.Stderr, "sevenseas: the failure was not saved:", err)
		}
		shell.OffersSearch = one.author.Own != "" && !c.forAutograder()
		rows = append(rows, report.Row{Author: one.author, Report: report.Of(one.Facts, shell)})
	}
	best := all[score.Best(all)]
	switch {
	case c.format == asGradescope:
		err = report.Gradescope(os.Stdout, report.Best(rows))
	case c.format == asJUnit:
		err = report.JUnit(os.Stdout, report.Best(rows))
	case best.Trouble != nil:
	case c.format == asJSON:
		err = rows[0].JSON(os.Stdout)
	default:
		_, err = fmt.Print(rows[0].Text(textWidth()))
	}
	switch {
	case err != nil && !closedPipe(err), best.Verdict == judge.Accepted:
		return err
	case best.Trouble != nil:
		return best.Trouble
	}
	return answeredNo
}
