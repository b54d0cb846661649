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
	// Far more than answers and debugging lines take, and yet an end to an endless file.
	limit := int64(16<<20 + 256*boards.count)
	var text string
	err := readInput([]string{c.output}, func(in input) (err error) {
		text, err = judge.Decode(io.LimitReader(in, limit))
		return err
	})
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
	return result.SavedFacts(saved), err
}
