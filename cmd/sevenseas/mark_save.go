package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/mark"
	"github.com/sevenseas/sevenseas/internal/host/save"
)

// foldersFor returns where to save each submission's results: under its path within the one folder
// that was named, or else under its whole path. It refuses now what would fail after minutes of marking.
func (m *markCommand) foldersFor(all []*mark.Submission, named []string) (map[*mark.Submission]string, error) {
	folders := map[*mark.Submission]string{}
	if m.saveDir == "" {
		return folders, nil
	}
	for _, s := range all {
		name, err := filepath.Rel(named[0], s.Path)
		if err != nil || len(named) > 1 || name == "." {
			name = s.Path[len(filepath.VolumeName(s.Path)):]
		}
		parts := strings.Split(name, string(filepath.Separator))
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == ".." })
		folders[s] = filepath.Join(m.saveDir, filepath.Join(parts...))
		if _, err := os.Lstat(folders[s]); !errors.Is(err, os.ErrNotExist) {
			taken := fmt.Errorf("%q exists, and --save overwrites nothing; name another folder", folders[s])
			return nil, cmp.Or(err, taken)
		}
	}
	return folders, nil
}

// handBack writes a student's folder, whose report names its files as the student will see them.
// It returns those files as the teacher sees them.
func (m *markCommand) handBack(dir string, s *mark.Submission, facts result.Facts) (ours report.Files, err error) {
	if dir == "" || facts.Verdict == judge.NoVerdict {
		return ours, nil
	}
	var (
		theirs report.Files
		files  []save.File
	)
	if facts.Failure != nil {
		ours = m.filesAt(filepath.Join(dir, "failure"), ownName(), s.Repeat)
		theirs = m.filesAt("failure", "sevenseas", s.Program.Files())
		files = failureFiles(facts.Failure, ours)
	}
	text := report.Of(facts, report.Shell{Files: theirs}).Text(report.FileWidth)
	if err := save.All(append(files, save.File{Path: filepath.Join(dir, "report.txt"), Text: text})...); err != nil {
		return report.Files{}, err
	}
	return ours, nil
}
