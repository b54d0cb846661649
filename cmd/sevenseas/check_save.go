package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"runtime"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/save"
)

// saveFailure saves it under the first number that is free or holds it already,
// and notes how to repeat it.
func (c *checkCommand) saveFailure(f *check.Failure) error {
	for n := 1; f.InputFile == ""; n++ {
		in := save.File{Path: fmt.Sprintf("failure-%d.in", n), Text: judge.Input(f.Boards)}
		out := save.File{Path: fmt.Sprintf("failure-%d.out", n), Text: f.Expected}
		switch err := save.All(in, out); {
		case err == nil, in.Saved() && out.Saved():
			f.InputFile, f.OutputFile, f.Repeat = in.Path, out.Path, c.repeat(ownName(), in.Path, c.source)
		case !errors.Is(err, fs.ErrExist):
			return err
		}
	}
	return nil
}

func (c *checkCommand) repeat(self, input, source string) string {
	if c.output != "" {
		return "" // there is no program to run
	}
	words := []string{self, "check", "--input", input}
	if c.Timeout != defaultTimeout {
		words = append(words, "--timeout", c.Timeout.String())
	}
	if c.memory != defaultMemory {
		words = append(words, "--memory", fmt.Sprint(c.memory))
	}
	if c.command == nil {
		words = append(words, source)
	} else {
		words = append(append(words, "--"), c.command...)
	}
	if runtime.GOOS == "windows" {
		return powerShell.command(words)
	}
	return posixShell.command(words)
}

// ownName returns a name by which the user's shell finds us. Unlike cmd, PowerShell does not look in the current folder.
func ownName() string {
	if _, err := exec.LookPath(os.Args[0]); err != nil && runtime.GOOS == "windows" {
		self, _ := os.Executable()
		return cmp.Or(self, os.Args[0])
	}
	return os.Args[0]
}
