package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas/internal/core/gradebook"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/host/mark"
	"github.com/sevenseas/sevenseas/internal/host/progress"
	"github.com/sevenseas/sevenseas/internal/host/roster"
)

// A class gets the suite and some fresh boards, few enough that slow programs finish them too.
var markEffort = effort{boards: 6000, duration: time.Minute, forMarks: true}

var rowWriters = map[format]func(report.Class, io.Writer) error{
	asText: report.Class.WriteText, asJSON: report.Class.WriteJSON,
	asCSV: report.Class.WriteCSV, asJUnit: report.Class.WriteJUnit,
}

type markCommand struct {
	testFlags
	job     mark.Job
	format  format
	listAll bool // of what is passed over
}

func newMark() *cobra.Command {
	m := markCommand{format: asText}
	cmd := &cobra.Command{
		Use:   "mark {EXPORT | FOLDER | ZIP | FILE}...",
		Short: "Mark a class",
		Long: `Mark checks every student's program, and prints a row for each.

An export from Moodle, Canvas, Gradescope, Blackboard or Brightspace is known by
its names. Otherwise each entry of a folder or a zip is one student, and so is
each file that you name. Name a class's sections one by one.

Each program, and its build, is confined: it can use only its own files and the
system's, and has no network. The same work gets the same marks every time.

With --save it writes marks.csv, a folder for each student, and feedback.zip to
upload. With --gradebook it also writes gradebook.csv, which has a grade for each
empty cell of the sheet. These describe only the students named in this run.
Unchanged work is not run again, and a file that would change is set aside.

Exit status: 0 if all are accepted; 1 if not; 2 if trouble that is no student's
left a row with no verdict; 130 if interrupted.`,
		Example: `  sevenseas mark testdata/solution.cpp testdata/unlisted.cpp
  sevenseas mark --format csv --save marks testdata/solution.cpp`,
		RunE: m.run,
	}
	m.addTo(cmd, markEffort)
	choiceFlag(cmd, &m.format, "format", "how to write the rows", asText, asJSON, asCSV, asJUnit)
	choiceFlag(cmd, &m.job.From, "from", "how to read the class, if its names leave doubt", roster.Platforms()...)
	flags := cmd.Flags()
	flags.StringVar(&m.job.Starter, "starter", "", "mark no program that `DIR` holds unchanged")
	flags.StringVar(&m.job.Save, "save", "", "write the marks and the reports in `DIR`")
	flags.StringVar(&m.job.Sheet, "gradebook", "", "fill the empty cells of `FILE`, a sheet from Moodle or Canvas")
	sheet := &m.job.SheetOptions
	flags.StringVar(&sheet.Column, "column", "", "fill the sheet's column `NAME` (default Moodle's Grade)")
	flags.StringVar(&sheet.Locked, "locked", "", "a Moodle sheet's `WORD` for a grade that cannot be changed (default No)")
	flags.BoolVar(&sheet.Replace, "replace-grades", false, "also fill a cell whose grade differs from what the work earns")
	flags.BoolVar(&m.listAll, "passed-over", false, "list each file and folder that is not marked, and why")
	cobra.CheckErr(cmd.MarkFlagDirname("save"))
	cobra.CheckErr(cmd.MarkFlagDirname("starter"))
	return cmd
}

func (m *markCommand) run(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return usageError(cmd, errors.New("name an export, folders or files"))
	}
	given := cmd.Flags().Changed
	switch {
	case given("save") && m.job.Save == "", given("gradebook") && m.job.Sheet == "":
		return usageError(cmd, errors.New("--save and --gradebook each need a name"))
	case given("gradebook") && !given("save"):
		return usageError(cmd, errors.New("--gradebook needs --save"))
	case m.job.SheetOptions != gradebook.Options{} && !given("gradebook"):
		return usageError(cmd, errors.New("--column, --locked and --replace-grades need --gradebook"))
	}
	if err := m.confine(append([]string{m.job.Save, m.job.Sheet}, paths...)...); err != nil {
		return fmt.Errorf("%w. %s", err, howToConfine)
	}
	m.Score = true
	m.Brief = m.job.Save == "" && (m.format == asText || m.format == asCSV)
	return m.with(cmd, markEffort, func() error {
		m.job.Marker, m.job.Paths, m.job.Repeat = m.marker(), paths, m.repeat
		ctx, stop := untilInterrupted(cmd.Context())
		defer stop()
		var done mark.Progress
		hide := progress.Show(func() string { return fmt.Sprintf("%d of %d marked", done.Marked.Load(), done.Students.Load()) })
		class, err := m.job.Run(ctx, &done)
		hide()
		return m.tell(class, err)
	})
}

// tell prints what came of the marking, and returns what decides the exit status.
func (m *markCommand) tell(class report.Class, err error) error {
	if class.Rows != nil {
		if err := m.print(class); err != nil && !closedPipe(err) {
			return err
		}
	}
	switch {
	case errors.Is(err, context.Canceled):
		fmt.Fprintf(os.Stderr, "sevenseas: interrupted, with %d marked\n", len(class.Counted))
		for _, name := range class.Left {
			fmt.Fprintf(os.Stderr, "not marked: %q\n", name)
		}
		if m.job.Save != "" {
			fmt.Fprintf(os.Stderr, "No marks were written in %s. Run the same command to carry on.\n", printable(m.job.Save))
		}
		return interrupted
	case err != nil, class.Trouble != nil:
		return cmp.Or(err, class.Trouble)
	case slices.ContainsFunc(class.Counted, func(row report.Row) bool { return row.Verdict != judge.Accepted }):
		return answeredNo
	}
	return nil
}

// print writes the rows, and then the summary where it spoils no file that a program will read.
func (m *markCommand) print(class report.Class) error {
	if err := rowWriters[m.format](class, os.Stdout); err != nil {
		return err
	}
	if m.format != asText {
		fmt.Fprint(os.Stderr, class.Summary(m.listAll))
		return nil
	}
	_, err := fmt.Print("\n", class.Summary(m.listAll))
	return err
}
