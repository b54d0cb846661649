package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/host/class"
	"github.com/sevenseas/sevenseas/internal/host/progress"
	"github.com/sevenseas/sevenseas/internal/host/save"
)

// A class gets the suite and some fresh boards, few enough that slow programs finish them too.
const (
	classBoards   = 6000
	classDuration = 30 * time.Second
)

var rowWriters = map[format]func(io.Writer, []report.Row) error{
	asText: report.ClassText, asJSON: report.ClassJSON, asCSV: report.ClassCSV, asGradescope: report.Gradescope, asJUnit: report.JUnit,
}

// markClass marks every submission, and prints the rows that are done even if it is interrupted.
func (c *checkCommand) markClass(ctx context.Context) error {
	found, err := class.Find(ctx, c.class, class.Options{SaveDir: c.saveDir, OneStudent: c.format == asGradescope})
	switch {
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "sevenseas: interrupted, with none marked")
		return interrupted
	case errors.Is(err, os.ErrNotExist):
		return fmt.Errorf("%w; name sources or folders, or put -- before a command", err)
	case err != nil:
		return err
	}
	defer found.Close()
	all := found.Submissions
	if c.format == asGradescope && slices.ContainsFunc(all, func(s *class.Submission) bool { return s.Student != all[0].Student }) {
		return errors.New("--format gradescope is for one student's work, so name one source or that student's folder")
	}
	if err := c.checkRoomToSave(all); err != nil {
		return err
	}

	var (
		reports          = map[*class.Submission]report.Report{}
		marked           atomic.Int64
		unsaved, trouble error
	)
	stop := progress.Show(func() string { return fmt.Sprintf("%d of %d marked", marked.Load(), len(all)) })
	for row := range class.Mark(ctx, all, class.NewChecker(c.Settings, c.memoryLimit()), runtime.GOMAXPROCS(0)) {
		files, err := c.handBack(row)
		reports[row.Submission], unsaved = report.Of(row.Facts, report.Shell{Files: files}), errors.Join(unsaved, err)
		if row.Trouble != nil && trouble == nil {
			trouble = fmt.Errorf("%q could not be marked: %w", row.Path, row.Trouble)
		}
		marked.Add(1)
	}
	stop()

	var (
		rows     []report.Row
		unmarked strings.Builder
	)
	for _, s := range all {
		if r, ok := reports[s]; ok {
			rows = append(rows, report.Row{Source: s.Path, Student: s.Student, Report: r})
		} else {
			fmt.Fprintf(&unmarked, "not marked: %q\n", s.Path)
		}
	}
	err = rowWriters[c.format](os.Stdout, rows)
	summary := os.Stderr // where it does not spoil a file for a program to read
	if c.format == asText {
		summary = os.Stdout
	}
	if err == nil {
		fmt.Fprint(summary, report.PassedOverText(found.PassedOver, c.listAll))
	}
	switch {
	case err != nil && !closedPipe(err):
		return err
	case len(rows) < len(all):
		fmt.Fprintf(os.Stderr, "sevenseas: interrupted, with %d of %d marked\n%s", len(rows), len(all), &unmarked)
		return interrupted
	case unsaved != nil:
		return fmt.Errorf("not everything was saved: %w", unsaved)
	case trouble == nil && slices.ContainsFunc(rows, func(row report.Row) bool { return row.Verdict != judge.Accepted }):
		return answeredNo
	}
	return trouble
}

// checkRoomToSave refuses now what would otherwise fail after minutes of marking.
func (c *checkCommand) checkRoomToSave(all []*class.Submission) error {
	if c.saveDir == "" {
		return nil
	}
	for _, s := range all {
		dir := filepath.Join(c.saveDir, s.Name)
		if _, err := os.Lstat(dir); !errors.Is(err, os.ErrNotExist) {
			return cmp.Or(err, fmt.Errorf("%q exists, and --save overwrites nothing; name another folder", dir))
		}
	}
	return nil
}

// handBack writes a student's folder, whose report names its files as the student will see them.
// It returns those files as the teacher sees them.
func (c *checkCommand) handBack(row class.Row) (ours report.Files, err error) {
	if c.saveDir == "" || row.Verdict == judge.NoVerdict {
		return ours, nil
	}
	var (
		dir    = filepath.Join(c.saveDir, row.Name)
		theirs report.Files
		files  []save.File
	)
	if row.Failure != nil {
		ours = c.filesAt(filepath.Join(dir, class.FailureStem), ownName(), row.Repeat...)
		theirs = c.filesAt(class.FailureStem, "sevenseas", row.Own)
		files = failureFiles(row.Failure, ours)
	}
	text := report.Of(row.Facts, report.Shell{Files: theirs}).Text(report.FileWidth)
	if err := save.All(append(files, save.File{Path: filepath.Join(dir, class.ReportFile), Text: text})...); err != nil {
		return report.Files{}, err
	}
	return ours, nil
}
