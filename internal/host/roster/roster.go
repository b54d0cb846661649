// Package roster tells whose work is whose, in folders, zips and the exports of learning platforms.
// It unpacks each student's files into a scratch folder, and lists every file that it passes over.
package roster

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// A Class is the students that were found. Their work can be read until it is closed.
type Class struct {
	Students   []*Student
	Platforms  []string            // These are the names of the platforms that it was read by, or [Plain].
	PassedOver []result.PassedOver // These are nobody's, or are no part of the work to be marked.

	ctx      context.Context
	space    program.Workspace
	zips     []*os.File // These are open until the class is closed.
	options  Options
	unpacked result.Size
}

// A Student is one person or group, with their work.
type Student struct {
	Name     string // No other student has it, in any case.
	Key      string // This is safe as a folder's name. In an export, it is the same whoever else is in the class.
	Feedback string // A report reaches the student under this name in a zip. It is empty if no name would do.

	// These are empty unless the student is in a platform's export.
	Listing  result.Listing
	ID       string
	Late     bool
	Attempts result.Attempts

	Work    fs.FS
	Files   []File
	Entries []Entry
	lent    []Entry
	export  string // This folder of theirs seems to hold a whole class.

	Obstacle *result.Obstacle // Some of the work could not be unpacked.
	Trouble  error            // The work could not be read, through no fault of the student's.
}

// Fingerprint returns a text that changes whenever the work does.
func (s *Student) Fingerprint() string {
	hash := sha256.New()
	for _, f := range s.Files {
		text, _ := fs.ReadFile(s.Work, f.Name) // Only a large file that is not code can be missing.
		fmt.Fprintf(hash, "%q %x\n", f.Name, sha256.Sum256(text))
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// A File is one of a student's.
type File struct {
	Name string // It has this name in the student's Work.
	Path string // The user knows it by this path, in which a zip stands as a folder.
	Lent bool   // It was not handed in, but lies beside a source that needs it.
}

// An Entry is a file or a folder that a student handed in.
type Entry struct {
	place
	own string // This is its name in the student's work, without what a platform added.
}

// Options say how to read a class.
type Options struct {
	From string // This is a platform's name, or [Plain]. If it is empty, the entries' names must tell.

	// These folders are passed over, by whatever path they lie in the class. Either may be nil.
	Results, Starter fs.FileInfo
}

// Read returns the class in the paths. Each folder or zip is a section, and the files together are another.
func Read(ctx context.Context, paths []string, o Options) (*Class, error) {
	return newClass(ctx, paths, func(c *Class, named []place) error {
		c.options = o
		var loose []place
		for _, p := range named {
			// A folder or a zip that has a platform's name for a student is no section. A shell's * names those.
			// But a zip that is named alone is the export itself, whose name may happen to fit Canvas's.
			isStudents := o.From != Plain && fitsAny(p) && (len(named) > 1 || p.IsDir())
			if os.SameFile(p.FileInfo, o.Results) {
				c.passOver(p, result.SavedMarks)
			} else if p.isWithin(o.Results) {
				return fmt.Errorf("%q is in the folder of --save, which is never read as part of a class", p.Path)
			} else if isStudents || !p.IsDir() && !p.isZip() {
				loose = append(loose, p)
			} else if _, err := c.addSection(p); err != nil {
				return err
			}
		}
		if _, err := c.addStudents(loose); err != nil {
			return err
		}
		if c.Students == nil {
			return fmt.Errorf("there is no student's work in %q", paths)
		}
		return c.tellApart()
	})
}

// newClass has find add the students in the named places, and then unpacks their work.
func newClass(ctx context.Context, paths []string, find func(*Class, []place) error) (_ *Class, err error) {
	space, err := program.NewWorkspace(program.Limits{})
	if err != nil {
		return nil, err
	}
	c := &Class{ctx: ctx, space: space}
	defer func() {
		if err != nil {
			c.Close()
		}
	}()
	named, err := c.locateAll(paths)
	if err != nil {
		return nil, err
	}
	if err := find(c, named); err != nil {
		return nil, err
	}
	for i, s := range c.Students {
		c.unpack(s, filepath.Join(space.Dir, fmt.Sprint(i)))
		if s.export != "" && s.Listing.Platform == "" && c.Platforms != nil && c.options.From != Plain {
			return nil, fmt.Errorf("%q is named inside like a platform's export, but is only one entry of the class; "+
				"name it by itself, or give --from plain if it is one student's", s.export)
		}
	}
	return c, ctx.Err()
}

// Close removes what was unpacked.
func (c *Class) Close() error {
	c.closeZips(0)
	return c.space.Close()
}

// addSection adds the students in a folder or a zip, and returns the name of the platform that it was read by.
func (c *Class) addSection(section place) (platform string, err error) {
	if section.isZip() {
		section, err = c.openZip(section, maxClassIndex)
		if o, ok := errors.AsType[*result.Obstacle](err); ok {
			err = errors.New(report.Obstacle(o))
		}
		if err != nil {
			return "", fmt.Errorf("cannot read %q: %w", section.Path, err)
		}
	}
	entries, err := c.list(section)
	if err != nil {
		return "", err
	}
	isWrapper := len(entries) == 1 && (entries[0].IsDir() || entries[0].isZip()) && !fitsAny(entries[0])
	if !isWrapper || c.options.From == Plain {
		return c.addStudents(entries)
	}
	// One folder around an export is no student's, since the names in it show that.
	platform, err = c.addSection(entries[0])
	if platform == Plain {
		err = fmt.Errorf("%q holds only %q, which may be one student or the whole class; "+
			"name the latter to mark its entries, or give --from plain for one student", section.Path, entries[0].Path)
	}
	return platform, err
}

// tellApart gives each student a key and a name that no other has, even where case is ignored.
// It refuses a student who is in two exports, since nothing says which work is to count.
func (c *Class) tellApart() error {
	sharing, listed := map[string]int{}, map[result.Listing]*Student{}
	for _, s := range c.Students {
		if twin := listed[s.Listing]; twin != nil && s.Listing.Platform != "" {
			return fmt.Errorf("%q and %q are one student's, in two exports; name only the work that is to count",
				twin.Entries[0].Path, s.Entries[0].Path)
		}
		listed[s.Listing] = s
		sharing[strings.ToLower(s.Name)]++
	}
	takenNames, takenKeys := names{}, names{}
	for _, s := range c.Students {
		isShared, full := sharing[strings.ToLower(s.Name)] > 1, s.Name
		if s.ID != "" {
			full += " (" + s.ID + ")"
		} else if isShared {
			full += " (" + decoded(filepath.ToSlash(s.Entries[0].Path)) + ")"
		}
		if isShared {
			s.Name = full
		}
		s.Name, s.Key = takenNames.unique(s.Name, ""), takenKeys.unique(safeName(full), "")
		if s.Listing.Platform == "" {
			s.Feedback = s.Key + "/" + ReportFile
		}
	}
	c.Platforms = slices.Compact(slices.Sorted(slices.Values(c.Platforms)))
	return nil
}

func (c *Class) passOver(p place, reason result.Reason) {
	c.PassedOver = append(c.PassedOver, result.PassedOver{Path: p.Path, Reason: reason})
}
