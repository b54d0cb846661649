package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/ledger"
	"github.com/sevenseas/sevenseas/internal/host/mark"
	"github.com/sevenseas/sevenseas/internal/host/progress"
	"github.com/sevenseas/sevenseas/internal/host/roster"
)

// A class gets the suite and some fresh boards, few enough that slow programs finish them too.
var markEffort = effort{boards: 6000, duration: time.Minute, forMarks: true}

var rowWriters = map[format]func(io.Writer, []report.Row) error{
	asText: report.ClassText, asJSON: report.ClassJSON, asCSV: report.ClassCSV, asJUnit: report.JUnit,
}

type markCommand struct {
	testFlags
	format  format
	from    string
	starter string
	saveDir string
	listAll bool // of what is passed over

	gradebook, column string
	ledger            *ledger.Ledger // This is nil unless the marks are saved.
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
upload. With --gradebook it also writes gradebook.csv. Marking again into the same
folder marks only new or changed work.

Exit status: 0 if all are accepted; 1 if not; 2 if trouble that is no student's
left a row with no verdict; 130 if interrupted.`,
		Example: `  sevenseas mark testdata/solution.cpp testdata/unlisted.cpp
  sevenseas mark --format csv --save marks testdata/solution.cpp`,
		RunE: m.run,
	}
	m.addTo(cmd, markEffort)
	choiceFlag(cmd, &m.format, "format", "how to write the rows", asText, asJSON, asCSV, asJUnit)
	choiceFlag(cmd, &m.from, "from", "how to read the class, if its names leave doubt", roster.Platforms()...)
	flags := cmd.Flags()
	flags.StringVar(&m.starter, "starter", "", "mark no program that `DIR` holds unchanged")
	flags.StringVar(&m.saveDir, "save", "", "keep the marks and the reports in `DIR`, or add to those there")
	flags.StringVar(&m.gradebook, "gradebook", "", "fill in `FILE`, a sheet from Moodle or Canvas")
	flags.StringVar(&m.column, "column", "", "fill the gradebook's column `NAME` (default Moodle's Grade)")
	flags.BoolVar(&m.listAll, "passed-over", false, "list each file and folder that is not marked, and why")
	cobra.CheckErr(cmd.MarkFlagDirname("save"))
	cobra.CheckErr(cmd.MarkFlagDirname("starter"))
	return cmd
}

func (m *markCommand) run(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return usageError(cmd, errors.New("name an export, folders or files"))
	}
	if err := m.openLedger(cmd); err != nil {
		return err
	}
	if err := m.confine(append([]string{m.saveDir}, paths...)...); err != nil {
		return fmt.Errorf("%w. %s", err, howToConfine)
	}
	m.Score = true
	m.Brief = m.saveDir == "" && (m.format == asText || m.format == asCSV)
	return m.with(cmd, markEffort, func() error {
		ctx, stop := untilInterrupted(cmd.Context())
		defer stop()
		err := m.markClass(ctx, paths)
		if errors.Is(err, context.Canceled) {
			fmt.Fprintln(os.Stderr, "sevenseas: interrupted, with none marked")
			return interrupted
		}
		return err
	})
}

func (m *markCommand) markClass(ctx context.Context, paths []string) error {
	var starter *roster.Student
	if m.starter != "" {
		given, err := roster.ReadOne(ctx, []string{m.starter})
		if err != nil {
			return fmt.Errorf("cannot read --starter: %w", err)
		}
		defer given.Close()
		starter = given.Students[0]
		if starter.Files == nil {
			return cmp.Or(starter.Trouble, fmt.Errorf("--starter %q has no file that can be read", m.starter))
		}
	}
	class, err := roster.Read(ctx, paths, roster.Options{From: m.from, Results: m.saveDir, Starter: m.starter})
	if err != nil {
		return err
	}
	defer class.Close()
	if m.ledger != nil {
		if err := m.beginLedger(starter); err != nil {
			return err
		}
	}
	all, passedOver := mark.Submissions(class, starter)
	marks := m.markAll(ctx, mark.ByStudent(all))

	summary := report.Class{
		Platforms: class.Platforms, Students: len(class.Students), PassedOver: passedOver, Kept: marks.kept,
	}
	var unmarked strings.Builder
	for i, rows := range marks.rows {
		if rows == nil {
			fmt.Fprintf(&unmarked, "not marked: %q\n", class.Students[i].Name)
			continue
		}
		summary.Rows = append(summary.Rows, rows...)
		summary.Counted = append(summary.Counted, report.Best(rows))
	}
	if m.ledger != nil {
		summary.Gradebook, err = m.ledger.Publish()
		summary.SetAside, marks.unsaved = m.ledger.SetAside, errors.Join(marks.unsaved, err)
	}
	err = m.print(summary)
	switch {
	case err != nil && !closedPipe(err):
		return err
	case marks.unsaved != nil:
		return fmt.Errorf("not everything was saved: %w", marks.unsaved)
	case unmarked.Len() > 0:
		fmt.Fprintf(os.Stderr, "sevenseas: interrupted, with %d of %d marked\n%s",
			len(summary.Counted), len(class.Students), &unmarked)
		return interrupted
	case marks.trouble != nil:
		return marks.trouble
	case slices.ContainsFunc(summary.Counted, func(row report.Row) bool { return row.Verdict != judge.Accepted }):
		return answeredNo
	}
	return nil
}

// marks are what came of marking a class.
type marks struct {
	rows             [][]report.Row // A student's are nil if marking was interrupted first.
	kept             int            // This many students' rows are from an earlier marking.
	unsaved, trouble error
}

// markAll marks each student whose work is not in the ledger already.
func (m *markCommand) markAll(ctx context.Context, students [][]*mark.Submission) marks {
	got := marks{rows: make([][]report.Row, len(students))}
	var records []*ledger.Record
	if m.ledger != nil {
		var works []ledger.Work
		for _, programs := range students {
			works = append(works, workOf(programs[0].Student))
		}
		records = m.ledger.Match(works)
		for i, record := range records {
			if m.ledger.IsCurrent(record, works[i]) {
				got.rows[i], students[i] = record.Rows, nil
				got.kept++
			}
		}
	}

	var marked atomic.Int64
	defer progress.Show(func() string { return fmt.Sprintf("%d of %d marked", marked.Load(), len(students)) })()
	checker := func(s *mark.Submission) (result.Facts, error) {
		return s.Check(ctx, m.Settings, m.limits(), new(check.Progress))
	}
	mark.All(ctx, students, runtime.GOMAXPROCS(0), checker, func(i int, facts []result.Facts) {
		marked.Add(1)
		for j, s := range students[i] {
			got.rows[i] = append(got.rows[i], report.NewRow(s.Author(), report.Of(facts[j], report.Shell{})))
			if facts[j].Trouble != nil && got.trouble == nil {
				got.trouble = fmt.Errorf("%q could not be marked: %w", s.Path, facts[j].Trouble)
			}
		}
		if m.ledger != nil && facts != nil {
			got.unsaved = errors.Join(got.unsaved, m.handBack(records[i], students[i], facts, got.rows[i]))
		}
	})
	return got
}

// print writes the rows, and then the summary where it spoils no file that a program will read.
func (m *markCommand) print(class report.Class) error {
	if err := rowWriters[m.format](os.Stdout, class.Rows); err != nil {
		return err
	}
	if m.format != asText {
		fmt.Fprint(os.Stderr, class.Summary(m.listAll))
		return nil
	}
	_, err := fmt.Print("\n", class.Summary(m.listAll))
	return err
}
