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
	flags.StringVar(&m.saveDir, "save", "", "keep each student's report and failure under `DIR`")
	flags.BoolVar(&m.listAll, "passed-over", false, "list each file and folder that is not marked, and why")
	cobra.CheckErr(cmd.MarkFlagDirname("save"))
	cobra.CheckErr(cmd.MarkFlagDirname("starter"))
	return cmd
}

func (m *markCommand) run(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return usageError(cmd, errors.New("name an export, folders or files"))
	}
	if cmd.Flags().Changed("save") && m.saveDir == "" {
		return usageError(cmd, errors.New("--save needs a folder's name"))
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
	all, passedOver := mark.Submissions(class, starter)
	folders, err := m.foldersFor(all, paths)
	if err != nil {
		return err
	}

	var (
		reports          = map[*mark.Submission]report.Report{}
		marked           atomic.Int64
		unsaved, trouble error
	)
	hide := progress.Show(func() string { return fmt.Sprintf("%d of %d marked", marked.Load(), len(all)) })
	checker := func(s *mark.Submission) (result.Facts, error) {
		return s.Check(ctx, m.Settings, m.limits(), new(check.Progress))
	}
	mark.All(ctx, all, runtime.GOMAXPROCS(0), checker, func(s *mark.Submission, facts result.Facts) {
		files, err := m.handBack(folders[s], s, facts)
		unsaved = errors.Join(unsaved, err)
		reports[s] = report.Of(facts, report.Shell{Files: files})
		if facts.Trouble != nil && trouble == nil {
			trouble = fmt.Errorf("%q could not be marked: %w", s.Path, facts.Trouble)
		}
		marked.Add(1)
	})
	hide()

	var (
		rows     []report.Row
		unmarked strings.Builder
	)
	for _, s := range all {
		if r, ok := reports[s]; ok {
			rows = append(rows, report.Row{Source: s.Path, Student: s.Name, Report: r})
		} else {
			fmt.Fprintf(&unmarked, "not marked: %q\n", s.Path)
		}
	}
	err = m.print(report.Class{
		Platforms: class.Platforms, Students: len(class.Students), Rows: rows, PassedOver: passedOver,
	})
	switch {
	case err != nil && !closedPipe(err):
		return err
	case len(rows) < len(all):
		fmt.Fprintf(os.Stderr, "sevenseas: interrupted, with %d of %d marked\n%s", len(rows), len(all), &unmarked)
		return interrupted
	case unsaved != nil:
		return fmt.Errorf("not everything was saved: %w", unsaved)
	case trouble != nil:
		return trouble
	case slices.ContainsFunc(rows, func(row report.Row) bool { return row.Verdict != judge.Accepted }):
		return answeredNo
	}
	return nil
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
