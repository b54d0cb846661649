package mark

import (
	"archive/zip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/gradebook"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/score"
	"github.com/sevenseas/sevenseas/internal/host/roster"
	"github.com/sevenseas/sevenseas/internal/host/save"
)

// These files of a student's folder hold a failure.
const inputFile, outputFile = "failure.in", "failure.out"

// folderOf returns the name of a student's folder, which is neither hidden nor that of one of the class's files.
func folderOf(s *roster.Student) string {
	ours := []string{report.MarksFile, report.GradebookFile, report.FeedbackFile, save.Earlier}
	if strings.HasPrefix(s.Key, ".") || slices.Contains(ours, strings.ToLower(s.Key)) {
		return "student " + s.Key
	}
	return s.Key
}

// saveClass writes each student's folder and the class's files. The sheet may be nil.
func saveClass(folder *save.Folder, sheet *gradebook.Sheet, results [][]Result, class report.Class) (*report.Saved, error) {
	saved := &report.Saved{Dir: filepath.Clean(folder.Dir) + string(filepath.Separator)}
	defer func() { saved.AsideDir, saved.SetAside = folder.AsideDir, folder.SetAside }()

	outcomes := make([]gradebook.Outcome, len(results))
	var err error
	if sheet == nil {
		err = folder.Clear(report.GradebookFile)
	} else {
		var scores []*score.Score
		for _, row := range class.Counted {
			scores = append(scores, row.Points)
		}
		filled := sheet.Fill(scores)
		saved.Filling, outcomes = &filled.Filling, filled.Outcomes
		err = folder.Put(report.GradebookFile, filled.Text)
	}

	var feedback []save.File
	for i, theirs := range results {
		text, isEdited, failed := saveStudent(folder, theirs)
		err = errors.Join(err, failed)
		switch student, outcome := theirs[0].Student, outcomes[i]; {
		case outcome.Stays && !outcome.IsFilled && !isEdited:
			// A report might contradict the grade that stays.
		case outcome.Stays, student.Feedback == "":
			// The teacher has written in it, or some of its group got a grade, or the platform cannot deliver it.
			saved.Unreached = append(saved.Unreached, filepath.Join(folder.Dir, folderOf(student), roster.ReportFile))
		default:
			feedback = append(feedback, feedbackFile(student.Feedback, text))
		}
		if outcomes[i].IsMissing {
			saved.NotInSheet = append(saved.NotInSheet, theirs[0].Name)
		}
	}
	saved.Reports = len(feedback)

	err = errors.Join(err, folder.Put(report.MarksFile, class.Marks()), folder.Put(report.FeedbackFile, zipOf(feedback...)))
	if err != nil {
		saved.IsIncomplete = true
		return saved, fmt.Errorf("not everything was saved: %w", err)
	}
	return saved, nil
}

// saveStudent writes a student's folder, and returns their report with anything that the teacher has written in it.
func saveStudent(folder *save.Folder, results []Result) (text string, isEdited bool, err error) {
	var rows []report.Row
	for _, r := range results {
		if r.Facts.Trouble != nil {
			r.Facts.Trouble = errors.New("the trouble is not in your work") // Its own words may have the teacher's paths.
		}
		rows = append(rows, r.Row(report.Shell{IsHandedBack: true}))
	}
	best := results[score.Best(results)]
	at := func(name string) string { return filepath.Join(folderOf(best.Student), name) }
	if f := best.Facts.Failure; f != nil {
		err = errors.Join(folder.Put(at(inputFile), judge.Input(f.Boards)), folder.Put(at(outputFile), judge.Output(f.Boards)))
	} else {
		err = errors.Join(folder.Clear(at(inputFile)), folder.Clear(at(outputFile)))
	}

	// The stamp is a hash of the work and of our text. A file that has it is up to date, whatever else is in it.
	text = report.Best(rows).ForStudent()
	stamp := report.Stamp(sha256.Sum256([]byte(best.Fingerprint() + text)))
	text += "\n" + stamp + "\n"
	if there, _ := os.ReadFile(filepath.Join(folder.Dir, at(roster.ReportFile))); strings.Contains(string(there), stamp) {
		return string(there), string(there) != text, err
	}
	return text, false, errors.Join(err, folder.Put(at(roster.ReportFile), text))
}

// feedbackFile returns a report as a file that opens under the name.
func feedbackFile(name, text string) save.File {
	if strings.EqualFold(path.Ext(name), ".zip") {
		text = zipOf(save.File{Path: roster.ReportFile, Text: text})
	}
	return save.File{Path: name, Text: text}
}

// zipOf dates every file alike, so that the same files always make the same zip.
func zipOf(files ...save.File) string {
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	var data strings.Builder
	archive := zip.NewWriter(&data)
	// The names are short and the zip is in memory, so nothing here can fail.
	for _, f := range files {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: f.Path, Method: zip.Deflate, Modified: date})
		_, _ = io.WriteString(w, f.Text)
	}
	_ = archive.Close()
	return data.String()
}
