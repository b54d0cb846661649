package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/save"
)

// failureFiles returns a failure's input and its right output, as files with the given paths.
func failureFiles(f *result.Failure, at report.Files) []save.File {
	return []save.File{{Path: at.InputFile, Text: judge.Input(f.Boards)}, {Path: at.OutputFile, Text: judge.Output(f.Boards)}}
}

// saveFailure saves it, with any further boards, under the first number that is free or holds them already.
func (c *checkCommand) saveFailure(facts result.Facts) (report.Shell, error) {
	for n := 1; facts.Failure != nil; n++ {
		shell := report.Shell{Files: c.filesAt(fmt.Sprint("failure-", n), ownName(), c.source)}
		files := failureFiles(facts.Failure, shell.Files)
		if d := facts.Diagnosis; d != nil && d.More != nil {
			shell.MoreFile = fmt.Sprintf("more-%d.in", n)
			files = append(files, save.File{Path: shell.MoreFile, Text: judge.Input(d.More)})
		}
		switch err := save.All(slices.DeleteFunc(files, save.File.Saved)...); {
		case err == nil:
			return shell, nil
		case !errors.Is(err, fs.ErrExist):
			return report.Shell{}, err
		}
	}
	return report.Shell{}, nil
}

// filesAt names a failure's files after the stem, with the command by which self checks the source on it.
func (c *checkCommand) filesAt(stem, self string, sources ...string) report.Files {
	return report.Files{InputFile: stem + ".in", OutputFile: stem + ".out", Repeat: c.repeat(self, stem+".in", sources)}
}

func (c *checkCommand) repeat(self, input string, sources []string) string {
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
		words = append(words, sources...)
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
