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

// markClass marks every submission, and prints the rows that are done even if it is interrupted.
func (c *checkCommand) markClass(ctx context.Context) error {
	all, err := class.Find(c.class, c.saveDir)
	if errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("%w; name sources or folders, or put -- before a command", err)
	}
	if err := cmp.Or(err, c.checkRoomToSave(all)); err != nil {
		return err
	}

	var (
		rows    []class.Row
		marked  atomic.Int64
		unsaved error
	)
	stop := progress.Show(func() string { return fmt.Sprintf("%d of %d marked", marked.Load(), len(all)) })
	for row := range class.Mark(ctx, all, class.NewChecker(c.Settings, c.memoryLimit()), runtime.GOMAXPROCS(0)) {
		rows, unsaved = append(rows, row), errors.Join(unsaved, c.saveRow(row))
		marked.Add(1)
	}
	stop()
	slices.SortFunc(rows, func(a, b class.Row) int { return slices.Index(all, a.Submission) - slices.Index(all, b.Submission) })

	write := map[format]func(io.Writer, []class.Row) error{asText: report.ClassText, asJSON: report.ClassJSON, asCSV: report.ClassCSV}[c.format]
	if err := write(os.Stdout, rows); err != nil && !closedPipe(err) {
		return err
	}
	troubled := slices.IndexFunc(rows, func(row class.Row) bool { return row.Trouble != nil })
	switch {
	case len(rows) < len(all):
		fmt.Fprintf(os.Stderr, "sevenseas: interrupted, with %d of %d marked\n", len(rows), len(all))
		for _, s := range all {
			if !slices.ContainsFunc(rows, func(row class.Row) bool { return row.Submission == s }) {
				fmt.Fprintf(os.Stderr, "not marked: %q\n", s.Path)
			}
		}
		return interrupted
	case unsaved != nil:
		return fmt.Errorf("not everything was saved: %w", unsaved)
	case troubled >= 0:
		return fmt.Errorf("%q could not be marked: %w", rows[troubled].Path, rows[troubled].Trouble)
	case slices.ContainsFunc(rows, func(row class.Row) bool { return row.Verdict != judge.Accepted }):
		return finding
	}
	return nil
}

// checkRoomToSave refuses now what would otherwise fail after minutes of marking.
func (c *checkCommand) checkRoomToSave(all []class.Submission) error {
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

// saveRow writes a folder to hand back, whose report names its files as the student will see them.
func (c *checkCommand) saveRow(row class.Row) error {
	if c.saveDir == "" || row.Verdict == "" {
		return nil
	}
	const width = 80
	path := func(name string) string { return filepath.Join(c.saveDir, row.Name, name) }
	f := row.Failure
	if f == nil {
		return save.All(save.File{Path: path(class.ReportFile), Text: report.Text(row.Report, width)})
	}
	handedBack := *f
	handedBack.InputFile, handedBack.OutputFile = class.InputFile, class.OutputFile
	handedBack.Repeat = c.repeat("sevenseas", handedBack.InputFile, "./"+filepath.Base(row.Path))
	row.Failure = &handedBack
	in, out := save.File{Path: path(handedBack.InputFile), Text: judge.Input(f.Boards)}, save.File{Path: path(handedBack.OutputFile), Text: f.Expected}
	err := save.All(in, out, save.File{Path: path(class.ReportFile), Text: report.Text(row.Report, width)})
	if err == nil {
		f.InputFile, f.OutputFile, f.Repeat = in.Path, out.Path, c.repeat(ownName(), in.Path, row.Path)
	}
	return err
}
