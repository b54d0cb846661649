package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/sevenseas/sevenseas"
)

// An input is the file that a command reads boards from.
type input struct {
	*os.File
	name string // as messages give it
}

// withInput makes a command of a function that reads the file named in its arguments.
func withInput(run func(input) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error { return readInput(args, run) }
}

// readInput hands read the file that args names, and names that file in its error.
func readInput(args []string, read func(input) error) error {
	in, err := openInput(args)
	if err != nil {
		return in.blame(err)
	}
	defer in.Close()
	return in.blame(read(in))
}

// openInput opens the file that args names. None, or "-", is standard input.
func openInput(args []string) (input, error) {
	if len(args) == 0 || args[0] == "-" {
		if isTerminal(os.Stdin) {
			end := "Ctrl-D"
			if runtime.GOOS == "windows" {
				end = "Ctrl-Z and Enter"
			}
			const waiting = "Waiting for boards: paste them, then press %s. For help, run 'sevenseas --help'.\n"
			fmt.Fprintf(os.Stderr, waiting, end)
		}
		return input{os.Stdin, "stdin"}, nil
	}
	in := input{name: printable(args[0])}
	var err error
	in.File, err = os.Open(args[0])
	return in, err
}

// printable quotes a text if it could command a terminal.
func printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return text
}

// blame puts the input's name on an error that came from reading it.
func (in input) blame(err error) error {
	if at, ok := errors.AsType[*sevenseas.ParseError](err); ok {
		return &inputError{in.name, at}
	}
	failed, ok := errors.AsType[*os.PathError](err)
	if ok && (in.File == nil || failed.Op == "read" && failed.Path == in.Name()) {
		return fmt.Errorf("cannot read %s: %w", in.name, failed.Err)
	}
	return err
}

// An inputError is a mistake in a file, in the form that editors jump to.
type inputError struct {
	name string
	at   *sevenseas.ParseError
}

func (e *inputError) Error() string {
	return fmt.Sprintf("%s:%d: %s", e.name, e.at.Line, e.at.Cause)
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
