package toolchain

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/confine"
)

//go:embed support/examine.py
var examineScript []byte

// An examination is what the script examine.py prints.
type examination struct {
	Shadows []string // These files beside the entry, such as queue.py, would be mistaken for standard modules.
	Error   string   // The entry does not compile.
	Line    int      // This line is too new for the judge, for the Reason.
	Reason  string
}

// python compiles the entry, so that a slip in its syntax is a compile error.
func (b builder) python() (*Built, error) {
	python, err := b.findPython()
	if err != nil {
		return nil, err
	}
	found, err := b.examine(python)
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
			entry, b.sources[0] = renamed, renamed
		}
	}
	var compiled attempt
	if found.Line > 0 {
		compiled.remarks = []result.Remark{{Kind: result.JudgeRefuses, Dialect: "Python 3.5", Line: found.Line, Text: found.Reason}}
	}
	return b.built(compiled, python, "-B", entry), nil
}

// whereIsPython prints the interpreter's own binary, its virtual environment, its installation and the user's packages.
const whereIsPython = `import site, sys
sys.stdout.buffer.write("\n".join([sys.executable, sys.prefix, sys.base_prefix, site.getusersitepackages()]).encode())`

// findPython returns the first Python 3 that works, since one may be only a stub, and lets it be read.
func (b *builder) findPython() (python string, trouble error) {
	names := []string{"python3", "python", "py"}
	for _, name := range names {
		launcher, err := find("Python", name)
		if err != nil {
			continue
		}
		said, err := b.askFor(4, launcher, "-I", "-c", whereIsPython)
		if err != nil {
			trouble = cmp.Or(trouble, err)
			continue
		}
		python, prefix, base, own := said[0], said[1], said[2], said[3]
		b.reads = slices.Concat(around(python), confine.Prefix(prefix), confine.Prefix(base))
		// The last two are parts of a framework on macOS.
		b.reads = append(b.reads, filepath.Join(prefix, "pyvenv.cfg"), filepath.Join(base, "Python"), filepath.Join(base, "Resources"))
		if prefix == base { // A virtual environment does not see the user's packages.
			b.reads, b.env = append(b.reads, own), []string{"PYTHONPATH=" + own}
		}
		b.env = append(b.env, "PYTHONHASHSEED=0") // Or a program that walks a set may answer otherwise each time.
		return python, nil
	}
	_, missing := find("Python", names...)
	return "", cmp.Or(trouble, missing)
}

// examine runs examine.py on the program.
func (b builder) examine(python string) (found examination, err error) {
	script, err := b.Put("examine.py", examineScript)
	if err != nil {
		return found, err
	}
	args := []string{python, "-I", "-W", "ignore", script, b.sources[0]}
	for _, name := range b.Imports {
		args = append(args, b.path(name))
	}
	examined := b.try(args...)
	output := strings.TrimSpace(examined.output)
	lastLine := output[strings.LastIndex(output, "\n")+1:]
	examined.ok = json.Unmarshal([]byte(lastLine), &found) == nil
	return found, examined.broken(python)
}
