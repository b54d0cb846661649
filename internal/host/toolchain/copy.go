package toolchain

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// readText returns a file's text with no byte-order mark, and in UTF-8 if it was saved as UTF-16.
func readText(files fs.FS, name string) (text string, wasUTF16 bool, err error) {
	saved, err := fs.ReadFile(files, name)
	if err != nil {
		return "", false, err
	}
	text, _, err = transform.String(unicode.BOMOverride(transform.Nop), string(saved))
	return text, bytes.HasPrefix(saved, []byte("\xff\xfe")) || bytes.HasPrefix(saved, []byte("\xfe\xff")), err
}

// copyWork copies the work to the scratch folder, so that no tool touches the user's own files.
// It saves the program's files there as tools want them, and remarks on one that was in UTF-16.
func (b *builder) copyWork() (remarks []result.Remark, err error) {
	if err := os.CopyFS(b.path("."), b.Work); err != nil {
		return nil, program.ScratchError(err)
	}
	for i, name := range b.Files() {
		text, wasUTF16, err := readText(b.Work, name)
		if err != nil {
			return nil, err
		}
		if wasUTF16 && remarks == nil {
			remarks = []result.Remark{{Kind: result.SavedAsUTF16, File: name}}
		}
		if usualSuffix(name) == ".java" && !utf8.ValidString(text) { // Only javac refuses Windows' Latin-1.
			text, _ = charmap.Windows1252.NewDecoder().String(text) // Every byte has a meaning.
		}
		if i < len(b.Sources) {
			if path.Ext(name) != usualSuffix(name) {
				name += usualSuffix(name)
			}
			b.sources = append(b.sources, b.path(name))
		}
		if _, err := b.Put(filepath.Join(workFolder, name), []byte(text)); err != nil {
			return nil, err
		}
	}
	return remarks, nil
}

// workFolder is where the copy of the work lies in the scratch folder.
const workFolder = "work"

// path returns the path of the copy of one of the work's files.
func (b builder) path(name string) string { return filepath.Join(b.Dir, workFolder, name) }
