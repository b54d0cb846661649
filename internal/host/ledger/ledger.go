// Package ledger keeps a class's marks in a folder, so that marking again marks only new or changed work.
// It never writes over what a teacher may want: an earlier result, or a file that they edited, is set aside.
package ledger

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/gradebook"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/host/save"
)

// These are the files of a student's folder.
const (
	ReportFile  = "report.txt"
	FailureStem = "failure" // The input and its right output have this name.
)

var studentFiles = []string{ReportFile, FailureStem + ".in", FailureStem + ".out"}

// The ledger's own files lie in a hidden folder: an index, and one for each student. Later releases must read them.
const (
	ownFolder = ".sevenseas"
	indexFile = "index.json"
	version   = 1
)

// Settings are all that marks depend on, but for the work.
type Settings struct {
	Seed              gen.Seed
	Boards            int
	Duration, Timeout time.Duration
	Memory            int    // This is in MiB.
	Input, Starter    string // These are fingerprints, and are empty if there was none.
}

// An index is what holds for the whole class.
type index struct {
	Version  int
	Settings *Settings         // This is nil until the first marking.
	Sheet    []byte            // This is the gradebook as the teacher last gave it.
	Column   string            // This column of it is filled.
	Written  map[string]string // This has the fingerprint of each of the class's files, as we wrote it.
	Fillings map[string]gradebook.Filling
}

// A Record is one student's results.
type Record struct {
	Identity
	Number      int    // Records are listed in this order.
	Folder      string // This is its folder's name.
	Fingerprint string // This is the work's. It is empty if the work must be marked again, whatever it is.
	Rows        []report.Row
}

// An Identity is how a student is known from one marking to the next.
type Identity struct {
	Platform, ID string
	Name         string // This is as the export has it, and so may be another student's too.
	Path         string // This is the absolute path of their first entry.
	Reply        string // The platform takes back a file whose name in a zip begins with this.
}

// A Ledger is a folder of marks.
type Ledger struct {
	index
	Dir      string
	Records  []*Record
	SetAside []string // These files had been edited, and now have these names.
}

// Open reads a folder of marks, which need not exist. It writes nothing.
func Open(dir string) (*Ledger, error) {
	l := &Ledger{Dir: dir}
	l.index = index{Version: version, Written: map[string]string{}, Fillings: map[string]gradebook.Filling{}}
	err := l.read(indexFile, &l.index)
	if errors.Is(err, fs.ErrNotExist) {
		entries, _ := os.ReadDir(dir) // Writing will report a folder that cannot be used.
		if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.IsDir() && e.Name()[0] != '.' }) {
			return nil, fmt.Errorf("%q has folders that this release did not save, such as an earlier one's marks, "+
				"and --save overwrites nothing; name another folder", dir)
		}
		return l, nil
	}
	if err == nil && l.Version != version {
		err = fmt.Errorf("%q was saved by a later release", dir)
	}
	if err != nil {
		return nil, err
	}
	names, _ := fs.Glob(os.DirFS(filepath.Join(dir, ownFolder)), "student-*.json") // The pattern is valid.
	for _, name := range names {
		r := new(Record)
		if err := l.read(name, r); err != nil {
			return nil, err
		}
		if !filepath.IsLocal(r.Folder) {
			return nil, fmt.Errorf("%q in %q names a folder outside it", name, dir)
		}
		l.Records = append(l.Records, r)
	}
	slices.SortFunc(l.Records, func(a, b *Record) int { return cmp.Compare(a.Number, b.Number) })
	return l, nil
}

func (l *Ledger) read(name string, value any) error {
	path := filepath.Join(l.Dir, ownFolder, name)
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, value); err != nil {
		return fmt.Errorf("%q is damaged, so name another folder: %w", path, err)
	}
	return nil
}

func (l *Ledger) write(name string, value any) error {
	text, _ := json.Marshal(value) // These types cannot fail.
	return save.File{Path: filepath.Join(l.Dir, ownFolder, name), Text: string(text)}.Replace()
}

// Begin saves the settings and the sheet, which later markings then use.
func (l *Ledger) Begin(s Settings) error {
	l.Settings = &s
	return l.write(indexFile, l.index)
}

// A Work is a student's, as it is now.
type Work struct {
	Identity
	Fingerprint string
	Folder      string // A new record's folder gets this name, if it is free.
}

// Match returns a record for each work: the one from an earlier marking, or else a new one.
// With no platform, a student is the same if their name is, and either their path or their work.
func (l *Ledger) Match(works []Work) []*Record {
	matched := make([]*Record, len(works))
	// Unchanged work goes first, in case a student is in two exports.
	for _, mayDiffer := range []bool{false, true} {
		for i, w := range works {
			for _, r := range l.Records {
				isSame := r.Platform == w.Platform && r.ID == w.ID && (r.ID != "" || r.Name == w.Name)
				isKnown := r.Fingerprint == w.Fingerprint || mayDiffer && (w.Platform != "" || r.Path == w.Path)
				if matched[i] == nil && isSame && isKnown && !slices.Contains(matched, r) {
					matched[i] = r
				}
			}
		}
	}
	for i, w := range works {
		if matched[i] == nil {
			matched[i] = &Record{Number: 1, Folder: l.freeFolder(w.Folder)}
			if n := len(l.Records); n > 0 {
				matched[i].Number = l.Records[n-1].Number + 1
			}
			l.Records = append(l.Records, matched[i])
		}
		matched[i].Identity = w.Identity
	}
	return matched
}

// freeFolder returns the name, with a number if a record or a file has it in any case.
func (l *Ledger) freeFolder(wanted string) string {
	wanted = cmp.Or(strings.TrimLeft(wanted, "."), "student")
	for name, n := wanted, 2; ; n++ {
		isIt := func(other string) bool { return strings.EqualFold(other, name) }
		_, err := os.Lstat(filepath.Join(l.Dir, name))
		isTaken := err == nil || slices.ContainsFunc([]string{marksFile, gradebookFile, feedbackFile}, isIt)
		if !isTaken && !slices.ContainsFunc(l.Records, func(r *Record) bool { return isIt(r.Folder) }) {
			return name
		}
		name = fmt.Sprint(wanted, "~", n)
	}
}

// IsCurrent reports whether the record has the results of this very work.
func (l *Ledger) IsCurrent(r *Record, w Work) bool {
	_, err := os.Stat(filepath.Join(l.Dir, r.Folder, ReportFile))
	return r.Fingerprint == w.Fingerprint && err == nil
}

// Put saves a student's results, with files that are named within their folder.
// The files of an earlier marking move to a folder inside it.
func (l *Ledger) Put(r *Record, fingerprint string, rows []report.Row, files []save.File) error {
	// The record is written twice, so that if we are killed between, the folder is known and the work is marked again.
	name, dir := fmt.Sprintf("student-%d.json", r.Number), filepath.Join(l.Dir, r.Folder)
	r.Fingerprint, r.Rows = "", rows
	if err := l.write(name, r); err != nil {
		return err
	}
	for i := range files {
		files[i].Path = filepath.Join(dir, files[i].Path)
	}
	if slices.ContainsFunc(files, func(f save.File) bool { return !f.Saved() }) {
		earlier := freePath(filepath.Join(dir, "earlier-"), "")
		for _, file := range studentFiles {
			if err := move(filepath.Join(dir, file), filepath.Join(earlier, file)); err != nil {
				return err
			}
		}
		if err := save.All(files...); err != nil {
			return err
		}
	}
	r.Fingerprint = fingerprint
	return l.write(name, r)
}

// freePath returns a path that does not exist, with a number between its two parts.
func freePath(before, after string) string {
	for n := 1; ; n++ {
		path := fmt.Sprint(before, n, after)
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// move does nothing if there is no such file.
func move(from, to string) error {
	if _, err := os.Lstat(from); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return os.Rename(from, to)
}
