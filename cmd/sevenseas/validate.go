package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// What Kattis' tools want of an input validator.
const (
	kattisValid   exitStatus = 42
	kattisInvalid exitStatus = 43
)

func newValidate() *cobra.Command {
	var kattis bool
	cmd := &cobra.Command{
		Use:   "validate [FILE]",
		Short: "Check that an input is in the judge's exact format",
		Long: `Validate accepts only the judge's exact format and limits: the number of boards,
then boards of 9 rows of 8 with one empty line between, each with one ship and
1 to 9 enemies, and a line feed after every line.

It exits with 0 for valid input, and with 1, naming the line and the cause, if not.`,
		Example: `  sevenseas validate testdata/sample.in
  sevenseas validate --kattis < testdata/sample.in`,
		Args: oneFile,
		RunE: withInput(func(in input) error {
			valid, invalid := done, answeredNo
			if kattis {
				valid, invalid = kattisValid, kattisInvalid
			}
			boards, err := judge.Validate(in)
			if _, ok := errors.AsType[*sevenseas.ParseError](err); ok {
				fmt.Fprintln(os.Stderr, in.blame(err))
				return invalid
			}
			if err == nil {
				_, err = fmt.Printf("%s: valid, with %s\n", in.name, render.Count(boards, "board"))
			}
			return cmp.Or(err, error(valid))
		}),
	}
	cmd.Flags().BoolVar(&kattis, "kattis", false, "exit with 42 and 43 in place of 0 and 1")
	return cmd
}
