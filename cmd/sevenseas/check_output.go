package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// checkOutput is the whole of check when it is given --output.
func (c *checkCommand) checkOutput(cmd *cobra.Command, args []string) error {
	given := cmd.Flags().Changed
	runFlags := []string{"seed", "boards", "duration", "timeout", "memory", "find-line"}
	switch {
	case len(args) > 0 || slices.ContainsFunc(runFlags, given) || !given("input"):
		return usageError(cmd, errors.New("--output runs nothing, so it needs --input, and takes only --format besides"))
	case c.forAutograder():
		return usageError(cmd, errors.New("--output gives no score, so its formats are text and json"))
	case c.output == "-" && c.input == "-":
		return usageError(cmd, errors.New("--input and --output cannot both be standard input"))
	}
	return withBoards(c.input, func(boards *spool) error {
		facts, err := c.judgeOutput(cmd.Context(), boards)
		if err != nil {
			return err
		}
		return c.tell([]checked{{Facts: facts}})
	})
}

// judgeOutput checks the output that someone saved for the input, and runs nothing.
func (c *checkCommand) judgeOutput(ctx context.Context, boards *spool) (result.Facts, error) {
	text, err := readOutput(c.output, boards.count)
	if err != nil {
		return result.Facts{}, err
	}
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	saved := diagnose.OfSaved(ctx, func(yield func(sevenseas.Board) bool) {
		for b, failed := range boards.boards() {
			err = cmp.Or(err, failed, ctx.Err())
			if err != nil || !yield(b) {
				return
			}
		}
	}, text)
	if ctx.Err() != nil {
		fmt.Fprintln(os.Stderr, "sevenseas: interrupted, with no verdict")
		return result.Facts{}, interrupted
	}
	if err == nil && saved.Verdict == judge.NoVerdict {
		err = fmt.Errorf("no verdict on %s: %s", printable(c.output), report.NotOutput(saved.Reading))
	}
	return result.SavedFacts(saved), err
}

// readOutput returns the whole text of the output for so many boards, or refuses one that is too long to hold.
func readOutput(path string, boards int) (text string, err error) {
	// This is far more than answers and debugging lines take, and yet puts an end to an endless file.
	const spareMiB, bytesForEach = 16, 256
	err = readInput([]string{path}, func(in input) (err error) {
		limited := &io.LimitedReader{R: in, N: spareMiB<<20 + bytesForEach*int64(boards) + 1}
		text, err = printout.Decode(limited)
		if err == nil && limited.N == 0 {
			return fmt.Errorf("no verdict on %s: it is over the limit of %d MiB and %d bytes for each board. "+
				"Print less, or use fewer boards", in.name, spareMiB, bytesForEach)
		}
		return err
	})
	return text, err
}
