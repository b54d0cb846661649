package toolchain

import (
	"bytes"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A file is a source, or something that a source needs.
type file struct {
	path  string
	text  []byte // with no byte-order mark, and in UTF-8 if it was saved as UTF-16
	utf16 bool
}

func read(path string) (file, error) {
	saved, err := os.ReadFile(path)
	if err != nil {
		return file{path: path}, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
	return file{path, text, bytes.HasPrefix(saved, []byte("\xff\xfe")) || bytes.HasPrefix(saved, []byte("\xfe\xff"))}, err
}

// needs returns the files that the entry includes or imports, directly or not.
func (l *language) needs(entry file) []file {
	if l.imports == nil {
		return nil
	}
	all, seen := []file{entry}, map[string]bool{filepath.Clean(entry.path): true}
	for i := 0; i < len(all); i++ {
		for _, path := range l.imports(all[i], filepath.Dir(entry.path)) {
			if info, err := os.Stat(path); seen[path] || err != nil || !info.Mode().IsRegular() {
				continue
			}
			seen[path] = true
			if f, err := read(path); err == nil {
				all = append(all, f)
			}
		}
	}
	return all[1:]
}
