package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas/internal/host/batch"
	"github.com/sevenseas/sevenseas/internal/host/progress"
)

// memoryGoal leaves room for the binary itself within 32 MiB.
const memoryGoal = 24 << 20

func newSolve() *cobra.Command {
	job := batch.Job{Format: batch.AsJudge}
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Print each board's verdict or plan",
		Long: `Solve reads the judge's input from FILE or standard input, and prints one line a
board, in order.

  judge   I'm the king of the Seven Seas!   Oh no! I'm a dead man!
  moves   N NE W                            -
  json    {"board":1,"win":true,"moves":["N","NE","W"]}

A plan is a shortest win; of several, the first in the order N NE E SE S SW W NW.`,
		Example: `  sevenseas testdata/sample.in
  sevenseas solve --format moves < testdata/sample.in`,
		Args: oneFile,
		RunE: withInput(func(in input) error {
			// Answers on the terminal show progress already, and typing needs none.
			if !isTerminal(os.Stdout) && !isTerminal(in.File) {
				defer progress.Show(func() string { return fmt.Sprint("boards solved: ", job.Answered.Load()) })()
			}
			if cores := runtime.GOMAXPROCS(0); job.Workers == 0 || job.Workers > cores {
				job.Workers = cores
			}
			// The heap is a few large buffers, so collecting early is cheap.
			debug.SetMemoryLimit(memoryGoal)
			return job.Run(os.Stdout, in.File)
		}),
	}
	choiceFlag(cmd, &job.Format, "format", "what to print for each board", batch.AsJudge, batch.AsMoves, batch.AsJSON)
	positiveFlag(cmd, &job.Workers, "workers", "how many cores to use; never changes the output (default all)")
	return cmd
}
