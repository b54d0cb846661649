package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/sevenseas/sevenseas/internal/host/confine"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// find returns the first of the named tools that is installed.
func find(what string, names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", fmt.Errorf("this source needs %s, but there is no %s on the PATH", what, strings.Join(names, " or "))
}

// answers keeps what each tool has said of itself, so that a class asks once.
var answers sync.Map

// ask returns the lines that a tool prints about where it is installed. What is on the PATH may be
// only a launcher, as with pyenv or rustup, which needs the user's home. So it runs with no guard,
// in a folder that has nobody's work in it.
func (b builder) ask(args ...string) ([]string, error) {
	key := fmt.Sprint(args, os.Environ())
	if lines, ok := answers.Load(key); ok {
		return lines.([]string), nil
	}
	empty, err := program.NewWorkspace(program.Limits{})
	if err != nil {
		return nil, err
	}
	defer empty.Close()
	said := builder{Workspace: empty, ctx: b.ctx, env: b.env}.try(args...)
	if !said.ok {
		return nil, said.broken(args[0])
	}
	var lines []string
	for line := range strings.Lines(said.output) {
		lines = append(lines, strings.TrimSpace(line))
	}
	answers.Store(key, lines)
	return lines, nil
}

// askFor returns the last n lines of a tool's answer, since warnings may come before them.
func (b builder) askFor(n int, args ...string) ([]string, error) {
	lines, err := b.ask(args...)
	if err == nil && len(lines) < n {
		err = attempt{output: strings.Join(lines, "\n")}.broken(args[0])
	}
	return lines[max(len(lines)-n, 0):], err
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
