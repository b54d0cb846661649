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

// Rebuild puts new texts in the copies of the named files, and compiles again in the way that served.
// A quick build of C or C++ is not optimised. A script is not compiled, so a slip in it shows when it runs.
func (p *Built) Rebuild(ctx context.Context, texts map[string]string, quickly bool) error {
	b := p.builder
	for name, text := range texts {
		path := b.path(name)
		if i := slices.Index(b.Sources, name); i >= 0 && i < len(b.sources) {
			path = b.sources[i] // It may have been renamed.
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return program.ScratchError(err)
		}
	}
	if languageOf(b.Entry()).script {
		return ctx.Err()
	}
	if p.native != nil {
		p.native.quickly = quickly
	}
	compiled := (*b.compileAgain)()
	if compiled.err == nil && !compiled.ok {
		return &CompileError{withOwnNames(compiled.output, b.Workspace)}
	}
	b.letRun()
	return compiled.err
}

// In returns the same program, to be run in another workspace with one more variable.
// Runs in different workspaces may overlap.
func (p *Built) In(w program.Workspace, variable string) *Built {
	other := *p
	other.Workspace, other.Read = w, append(slices.Clip(p.Read), p.Dir)
	other.Env = append(slices.Clip(p.Env), variable)
	return &other
}
