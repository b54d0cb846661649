package mark

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/sevenseas/sevenseas/internal/core/gradebook"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/score"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/roster"
	"github.com/sevenseas/sevenseas/internal/host/save"
)

// A Job is all that the marking of a class depends on.
type Job struct {
	Marker
	Paths []string
	From  string // This is as in [roster.Options].

	// These are paths, and each may be empty. A sheet needs a folder to save in.
	Starter, Save, Sheet string
	SheetOptions         gradebook.Options

	// Repeat returns the command that checks a program on an input.
	Repeat func(input string, program []string) string
}

// Progress is how far a marking has come. Other goroutines may read it.
type Progress struct{ Marked, Students atomic.Int64 }

// Run marks the class on all cores, and saves the marks. If ctx is cancelled, it saves nothing.
// With an error, it still returns the rows of those who have been marked.
func (j Job) Run(ctx context.Context, progress *Progress) (_ report.Class, err error) {
	var folder *save.Folder
	if j.Save != "" {
		folder, err = save.Hold(j.Save)
		if err != nil {
			return report.Class{}, err
		}
		defer folder.Close()
		j.cache, err = newCache(filepath.Join(j.Save, ".sevenseas"), &j.Marker)
		if err != nil {
			return report.Class{}, err
		}
	}
	class, students, passedOver, err := j.read(ctx)
	if err != nil {
		return report.Class{}, err
	}
	defer class.Close()
	sheet, err := j.readSheet(class)
	if err != nil {
		return report.Class{}, err
	}

	results := j.markAll(ctx, students, progress)
	marked := report.Class{Platforms: class.Platforms, Groups: j.Settings.Groups(), PassedOver: passedOver}
	err = ctx.Err()
	isSaved := folder != nil && err == nil
	for i, theirs := range results {
		if theirs == nil {
			marked.Left = append(marked.Left, class.Students[i].Name)
		} else {
			j.add(&marked, theirs, isSaved)
		}
	}
	if isSaved {
		marked.Saved, err = saveClass(folder, sheet, results, marked)
	}
	return marked, err
}

// read returns the class, which the caller must close, and each student's submissions.
func (j Job) read(ctx context.Context) (*roster.Class, [][]*Submission, []result.PassedOver, error) {
	var starter *roster.Student
	if j.Starter != "" {
		given, err := roster.ReadOne(ctx, []string{j.Starter})
		if err != nil {
			return nil, nil, nil, fmt.Errorf("cannot read --starter: %w", err)
		}
		defer given.Close()
		starter = given.Students[0]
		if starter.Files == nil {
			return nil, nil, nil, cmp.Or(starter.Trouble, fmt.Errorf("--starter %q has no file that can be read", j.Starter))
		}
	}
	options := roster.Options{From: j.From}
	// Each is nil if its flag was not given.
	options.Results, _ = os.Stat(j.Save)
	options.Starter, _ = os.Stat(j.Starter)
	class, err := roster.Read(ctx, j.Paths, options)
	if err != nil {
		return nil, nil, nil, err
	}
	students, passedOver := Submissions(class, starter)
	return class, students, passedOver, nil
}

// readSheet returns nil if there is none. It refuses now what would otherwise fail after minutes of marking.
func (j Job) readSheet(class *roster.Class) (*gradebook.Sheet, error) {
	if j.Sheet == "" {
		return nil, nil
	}
	saved, err := os.ReadFile(j.Sheet)
	if err != nil {
		return nil, err
	}
	var export []result.Listing
	for _, s := range class.Students {
		export = append(export, s.Listing)
	}
	sheet, err := gradebook.Read(saved, j.SheetOptions, export)
	if err != nil {
		return nil, fmt.Errorf("cannot use the sheet %q: %w", j.Sheet, err)
	}
	return sheet, nil
}

// markAll returns each student's results, which are nil if ctx was cancelled before they were complete.
func (j Job) markAll(ctx context.Context, students [][]*Submission, progress *Progress) [][]Result {
	progress.Students.Store(int64(len(students)))
	results := make([][]Result, len(students))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(students) && ctx.Err() == nil; i++ {
		group.Go(func() error {
			if theirs := j.Student(ctx, students[i], new(check.Progress)); ctx.Err() == nil {
				results[i] = theirs
				progress.Marked.Add(1)
			}
			return nil
		})
	}
	_ = group.Wait() // No goroutine returns an error.
	return results
}

// add gives the class one student's rows. If the marks are saved, the row that counts names its failure's files.
func (j Job) add(class *report.Class, results []Result, isSaved bool) {
	var rows []report.Row
	for _, r := range results {
		rows = append(rows, r.Row(report.Shell{}))
		if r.Facts.Trouble != nil && class.Trouble == nil {
			class.Trouble = fmt.Errorf("%q could not be marked: %w", r.Path, r.Facts.Trouble)
		}
	}
	i := score.Best(results)
	best := results[i]
	if isSaved && best.Facts.Failure != nil {
		home := filepath.Join(j.Save, folderOf(best.Student))
		files := report.Files{InputFile: filepath.Join(home, inputFile), OutputFile: filepath.Join(home, outputFile)}
		files.Repeat = j.Repeat(files.InputFile, best.Repeat)
		rows[i] = best.Row(report.Shell{Files: files})
	}
	if best.IsCached {
		class.Cached++
	}
	class.Rows, class.Counted = append(class.Rows, rows...), append(class.Counted, report.Best(rows))
}
