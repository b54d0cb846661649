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
	return []save.File{
		{Path: at.InputFile, Text: judge.Input(f.Boards)},
		{Path: at.OutputFile, Text: judge.Output(f.Boards)},
	}
}

// saveFailure saves it, with any further boards, under the first number that is free or holds them already.
func (c *checkCommand) saveFailure(one checked) (report.Shell, error) {
	for n := 1; one.Failure != nil; n++ {
		shell := report.Shell{Files: c.filesAt(fmt.Sprint("failure-", n), ownName(), one.repeat)}
		files := failureFiles(one.Failure, shell.Files)
		if d := one.Diagnosis; d != nil && d.More != nil {
			shell.MoreFile = fmt.Sprintf("more-%d.in", n)
			files = append(files, save.File{Path: shell.MoreFile, Text: judge.Input(d.More)})
		}
		err := save.All(slices.DeleteFunc(files, save.File.Saved)...)
		if err == nil {
			return shell, nil
		}
		if !errors.Is(err, fs.ErrExist) {
			return report.Shell{}, err
		}
	}
	return report.Shell{}, nil
}

// filesAt names a failure's files after the stem. If there is a program, it adds the command by which self checks it.
func (t *testFlags) filesAt(stem, self string, program []string) report.Files {
	files := report.Files{InputFile: stem + ".in", OutputFile: stem + ".out"}
	if program != nil {
		files.Repeat = t.repeat(self, files.InputFile, program)
	}
	return files
}

// ownName returns a name by which the user's shell finds us.
// Unlike cmd, PowerShell does not look in the current folder.
func ownName() string {
	if _, err := exec.LookPath(os.Args[0]); err != nil && runtime.GOOS == "windows" {
		self, _ := os.Executable()
		return cmp.Or(self, os.Args[0])
	}
	return os.Args[0]
}
