package roster

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// These are the limits on unpacking, which the manual states.
const (
	maxStudentSize  = 256 * result.MiB
	maxStudentData  = 16 * result.MiB // Files that are not code are left out beyond this.
	maxStudentFiles = 10_000          // Folders count too.
	maxStudentIndex = 16 * result.MiB
	maxNesting      = 4
	maxPath         = 1000

	maxClassSize  = 16 << 10 * result.MiB
	maxClassIndex = 256 * result.MiB
)

func obstacle(p place, kind result.ObstacleKind, limit int64) error {
	return &result.Obstacle{Kind: kind, File: decoded(p.Name()), Limit: limit}
}

// An unpacker copies one student's work to their folder.
type unpacker struct {
	*Class
	*Student
	dir     string
	taken   names
	entries int
	data    result.Size // This much has been copied of files that are not code.
	before  result.Size // This much had been unpacked of the other students' work.
}

// unpack fills in the student's work. If a limit is passed, all of it is passed over.
func (c *Class) unpack(s *Student, dir string) {
	u := unpacker{Class: c, Student: s, dir: dir, taken: names{}, before: c.unpacked}
	defer c.closeZips(len(c.zips))
	listed := len(c.PassedOver)
	var err error
	for _, e := range slices.Concat(s.Entries, s.lent) {
		if err == nil && e.FileInfo != nil {
			err = u.add(e.place, e.own, 0)
		}
	}
	s.Work = os.DirFS(dir)
	if err == nil {
		return
	}
	_ = os.RemoveAll(dir) // Close tries again.
	c.unpacked, c.PassedOver, s.Files = u.before, c.PassedOver[:listed], nil
	for _, e := range s.Entries {
		c.passOver(e.place, result.Unopened)
	}
	if !errors.As(err, &s.Obstacle) {
		s.Trouble = err
	}
}

// add unpacks a place that lies within so many of the student's zips, and gives it the name in their work.
func (u *unpacker) add(p place, name string, nesting int) error {
	u.entries++
	if err := cmp.Or(u.ctx.Err(), u.limitPassed(p, name, nesting)); err != nil {
		return err
	}
	switch {
	case p.IsDir():
		return u.addFolder(p, name, nesting)
	case !p.Mode().IsRegular():
		u.passOver(p, result.Link)
		return nil
	case p.isZip():
		folder, err := u.openZip(p, maxStudentIndex)
		if err != nil {
			return u.excuse(p, err)
		}
		return u.addFolder(folder, name, nesting+1)
	case isOtherArchive(name):
		return u.excuse(p, obstacle(p, result.NotZip, 0))
	case toolchain.IsCode(name):
		return u.excuse(p, u.addFile(p, name))
	case u.entries > maxStudentFiles || uint64(p.Size()) > uint64(maxStudentData-u.data):
		u.Files = append(u.Files, File{Name: decoded(name), Path: p.Path}) // It is theirs, though it is not copied.
		return nil
	}
	u.data += result.Size(p.Size())
	return u.excuse(p, u.addFile(p, name))
}

// limitPassed returns the obstacle if adding the place would take the student past a limit.
func (u *unpacker) limitPassed(p place, name string, nesting int) error {
	_, onDisk := p.files.(disk)
	mustBeCopied := p.Mode().IsRegular() && toolchain.IsCode(name) || p.isZip() && !onDisk
	switch {
	case !onDisk && u.entries > maxStudentFiles:
		return obstacle(p, result.TooManyFiles, maxStudentFiles)
	case !onDisk && len(p.name) > maxPath:
		return obstacle(p, result.PathTooLong, maxPath)
	case mustBeCopied && uint64(p.Size()) > uint64(maxStudentSize-(u.unpacked-u.before)):
		return obstacle(p, result.TooLarge, int64(maxStudentSize))
	case p.isZip() && nesting == maxNesting:
		return obstacle(p, result.TooDeep, maxNesting)
	}
	return nil
}

// excuse passes over a file that cannot be opened, so that the rest of the work is marked.
// It returns any other error, and any obstacle that has a limit, since those stop the whole work.
func (u *unpacker) excuse(p place, err error) error {
	o, ok := errors.AsType[*result.Obstacle](err)
	if !ok || o.Limit != 0 {
		return err
	}
	u.Obstacle = cmp.Or(u.Obstacle, o)
	u.passOver(p, result.Unopened)
	return nil
}

func (u *unpacker) addFolder(folder place, name string, nesting int) error {
	children, err := u.list(folder)
	// An export has several students, and at most one file of the platform's own.
	others := slices.DeleteFunc(slices.Clone(children), fitsAny)
	if len(others) <= 1 && len(children)-len(others) > 1 {
		u.export = folder.Path
	}
	for _, child := range children {
		if err := u.add(child, path.Join(name, child.Name()), nesting); err != nil {
			return err
		}
	}
	return err
}

func (u *unpacker) addFile(p place, name string) error {
	var safe string
	for part := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '/' }) {
		safe = path.Join(safe, safeName(part))
	}
	safe = u.taken.file(safe)
	isLent := slices.ContainsFunc(u.lent, func(e Entry) bool { return e.Path == p.Path })
	if err := u.copy(p, filepath.Join(u.dir, safe)); err != nil {
		return err
	}
	u.Files = append(u.Files, File{Name: safe, Path: p.Path, Lent: isLent})
	return nil
}

// copy writes a file to the scratch folder. Its size can be trusted, since archive/zip reads no further.
func (c *Class) copy(p place, to string) error {
	const encrypted = 1 // This is one of an entry's flags.
	if header, ok := p.Sys().(*zip.FileHeader); ok && header.Flags&encrypted != 0 {
		return obstacle(p, result.Encrypted, 0)
	}
	if uint64(p.Size()) > uint64(maxClassSize-c.unpacked) {
		return obstacle(p, result.ClassTooLarge, int64(maxClassSize))
	}
	c.unpacked += result.Size(p.Size())
	from, err := p.files.Open(p.name)
	if err != nil {
		return blame(p, err)
	}
	defer from.Close()
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return program.ScratchError(err)
	}
	file, err := os.Create(to)
	if err != nil {
		return program.ScratchError(err)
	}
	_, err = io.Copy(file, from)
	return cmp.Or(blame(p, err), file.Close())
}
