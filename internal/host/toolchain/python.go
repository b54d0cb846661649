package toolchain

import (
	_ "embed"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/confine"
)

//go:embed support/examine.py
var examineScript []byte

// whereIsPython prints the interpreter's own binary, its virtual environment, its installation and the user's packages.
const whereIsPython = `import site, sys
sys.stdout.buffer.write("\n".join([sys.executable, sys.prefix, sys.base_prefix, site.getusersitepackages()]).encode())`

// preparePython lets the interpreter be read. Its compiler is the script examine.py.
func preparePython(b *builder) error {
	said, err := b.ask(4, "-I", "-c", whereIsPython)
	if err != nil {
		return err
	}
	python, prefix, base, own := said[0], said[1], said[2], said[3]
	b.set("{tool}", python)
	b.reads = slices.Concat(around(python), confine.Prefix(prefix), confine.Prefix(base))
	// The last two are parts of a framework on macOS.
	b.reads = append(b.reads, filepath.Join(prefix, "pyvenv.cfg"), filepath.Join(base, "Python"), filepath.Join(base, "Resources"))
	if prefix == base { // A virtual environment does not see the user's packages.
		b.reads, b.env = append(b.reads, own), append([]string{"PYTHONPATH=" + own}, b.env...)
	}
	for _, name := range b.Imports {
		b.set("{imports}", append(b.words["{imports}"], b.path(name))...)
	}
	script, err := b.Put("examine.py", examineScript)
	b.set("{examine}", script)
	return err
}

// followPythonEntry finds the entry again if examine.py has renamed it, as it does a file such as queue.py.
func followPythonEntry(b *builder, _ attempt) error {
	if _, err := os.Stat(b.sources[0]); err != nil {
		b.sources[0] = strings.TrimSuffix(b.sources[0], ".py") + ".own.py"
	}
	return nil
}
