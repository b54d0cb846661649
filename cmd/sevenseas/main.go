// Sevenseas solves the puzzle Seven Seas (UVa 10923). Run it with --help.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas/internal/host/program"
)

// An exitStatus is an error that ends the program with nothing more to say.
type exitStatus int

const (
	done       exitStatus = 0
	answeredNo exitStatus = 1 // the command ran, and its answer is no
	trouble    exitStatus = 2 // bad usage, bad input or failed I/O

	interrupted exitStatus = 130 // as a shell reports Ctrl-C
)

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

func main() {
	program.RunIfHelper()
	os.Exit(int(complain(newRoot().Execute())))
}

func newRoot() *cobra.Command {
	root := newSolve()
	root.Use = "sevenseas [FILE]"
	root.Long = `Seven Seas (UVa 10923): on a 9x8 board, lure every pursuing enemy onto rocks or
into each other.

With no command, sevenseas solves: it reads the judge's input from FILE or
standard input, and prints the judge's output.

Exit status: 0 done, 1 a finding (check, mark, validate, explain --moves), 2 bad
usage, bad input or failed I/O.`
	root.Version = version()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SuggestionsMinimumDistance = 2
	root.Args = fileOrTypo
	root.SetFlagErrorFunc(usageError)
	root.AddCommand(newSolve(), newCheck(), newMark(), newExplain(), newPlay(), newGen(), newValidate())

	// Files are completed too, beside the commands.
	root.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)

	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Args = knownTopic
	}
	// Left alone, this command takes an unknown shell as a call for help.
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	}
	return root
}

// fileOrTypo tells a mistyped command from the name of a file to solve.
func fileOrTypo(root *cobra.Command, args []string) error {
	if len(args) > 0 && args[0] != "" && args[0] != "-" {
		if _, err := os.Stat(args[0]); errors.Is(err, os.ErrNotExist) {
			if like := root.SuggestionsFor(args[0]); len(like) > 0 {
				meant := "sevenseas " + like[0]
				return fmt.Errorf("%q is neither a command nor a file; did you mean %q?", args[0], meant)
			}
			return usageError(root, fmt.Errorf("%q is neither a command nor a file", args[0]))
		}
	}
	return oneFile(root, args)
}

// knownTopic refuses help on what is not a command.
func knownTopic(help *cobra.Command, args []string) error {
	if _, rest, err := help.Root().Find(args); err != nil || len(rest) > 0 {
		return usageError(help.Root(), fmt.Errorf("there is no command %q", strings.Join(args, " ")))
	}
	return nil
}

func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return usageError(cmd, fmt.Errorf("one file at most, but %q follows %q", args[1], args[0]))
	}
	return nil
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
}

// complain prints what the user needs to know of err.
func complain(err error) exitStatus {
	if status, ok := errors.AsType[exitStatus](err); ok {
		return status
	}
	if err == nil || closedPipe(err) {
		return done
	}
	if _, located := errors.AsType[*inputError](err); !located {
		err = fmt.Errorf("sevenseas: %w", err)
	}
	fmt.Fprintln(os.Stderr, err)
	return trouble
}

// closedPipe reports whether the output's reader has left, as head does.
func closedPipe(err error) bool {
	const brokenPipe, noData, notConnected syscall.Errno = 109, 232, 233 // Windows' ways to say so
	code, _ := errors.AsType[syscall.Errno](err)
	onWindows := code == brokenPipe || code == noData || code == notConnected
	return code == syscall.EPIPE || runtime.GOOS == "windows" && onWindows
}

// untilInterrupted returns a context that signals cancel, so that there is time to
// tidy up. A hang-up is left alone if we were started to ignore it, as by nohup.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(ctx, signals...)
}

// release is set by the linker in the archives.
var release string

// version is otherwise the tag or commit that Go stamps into the binary.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = new(debug.BuildInfo)
	}
	return cmp.Or(release, info.Main.Version, "(devel)")
}
