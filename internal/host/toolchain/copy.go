package toolchain

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// copyWork copies the work to the scratch folder, so that no tool touches the user's own files.
// It saves the program's files there as tools want them, and remarks on one that was in UTF-16.
func (b *builder) copyWork() error {
	if err := os.CopyFS(b.path("."), b.Work); err != nil {
		return program.ScratchError(err)
	}
	for i, name := range b.Files() {
		text, err := b.Text(name)
		if err != nil {
			return err
		}
		saved, _ := fs.ReadFile(b.Work, name)
		if (bytes.HasPrefix(saved, []byte("\xff\xfe")) || bytes.HasPrefix(saved, []byte("\xfe\xff"))) && b.remarks == nil {
			b.remarks = []result.Remark{{Kind: result.SavedAsUTF16, File: name}}
		}
		if usualSuffix(name) == ".java" && !utf8.ValidString(text) { // Only javac refuses Windows' Latin-1.
			text, _ = charmap.Windows1252.NewDecoder().String(text) // Every byte has a meaning.
		}
		if i < len(b.Sources) {
			name = strings.TrimSuffix(name, usualSuffix(name)) + usualSuffix(name) // Compilers do not know .CPP, so such a file gets .cpp too.
			b.sources = append(b.sources, b.path(name))
		}
		if _, err := b.Put(filepath.Join(workFolder, name), []byte(text)); err != nil {
			return err
		}
	}
	return nil
}

// workFolder is where the copy of the work lies in the scratch folder.
const workFolder = "work"

// path returns the path of the copy of one of the work's files.
func (b *builder) path(name string) string { return filepath.Join(b.Dir, workFolder, name) }
