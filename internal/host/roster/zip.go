package roster

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// openZip returns a zip as a folder. A zip within another is first copied out, since it must be read out of order.
func (c *Class) openZip(p place, maxIndex result.Size) (place, error) {
	onDisk := p.Path
	if _, ok := p.files.(disk); !ok {
		onDisk = filepath.Join(c.space.Dir, fmt.Sprint("zip-", len(c.zips)))
		if err := c.copy(p, onDisk); err != nil {
			return p, err
		}
	}
	file, err := os.Open(onDisk)
	if err != nil {
		return p, err
	}
	c.zips = append(c.zips, file)

	metered := &meteredReader{file, int64(maxIndex)}
	archive, err := zip.NewReader(metered, p.Size())
	if metered.left < 0 {
		return p, obstacle(p, result.IndexTooLarge, int64(maxIndex))
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // rename makes such paths safe.
		return p, blame(p, err)
	}
	metered.left = math.MaxInt64
	rename(archive)
	return place{Path: p.Path, files: archive, name: "."}.at("."), nil
}

// closeZips closes all but the first so many that were opened.
func (c *Class) closeZips(kept int) {
	for _, file := range c.zips[kept:] {
		file.Close()
	}
	c.zips = c.zips[:kept]
}

// A meteredReader stops archive/zip from loading an index of any length.
type meteredReader struct {
	io.ReaderAt
	left int64
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	m.left -= int64(len(p))
	if m.left < 0 {
		return 0, zip.ErrFormat
	}
	return m.ReaderAt.ReadAt(p, offset)
}

// blame takes an error for damage to a zip, unless it is the system's.
func blame(p place, err error) error {
	if _, isSystems := errors.AsType[*fs.PathError](err); isSystems || err == nil {
		return err
	}
	return obstacle(p, result.Damaged, 0)
}

// rename gives each entry a safe path of its own, so that the zip's fs.FS hides none and merges none.
// A path is cut at its first part past the limit, which is enough for the limit to be noticed.
func rename(archive *zip.Reader) {
	taken := names{}
	folders := map[string]string{} // The key is the safe path around a folder, and then its name as spelled.
	for _, entry := range archive.File {
		spelled := strings.ReplaceAll(entry.Name, `\`, "/")
		if entry.Mode().IsDir() {
			spelled += "/"
		}
		parts := strings.Split(spelled, "/")
		entry.Name = ""
		for i, part := range parts {
			switch key := entry.Name + part; {
			case part == "", part == ".", len(entry.Name) > maxPath+1:
			case i == len(parts)-1:
				entry.Name = taken.file(entry.Name + safeName(part))
			case folders[key] != "":
				entry.Name = folders[key]
			default:
				entry.Name = taken.unique(entry.Name+safeName(part), "") + "/"
				folders[key] = entry.Name
			}
		}
	}
}

// names counts the uses of each name, in lower case, since some file systems ignore case.
type names map[string]int

// unique returns a name that has not been used, with a number before the suffix if need be.
func (n names) unique(stem, suffix string) string {
	name, first := stem+suffix, strings.ToLower(stem+suffix)
	for n[strings.ToLower(name)] > 0 {
		n[first]++
		name = fmt.Sprint(stem, "~", n[first], suffix)
	}
	n[strings.ToLower(name)] = 1
	return name
}

func (n names) file(name string) string {
	return n.unique(strings.TrimSuffix(name, path.Ext(name)), path.Ext(name))
}

// decoded returns a name in UTF-8. The only other encoding that the zip format has is code page 437.
func decoded(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // Every byte has a meaning.
	}
	return norm.NFC.String(name)
}

var deviceName = pattern.Lazy(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)

// safeName makes one part of a path into a name that any system takes, and that leads nowhere else.
func safeName(part string) string {
	const longest, longestSuffix = 200, 16 // in bytes
	name := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`<>:"|?*/\`, r) {
			return '_'
		}
		return r
	}, decoded(part))
	if len(name) > longest {
		suffix := path.Ext(name)
		name = strings.ToValidUTF8(name[:longest-longestSuffix]+suffix[:min(len(suffix), longestSuffix)], "")
	}
	kept := strings.TrimRight(name, ". ")
	if deviceName().MatchString(kept) {
		return kept + "_"
	}
	return kept + strings.Repeat("_", len(name)-len(kept))
}
