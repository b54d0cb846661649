package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/term"

	"github.com/sevenseas/sevenseas"
)

// An input is the file that a command reads boards from.
type input struct {
	*os.File
	name string // as messages give it
}

// openInput opens the file that args names. None, or "-", is standard input.
func openInput(args []string) (input, error) {
	if len(args) == 0 || args[0] == "-" {
		if isTerminal(os.Stdin) {
			end := "Ctrl-D"
			if runtime.GOOS == "windows" {
				end = "Ctrl-Z and Enter"
			}
			fmt.Fprintf(os.Stderr, "Waiting for boards: paste them, then press %s. For help, run 'sevenseas --help'.\n", end)
		}
		return input{os.Stdin, "stdin"}, nil
	}
	in := input{name: args[0]}
	if strings.ContainsFunc(in.name, func(r rune) bool { return !strconv.IsPrint(r) }) {
		in.name = strconv.Quote(in.name)
	}
	var err error
	in.File, err = os.Open(args[0])
	return in, in.blame(err)
}

// close drops any error, which cannot matter once the file is read.
func (in input) close() { _ = in.Close() }

// blame puts the input's name on an error that came from reading it.
func (in input) blame(err error) error {
	if fault, ok := errors.AsType[*sevenseas.ParseError](err); ok {
		return &inputError{in.name, fault}
	}
	if failed, ok := errors.AsType[*os.PathError](err); ok && failed.Op != "write" {
		return fmt.Errorf("cannot read %s: %w", in.name, failed.Err)
	}
	return err
}

// An inputError is a fault in a file, in the form that editors jump to.
type inputError struct {
	name  string
	fault *sevenseas.ParseError
}

func (e *inputError) Error() string {
	return fmt.Sprintf("%s:%d: %s", e.name, e.fault.Line, e.fault.Cause)
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
