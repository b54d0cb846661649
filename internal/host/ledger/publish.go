package ledger

import (
	"archive/zip"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/gradebook"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/save"
)

// These are the files of the whole class.
const (
	marksFile     = "marks.csv"
	gradebookFile = "gradebook.csv"
	feedbackFile  = "feedback.zip"
)

// Publish writes the class's files from all its records. With no sheet to fill, there are no mismatches.
func (l *Ledger) Publish() (mismatches result.Mismatches, err error) {
	var (
		counted []report.Row
		grades  []gradebook.Grade
		table   strings.Builder
	)
	for _, r := range l.Records {
		grades = append(grades, r.grade())
		if r.Rows != nil {
			counted = append(counted, report.Best(r.Rows))
		}
	}
	_ = report.ClassCSV(&table, counted) // A builder cannot fail.
	if err := l.replace(marksFile, table.String()); err != nil {
		return mismatches, err
	}

	sheet := new(gradebook.Sheet)
	if l.Sheet != nil {
		sheet, err = gradebook.Read(l.Sheet, l.Column)
		if err != nil {
			return mismatches, err
		}
		filled := sheet.Fill(grades, l.Fillings)
		if err := l.replace(gradebookFile, filled.Text); err != nil {
			return mismatches, err
		}
		mismatches = filled.Mismatches
	}
	feedback, err := l.feedback(sheet)
	if err != nil {
		return mismatches, err
	}
	return mismatches, l.replace(feedbackFile, feedback)
}

// grade has no score if the work could not be marked, or has not been yet.
func (r *Record) grade() gradebook.Grade {
	g := gradebook.Grade{Platform: r.Platform, ID: r.ID, Name: r.Name}
	if r.Rows != nil {
		best := report.Best(r.Rows)
		g.Score, g.Comment = best.Score(), best.Comment()
	}
	if r.Name == "anon_"+r.ID {
		g.ID = "" // An anonymous id is no student's number, even if it is all figures.
	}
	return g
}

// feedback returns a zip of the students' files as they are now, with anything that the teacher wrote in them.
func (l *Ledger) feedback(sheet *gradebook.Sheet) (string, error) {
	var data strings.Builder
	archive := zip.NewWriter(&data)
	replied := map[string]bool{}
	for _, r := range l.Records {
		prefixes := []string{cmp.Or(r.Reply, r.Folder+"/")}
		// Moodle takes the number in a folder's name for a student's, so each of a group gets a folder.
		for i, id := range sheet.Members(r.grade()) {
			prefixes = append(prefixes[:i], "Participant_"+id+"_assignsubmission_file/")
		}
		for _, prefix := range prefixes {
			if replied[prefix] { // The student is in two exports.
				prefix += r.Folder + "-"
			}
			replied[prefix] = true
			if err := l.addFeedback(archive, r, prefix); err != nil {
				return "", err
			}
		}
	}
	err := archive.Close()
	return data.String(), err
}

// addFeedback adds a student's files to the zip. Canvas would give each of them the name of the
// student's own upload, so there they are joined into one.
func (l *Ledger) addFeedback(archive *zip.Writer, r *Record, prefix string) error {
	var current io.Writer
	for _, name := range studentFiles {
		text, err := os.ReadFile(filepath.Join(l.Dir, r.Folder, name))
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err != nil:
		case r.Platform == "canvas" && current != nil:
			text = fmt.Appendf(nil, "\n%s:\n\n%s", name, text)
		default:
			header := &zip.FileHeader{Name: prefix + name, Method: zip.Deflate, Modified: time.Now()}
			current, err = archive.CreateHeader(header)
		}
		if err != nil {
			return err
		}
		_, _ = current.Write(text) // The zip is in memory.
	}
	return nil
}

// replace writes one of the class's files. One that is not as we left it is set aside first.
func (l *Ledger) replace(name, text string) error {
	path := filepath.Join(l.Dir, name)
	old, err := os.ReadFile(path)
	if err == nil && Fingerprint(old) != l.Written[name] && string(old) != text {
		suffix := filepath.Ext(name)
		aside := freePath(strings.TrimSuffix(path, suffix)+"-earlier-", suffix)
		err = os.Rename(path, aside)
		l.SetAside = append(l.SetAside, aside)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := (save.File{Path: path, Text: text}).Replace(); err != nil {
		return err
	}
	l.Written[name] = Fingerprint([]byte(text))
	return l.write(indexFile, l.index)
}

// Fingerprint returns a short text that stands for some bytes.
func Fingerprint(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }
