package toolchain

import (
	"context"
	"os"
	"slices"

	"github.com/sevenseas/sevenseas/internal/host/program"
)

// Text returns one of the program's files, as its compiler reads it.
func (p Program) Text(name string) (string, error) {
	text, _, err := readText(p.Work, name)
	return text, err
}

// HasSyntaxOfC reports whether the program is in C, C++ or Java.
func (p Program) HasSyntaxOfC() bool {
	return slices.Contains([]string{nativeC.name, nativeCPlusPlus.name, "Java"}, languageOf(p.Entry()).name)
}

// Rebuild puts new texts in the copies of the named files, and repeats the commands that built the program.
// A quick build of C or C++ is not optimised. A script has no such command, so a slip in it shows when it runs.
func (p *Built) Rebuild(ctx context.Context, texts map[string]string, quickly bool) error {
	b := p.builder
	b.ctx = ctx
	for name, text := range texts {
		path := b.path(name)
		if i := slices.Index(b.Sources, name); i >= 0 && i < len(b.sources) {
			path = b.sources[i] // It may have been renamed.
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return program.ScratchError(err)
		}
	}
	for _, command := range p.commands {
		if quickly {
			command = replaced(command, optimised, "-O0", "-w")
		}
		compiled := b.try(command...)
		compiled.output = withOwnNames(compiled.output, b.Workspace)
		if err := compiled.failure(); err != nil {
			return err
		}
	}
	b.letRun()
	return nil
}

// optimised is the flag that C and C++ are built with, and no other language.
const optimised = "-O2"

// replaced returns a command with other words in the place of one, if it has that.
func replaced(command []string, old string, words ...string) []string {
	i := slices.Index(command, old)
	if i < 0 {
		return command
	}
	return slices.Concat(command[:i], words, command[i+1:])
}

// In returns the same program, to be run in another workspace with one more variable.
// Runs in different workspaces may overlap.
func (p *Built) In(w program.Workspace, variable string) *Built {
	other := *p
	other.Workspace, other.Read = w, append(slices.Clip(p.Read), p.Dir)
	other.Env = append(slices.Clip(p.Env), variable)
	return &other
}
