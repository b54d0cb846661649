package toolchain

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

//go:embed support/examine.py
var examineScript []byte

// python compiles the source with the first Python 3 that works, since one may be only a stub.
func (b builder) python() (*Built, error) {
	names := []string{"python3", "python", "py"}
	if _, err := find("Python", names...); err != nil {
		return nil, err
	}
	script, err := b.Write("examine.py", examineScript)
	if err != nil {
		return nil, err
	}
	var trouble error
	for _, name := range names {
		python, err := find("Python", name)
		if err != nil {
			continue
		}
		var found struct {
			Python  string   // its own binary, which starts faster than a launcher for it
			Shadows []string // files beside it, such as queue.py, that would be mistaken for standard modules
			Error   string
			Line    int
			Reason  string
		}
		examined := b.try(slices.Concat([]string{python, "-I", "-W", "ignore", script, b.entry()}, pathsOf(b.needed))...)
		output := strings.TrimSpace(examined.output)
		if json.Unmarshal([]byte(output[strings.LastIndex(output, "\n")+1:]), &found) != nil {
			examined.ok = false
			trouble = cmp.Or(trouble, examined.broken(python))
			continue
		}
		if found.Error != "" {
			return nil, &CompileError{found.Error}
		}
		var tooNew []result.Remark
		if found.Line > 0 {
			tooNew = []result.Remark{{Line: found.Line, Text: found.Reason}}
		}
		if len(found.Shadows) > 0 {
			if b, err = b.without(found.Shadows); err != nil {
				return nil, err
			}
		}
		return b.built(first(tooNew, result.JudgeRefuses, dialect{name: "Python 3.5"}), cmp.Or(found.Python, python), "-B", b.entry()), nil
	}
	return nil, trouble
}

// without copies the program to a folder that lacks the named files. If the entry is one, it gets a name that no module has.
func (b builder) without(names []string) (builder, error) {
	entry := b.sources[0]
	kept := func(f file) bool {
		return filepath.Dir(f.path) != filepath.Dir(entry.path) || !slices.Contains(names, filepath.Base(f.path))
	}
	if !kept(entry) {
		entry.path = strings.TrimSuffix(entry.path, ".py") + ".main.py"
	}
	b.sources, b.needed = []file{entry}, filter(b.needed, kept)
	return b.copied("unshadowed")
}
