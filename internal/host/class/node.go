package class

import (
	"archive/zip"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A node is a file or a folder, on disk or in an archive.
type node struct {
	name   string
	parent *node       // nil for what the user named
	kind   fs.FileMode // only the type bits

	disk     string    // its path, if it is on disk
	entry    *zip.File // if it is a file in an archive
	tooLong  bool      // an entry's path goes on from here, past the limit
	children []*node   // if it is a folder in an archive
}

func onDisk(path string) (*node, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	whole, err := filepath.Abs(path)
	return &node{name: filepath.Base(whole), kind: info.Mode().Type(), disk: path}, err
}

// path is the user's name for it, in which an archive stands as a folder.
func (n *node) path() string {
	if n.disk != "" {
		return n.disk
	}
	return filepath.Join(n.parent.path(), n.name)
}

func (n *node) isFolder() bool { return n.kind.IsDir() }

func (n *node) isZip() bool { return n.kind.IsRegular() && isZip(n.name) }

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// list returns what a folder holds, by name.
func (n *node) list() ([]*node, error) {
	if n.disk == "" || !n.isFolder() {
		return slices.SortedFunc(slices.Values(n.children), func(a, b *node) int { return strings.Compare(a.name, b.name) }), nil
	}
	entries, err := os.ReadDir(n.disk)
	var all []*node
	for _, e := range entries {
		child := &node{name: e.Name(), parent: n, kind: e.Type(), disk: filepath.Join(n.disk, e.Name())}
		if child.kind == fs.ModeSymlink { // one to a folder could lead in a circle
			if info, err := os.Stat(child.disk); err == nil && info.Mode().IsRegular() {
				child.kind = 0
			}
		}
		all = append(all, child)
	}
	return all, err
}

// holds reports whether a folder has such a child. One that cannot be read has none.
func (n *node) holds(such func(*node) bool) bool {
	children, _ := n.list()
	return slices.ContainsFunc(children, such)
}

func (n *node) open() (io.ReadCloser, error) {
	if n.entry != nil {
		return n.entry.Open()
	}
	return os.Open(n.disk)
}

// size can be trusted, since archive/zip refuses to read past what an entry declares.
func (n *node) size() uint64 {
	if n.entry != nil {
		return n.entry.UncompressedSize64
	}
	if info, err := os.Stat(n.disk); err == nil {
		return uint64(info.Size())
	}
	return 0
}
