package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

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
			if err = cmp.Or(err, failed, ctx.Err()); err != nil || !yield(b) {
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
