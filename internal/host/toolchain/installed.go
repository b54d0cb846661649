package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/mattn/go-shellwords"

	"github.com/sevenseas/sevenseas/internal/host/confine"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// CompilerVersion returns a text that changes with the compiler or the interpreter that would build the program.
func (p Program) CompilerVersion(ctx context.Context) (string, error) {
	return newBuilder(ctx, program.Workspace{}, p).findTool()
}

// findTool sets {tool} to the first of the language's tools that can tell its version, since one may be only a stub.
// It returns that command with its version. If none can, {tool} is the last that is installed, if any.
func (b *builder) findTool() (version string, trouble error) {
	given := os.Getenv(b.variable)
	words, err := shellwords.Parse(filepath.ToSlash(given))
	if _, isPath := find(given); isPath { // A path alone needs no quotes for its spaces.
		words = []string{given}
	} else if err != nil {
		return "", fmt.Errorf("cannot read $%s: %w", b.variable, err)
	}
	names := b.tools
	if len(words) > 0 {
		names, words = words[:1], words[1:]
	}
	for _, name := range names {
		if path, ok := find(name); ok {
			b.set("{tool}", append([]string{path}, words...)...)
			said, err := b.ask(0, strings.Fields(b.version)...)
			if err == nil {
				return fmt.Sprintf("%q %q", b.words["{tool}"], said), nil
			}
			trouble = cmp.Or(trouble, err)
		}
	}
	return "", cmp.Or(trouble, fmt.Errorf("this source is in %s, but there is no %s on the PATH", b.name, strings.Join(names, " or ")))
}

// find returns the absolute path of a command.
func find(name string) (string, bool) {
	path, missing := exec.LookPath(name)
	path, err := filepath.Abs(path)
	return path, missing == nil && err == nil
}

// answers keeps what each tool has said of itself, so that a class asks once.
var answers sync.Map

// ask returns the lines that the tool prints about itself. If n is not 0, those are its last n, since warnings may come first.
// What is on the PATH may be only a launcher, as with pyenv or rustup, which needs the user's home.
// So it runs with no guard, in a folder that has nobody's work in it.
func (b *builder) ask(n int, flags ...string) ([]string, error) {
	args := slices.Concat(b.words["{tool}"], flags)
	key := fmt.Sprint(args, os.Environ())
	if lines, ok := answers.Load(key); ok {
		return lines.([]string), nil
	}
	empty, err := program.NewWorkspace(program.Limits{})
	if err != nil {
		return nil, err
	}
	defer empty.Close()
	said := (&builder{Workspace: empty, language: b.language, ctx: b.ctx}).try(args...)
	lines := strings.FieldsFunc(said.output, func(r rune) bool { return r == '\n' || r == '\r' })
	if said.err != nil || len(lines) < n {
		return nil, fmt.Errorf("%s does not work, whatever the source: %v", args[0], cmp.Or[error](said.err, &CompileError{said.output}))
	}
	lines = lines[len(lines)-cmp.Or(n, len(lines)):]
	answers.Store(key, lines)
	return lines, nil
}

// around returns a tool, and what is installed with it. A script in the user's own bin has nothing installed with it.
func around(tool string) []string {
	target, _ := filepath.EvalSymlinks(tool)
	home, _ := os.UserHomeDir()
	bin := filepath.Dir(target)
	if filepath.Base(bin) != "bin" || filepath.Dir(bin) == home {
		return []string{tool}
	}
	return append(confine.Prefix(filepath.Dir(bin)), tool)
}
