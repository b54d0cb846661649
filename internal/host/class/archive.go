package class

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// The limits on unpacking, which docs/coaches.md states.
const (
	maxStudentSize  = 256 * result.MiB
	maxStudentFiles = 10_000 // and folders
	maxStudentIndex = 16 * result.MiB
	maxNesting      = 4
	maxPath         = 1000

	maxClassSize  = 16 << 10 * result.MiB
	maxClassIndex = 256 * result.MiB
)

// An obstacle is why some work cannot be unpacked, through no trouble of ours.
type obstacle struct{ result.Obstacle }

func (o *obstacle) Error() string { return fmt.Sprintf("cannot unpack %q", o.File) }

func blocked(n *node, kind result.ObstacleKind, limit int64) error {
	return &obstacle{result.Obstacle{Kind: kind, File: n.name, Limit: limit}}
}

// damaged blames an error on the archive, unless it is the system's.
func damaged(n *node, err error) error {
	if _, ours := errors.AsType[*fs.PathError](err); ours || err == nil {
		return err
	}
	return blocked(n, result.Damaged, 0)
}

// A meteredReader stops archive/zip from loading an index of any length.
type meteredReader struct {
	io.ReaderAt
	left int64
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	if m.left -= int64(len(p)); m.left < 0 {
		return 0, zip.ErrFormat
	}
	return m.ReaderAt.ReadAt(p, offset)
}

// readArchive returns the zip n, whose bytes are in file, as a folder.
func readArchive(n *node, file *os.File, maxIndex result.Size) (*node, error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	metered := &meteredReader{file, int64(maxIndex)}
	archive, err := zip.NewReader(metered, size)
	if metered.left < 0 {
		return nil, blocked(n, result.IndexTooLarge, int64(maxIndex))
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // safeName sees to those
		return nil, damaged(n, err)
	}
	metered.left = math.MaxInt64

	t := tree{&node{name: n.name, parent: &node{disk: filepath.Dir(n.path())}, kind: fs.ModeDir}, map[slot]*node{}, map[slot]int{}}
	for _, entry := range archive.File {
		t.add(entry)
	}
	return t.top, nil
}

// A tree arranges an archive's entries. Names that differ there differ here, on any file system.
type tree struct {
	top     *node
	folders map[slot]*node // by their names as the archive spells them
	uses    map[slot]int   // of our names, in lower case
}

type slot struct {
	parent *node
	name   string
}

func (t tree) add(entry *zip.File) {
	path := entryName(entry)
	parts := strings.FieldsFunc(path, func(r rune) bool { return r == '/' || r == '\\' })
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "." })
	at, length := t.top, 0
	for i, part := range parts {
		if length += len(part) + 1; length > maxPath {
			t.child(at, part).tooLong = true
			return
		}
		if i == len(parts)-1 && !entry.Mode().IsDir() && !strings.HasSuffix(path, `\`) {
			file := t.child(at, part)
			file.entry, file.kind = entry, entry.Mode().Type()&fs.ModeSymlink
			return
		}
		key := slot{at, part}
		if t.folders[key] == nil {
			t.folders[key] = t.child(at, part)
			t.folders[key].kind = fs.ModeDir
		}
		if at = t.folders[key]; neverRead(part) {
			return
		}
	}
}

func (t tree) child(parent *node, spelling string) *node {
	plain := safeName(spelling)
	name, suffix := plain, filepath.Ext(plain)
	for first := (slot{parent, strings.ToLower(plain)}); t.uses[slot{parent, strings.ToLower(name)}] > 0; {
		t.uses[first]++
		name = fmt.Sprint(strings.TrimSuffix(plain, suffix), "~", t.uses[first], suffix)
	}
	t.uses[slot{parent, strings.ToLower(name)}] = 1
	n := &node{name: name, parent: parent}
	parent.children = append(parent.children, n)
	return n
}
