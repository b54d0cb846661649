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
	"github.com/sevenseas/sevenseas/internal/host/save"
)

// These are the files of the whole class.
const (
	marksFile     = "marks.csv"
	gradebookFile = "gradebook.csv"
	feedbackFile  = "feedback.zip"
)

// Publish writes the class's files from all its records. The result is nil if there is no sheet to fill.
func (l *Ledger) Publish() (*gradebook.Filled, error) {
	var (
		counted []report.Row
		grades  []gradebook.Grade
		table   strings.Builder
	)
	for _, r := range l.Records {
		if r.Rows != nil {
			row := report.Best(r.Rows)
			counted = append(counted, row)
			grades = append(grades, r.grade(row))
		}
	}
	_ = report.ClassCSV(&table, counted) // A builder cannot fail.
	feedback, err := l.feedback()
	if err != nil {
		return nil, err
	}
	err = errors.Join(l.replace(marksFile, table.String()), l.replace(feedbackFile, feedback))
	if err != nil || l.Sheet == nil {
		return nil, err
	}
	sheet, err := gradebook.Read(l.Sheet, l.Column)
	if err != nil {
		return nil, err
	}
	filled := sheet.Fill(grades)
	return &filled, l.replace(gradebookFile, filled.Text)
}

func (r *Record) grade(row report.Row) gradebook.Grade {
	g := gradebook.Grade{Platform: r.Platform, ID: r.ID, Name: r.Name, Score: row.Score(), Comment: row.Comment()}
	if r.Name == "anon_"+r.ID {
		g.ID = "" // An anonymous id is no student's number, even if it is all figures.
	}
	return g
}

// feedback returns a zip of the students' files as they are now, with anything that the teacher wrote in them.
func (l *Ledger) feedback() (string, error) {
	var data strings.Builder
	archive := zip.NewWriter(&data)
	replied := map[string]bool{}
	for _, r := range l.Records {
		prefix := cmp.Or(r.Reply, r.Folder+"/")
		if replied[prefix] { // The student is in two exports.
			prefix += r.Folder + "-"
		}
		replied[prefix] = true
		var current io.Writer
		for _, name := range studentFiles {
			text, err := os.ReadFile(filepath.Join(l.Dir, r.Folder, name))
			if errors.Is(err, fs.ErrNotExist) {
				continue
			}
			if err != nil {
				return "", err
			}
			// Canvas gives each file the name of the student's own, so there the others follow in the report.
			if r.Platform == "canvas" && name != ReportFile && current != nil {
				fmt.Fprintf(current, "\n%s:\n\n%s", name, text)
				continue
			}
			header := &zip.FileHeader{Name: prefix + name, Method: zip.Deflate, Modified: time.Now()}
			current, err = archive.CreateHeader(header)
			if err != nil {
				return "", err
			}
			_, _ = current.Write(text) // A builder cannot fail.
		}
	}
	err := archive.Close()
	return data.String(), err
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
