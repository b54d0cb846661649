package toolchain

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

//go:embed support/examine.py
var examineScript []byte

// An examination is what the script examine.py prints.
type examination struct {
	Python  string   // This is the interpreter's own binary, which starts faster than a launcher for it.
	Shadows []string // These files beside the entry, such as queue.py, would be mistaken for standard modules.
	Error   string   // The entry does not compile.
	Line    int      // This line is too new for the judge, for the Reason.
	Reason  string
}

// python compiles the entry, so that a slip in its syntax is a compile error.
func (b builder) python() (*Built, error) {
	found, err := b.examine()
	if err != nil {
		return nil, err
	}
	if found.Error != "" {
		return nil, &CompileError{found.Error}
	}
	entry := b.sources[0]
	for _, name := range found.Shadows {
		shadow := filepath.Join(filepath.Dir(entry), name)
		renamed := strings.TrimSuffix(shadow, ".py") + ".own.py" // No module has such a name.
		if err := os.Rename(shadow, renamed); err != nil {
			return nil, err
		}
		if shadow == entry {
			entry = renamed
		}
	}
	var remarks []result.Remark
	if found.Line > 0 {
		tooNew := result.Remark{Kind: result.JudgeRefuses, Dialect: "Python 3.5", Line: found.Line, Text: found.Reason}
		remarks = append(remarks, tooNew)
	}
	return b.built(remarks, found.Python, "-B", entry), nil
}

// examine runs examine.py with the first Python 3 that works, since one may be only a stub.
func (b builder) examine() (found examination, trouble error) {
	script, err := b.Write("examine.py", examineScript)
	if err != nil {
		return found, err
	}
	args := []string{"-I", "-W", "ignore", script, b.sources[0]}
	for _, name := range b.Imports {
		args = append(args, b.path(name))
	}
	names := []string{"python3", "python", "py"}
	for _, name := range names {
		python, err := find("Python", name)
		if err != nil {
			continue
		}
		examined := b.try(append([]string{python}, args...)...)
		output := strings.TrimSpace(examined.output)
		lastLine := output[strings.LastIndex(output, "\n")+1:]
		examined.ok = json.Unmarshal([]byte(lastLine), &found) == nil
		if examined.ok {
			found.Python = cmp.Or(found.Python, python)
			return found, nil
		}
		trouble = cmp.Or(trouble, examined.broken(python))
	}
	_, missing := find("Python", names...)
	return found, cmp.Or(trouble, missing)
}
