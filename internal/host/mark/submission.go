package mark

import (
	"bytes"
	"crypto/sha256"
	"io/fs"
	"path"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/roster"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// A Submission is one row to be: a student's program, or their work if it has none.
type Submission struct {
	*roster.Student
	Program toolchain.Program // It has no sources if the work has no program.
	Path    string            // This is the entry's, as the user knows it.
	Paths   []string          // These are of all the files that the row accounts for.
	Repeat  []string          // Given these paths, check finds this program and no other.
	Besides result.Work
}

// Author says whose the submission is, for its row.
func (s *Submission) Author() report.Author {
	a := report.Author{Source: s.Path, Student: s.Name, ID: s.ID, Late: s.Late}
	if s.Program.Sources != nil {
		a.Own = s.Program.Entry()
	}
	return a
}

// Submissions returns one or more for each student, and what is in none of them.
// A program is left out if the starter has every file of it. The starter may be nil.
func Submissions(class *roster.Class, starter *roster.Student) (all [][]*Submission, passed []result.PassedOver) {
	given := map[fingerprint]bool{}
	if starter != nil {
		for _, f := range starter.Files {
			given[fingerprintOf(starter.Work, f.Name)] = true
		}
	}
	passed = slices.Clone(class.PassedOver)
	for _, s := range class.Students {
		isGiven := func(name string) bool { return starter != nil && given[fingerprintOf(s.Work, name)] }
		theirs := submissionsOf(s, isGiven)
		for _, f := range s.Files {
			hasIt := func(row *Submission) bool { return slices.Contains(row.Paths, f.Path) }
			if !f.Lent && !slices.ContainsFunc(theirs, hasIt) {
				passed = append(passed, result.PassedOver{Path: f.Path, Reason: whyUnused(f.Name, isGiven)})
			}
		}
		all = append(all, theirs)
	}
	return all, passed
}

// A fingerprint stands for a file's text, whatever its line endings.
type fingerprint [sha256.Size]byte

func fingerprintOf(work fs.FS, name string) fingerprint {
	text, _ := fs.ReadFile(work, name) // Only a large file that is not code can be missing.
	return sha256.Sum256(bytes.ReplaceAll(text, []byte("\r"), nil))
}

// whyUnused returns the reason for passing over a student's file that is in none of their programs.
func whyUnused(name string, isGiven func(string) bool) result.Reason {
	switch {
	case !toolchain.IsCode(name):
		return result.NoSource
	case isGiven(name):
		return result.Starter
	}
	return result.Unused
}

// submissionsOf returns one for each of the student's own programs, or else one that has all their files.
func submissionsOf(s *roster.Student, isGiven func(string) bool) (all []*Submission) {
	base := Submission{Student: s, Besides: result.Work{Attempts: s.Attempts, Obstacle: s.Obstacle}}
	for _, e := range s.Entries {
		base.Repeat = append(base.Repeat, e.Path)
	}
	var names []string
	pathOf := map[string]string{}
	for _, f := range s.Files {
		pathOf[f.Name] = f.Path
		if !f.Lent || toolchain.IsHeader(f.Name) { // A source that is only lent starts no program.
			names = append(names, f.Name)
		}
		if roster.IsOtherLanguage(f.Name) {
			base.Besides.OtherLanguage = path.Base(f.Name)
		}
		if roster.IsMisnamed(f.Name) {
			base.Besides.Misnamed = path.Base(f.Name)
		}
	}

	found := toolchain.Programs(s.Work, names)
	var own []toolchain.Program
	spare := slices.Clone(names) // These are in no program, as far as imports show.
	for _, p := range found {
		if written := slices.DeleteFunc(p.Files(), isGiven); len(written) > 0 {
			own = append(own, p)
		}
		spare = slices.DeleteFunc(spare, func(name string) bool { return slices.Contains(p.Files(), name) })
	}
	for _, p := range own {
		row := base
		row.Program, row.Path, row.Besides.Programs = p, pathOf[p.Entry()], len(own)
		for _, name := range p.Files() {
			row.Paths = append(row.Paths, pathOf[name])
		}
		if len(found) > 1 {
			row.Repeat = slices.Clone(row.Paths)
			for _, name := range spare {
				if toolchain.IsHeader(name) || path.Ext(name) == path.Ext(p.Entry()) {
					row.Repeat = append(row.Repeat, pathOf[name])
				}
			}
		}
		all = append(all, &row)
	}
	if all != nil {
		return all
	}

	base.Path, base.Besides.OnlyStarter = s.Entries[0].Path, found != nil
	for _, f := range s.Files {
		base.Paths = append(base.Paths, f.Path)
		base.Besides.Others = append(base.Besides.Others, path.Base(f.Name))
	}
	if len(base.Paths) == 1 {
		base.Path = base.Paths[0]
	}
	return []*Submission{&base}
}
