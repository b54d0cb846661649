package roster

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// A place is a file or a folder, on disk or in a zip.
type place struct {
	fs.FileInfo        // This is nil if there is nothing there.
	Path        string // The user knows it by this path, in which a zip stands as a folder.
	files       fs.FS
	name        string // It has this name in files.
}

// A disk is a volume's files. Unlike os.DirFS, it takes names that are not UTF-8, as old zips leave them.
type disk string

func (d disk) Open(name string) (fs.File, error)     { return os.Open(filepath.Join(string(d), name)) }
func (d disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(filepath.Join(string(d), name)) }

// at returns the place that a relative name leads to from p.
func (p place) at(name string) place {
	there := place{Path: filepath.Join(p.Path, name), files: p.files, name: path.Join(p.name, name)}
	there.FileInfo, _ = fs.Stat(there.files, there.name)
	return there
}

// whole returns the absolute path.
func (p place) whole() string {
	whole, _ := filepath.Abs(p.Path) // It could be found, so there is a current folder.
	return whole
}

func (p place) is(other place) bool { return p.whole() == other.whole() }

// isWithin reports whether p's path leads through the folder.
func (p place) isWithin(folder fs.FileInfo) bool {
	for above := filepath.Dir(p.whole()); above != filepath.Dir(above); above = filepath.Dir(above) {
		if info, err := os.Stat(above); err == nil && os.SameFile(info, folder) {
			return true
		}
	}
	return false
}

func (p place) isZip() bool { return p.Mode().IsRegular() && hasSuffixIn(p.Name(), ".zip") }

// imports returns what a source includes or imports from its own folder, and the headers that it takes from
// a folder called include beside that. Any other file may be a classmate's or the teacher's.
func (p place) imports() (needed []place) {
	if !p.Mode().IsRegular() || !toolchain.IsSource(p.name) {
		return nil
	}
	home := path.Dir(p.name)
	for _, name := range toolchain.Imports(p.files, p.name, home+"/include", home+"/../include") {
		relative, _ := filepath.Rel(home, name) // Both start from the top of p's files.
		relative = filepath.ToSlash(relative)
		within := relative
		if toolchain.IsHeader(name) && strings.HasPrefix(relative, "../include/") {
			within = strings.TrimPrefix(relative, "../")
		}
		// A part that begins with a dot is hidden, or leads up.
		if !strings.Contains("/"+within, "/.") && !p.at("..").leadsThroughLink(relative) {
			needed = append(needed, p.at("../"+relative))
		}
	}
	return needed
}

// leadsThroughLink reports whether some part of a path from the folder is a link, which may lead anywhere.
func (p place) leadsThroughLink(relative string) bool {
	for ; relative != "." && relative != ".."; relative = path.Dir(relative) {
		if info, err := os.Lstat(p.at(relative).Path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return true
		}
	}
	return false
}

// locateAll returns the place that each path names, once.
func (c *Class) locateAll(paths []string) (places []place, err error) {
	for _, userPath := range paths {
		p, err := c.locate(filepath.Clean(userPath))
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(places, p.is) {
			places = append(places, p)
		}
	}
	return places, nil
}

// locate returns the place that a path names. It may lead into zips.
func (c *Class) locate(userPath string) (place, error) {
	p := place{Path: userPath}
	info, missing := os.Stat(userPath)
	if missing == nil {
		root := filepath.VolumeName(p.whole()) + string(filepath.Separator)
		p.FileInfo, p.files, p.name = info, disk(root), filepath.ToSlash(p.whole()[len(root):])
		return p, nil
	}
	if filepath.Dir(userPath) == userPath {
		return p, missing
	}
	folder, err := c.locate(filepath.Dir(userPath))
	if err == nil && folder.isZip() {
		folder, err = c.openZip(folder, maxClassIndex)
	}
	if err != nil || folder.at(filepath.Base(userPath)).FileInfo == nil {
		return p, &fs.PathError{Op: "open", Path: userPath, Err: fs.ErrNotExist}
	}
	return folder.at(filepath.Base(userPath)), nil
}

// list returns what a folder holds, and passes over what nobody wrote. It follows no link.
func (c *Class) list(folder place) (kept []place, err error) {
	entries, err := fs.ReadDir(folder.files, folder.name)
	for _, entry := range entries {
		p := folder.at(entry.Name())
		p.FileInfo, err = entry.Info()
		switch {
		case err != nil:
			return nil, err
		case isLitter(p.Name()):
			c.passOver(p, result.Hidden)
		case p.IsDir() && isGenerated(p):
			c.passOver(p, result.Generated)
		case os.SameFile(p.FileInfo, c.options.Results):
			c.passOver(p, result.SavedMarks)
		case os.SameFile(p.FileInfo, c.options.Starter):
			c.passOver(p, result.Starter)
		default:
			kept = append(kept, p)
		}
	}
	return kept, err
}

// isLitter reports whether a name is one that systems and editors leave.
func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini"}, name)
}

// isGenerated reports whether a folder is a tool's: by a name that only tools use, by a file that
// a tool puts in it, or by lying where a project's build tool writes.
func isGenerated(folder place) bool {
	marks := []string{"pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"}
	switch folder.Name() {
	case "CMakeFiles", "__pycache__", "node_modules", "site-packages", "venv":
		return true
	case "target":
		marks = append(marks, "../pom.xml", "../Cargo.toml")
	case "build":
		marks = append(marks, "CMakeCache.txt", "../build.gradle", "../build.gradle.kts")
	}
	return strings.HasPrefix(folder.Name(), "cmake-build-") ||
		slices.ContainsFunc(marks, func(mark string) bool { return folder.at(mark).FileInfo != nil })
}
