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
	"github.com/sevenseas/sevenseas/internal/host/save"
)

// saveFailure saves it, with any further boards, under the first number that is free or holds them already.
func (c *checkCommand) saveFailure(one checked) (report.Shell, error) {
	if c.forAutograder() { // Its student could not get the files.
		return report.Shell{IsHandedBack: true}, nil
	}
	for n := 1; one.Failure != nil; n++ {
		var shell report.Shell
		shell.InputFile, shell.OutputFile = fmt.Sprintf("failure-%d.in", n), fmt.Sprintf("failure-%d.out", n)
		if one.repeat != nil {
			shell.Repeat = c.repeat(shell.InputFile, one.repeat)
		}
		files := []save.File{
			{Path: shell.InputFile, Text: judge.Input(one.Failure.Boards)},
			{Path: shell.OutputFile, Text: judge.Output(one.Failure.Boards)},
		}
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

// ownName returns a name by which the user's shell finds us.
// Unlike cmd, PowerShell does not look in the current folder.
func ownName() string {
	if _, err := exec.LookPath(os.Args[0]); err != nil && runtime.GOOS == "windows" {
		self, _ := os.Executable()
		return cmp.Or(self, os.Args[0])
	}
	return os.Args[0]
}
