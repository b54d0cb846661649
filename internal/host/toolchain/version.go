package toolchain

import (
	"context"
	"fmt"
)

// CompilerVersion returns a text that changes with the compiler or the interpreter that would build the program.
func (p Program) CompilerVersion(ctx context.Context) (string, error) {
	b := builder{ctx: ctx, env: append([]string{"RUSTUP_AUTO_INSTALL=0"}, offlineGo...)}
	command, err := languageOf(p.Entry()).version(b)
	if err != nil {
		return "", err
	}
	said, err := b.ask(command...)
	return fmt.Sprintf("%q %q", command, said), err
}

// versionBy returns a language's version for the first of the named tools that is installed.
func versionBy(flag, what string, names ...string) func(builder) ([]string, error) {
	return func(builder) ([]string, error) {
		tool, err := find(what, names...)
		return []string{tool, flag}, err
	}
}

func (l nativeLanguage) version(builder) ([]string, error) {
	command, err := l.findCompiler()
	return append(command, "--version"), err
}

func (b builder) pythonVersion() ([]string, error) {
	python, err := b.findPython()
	return []string{python, "-VV"}, err
}
