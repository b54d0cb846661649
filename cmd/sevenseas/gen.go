package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/suite"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
	"github.com/sevenseas/sevenseas/internal/host/progress"
	"github.com/sevenseas/sevenseas/internal/host/save"
)

type generate struct {
	order  sevenseas.Order
	seed   gen.Seed
	dir    string
	probes bool
	unique bool
	layout suite.Layout
}

func newGen() *cobra.Command {
	enemies, rocks := sevenseas.Range(draw.Mixed.Enemies), sevenseas.Range(draw.Mixed.Rocks)
	g := generate{order: sevenseas.Order{Count: 10, Enemies: &enemies, Rocks: &rocks}, layout: suite.OJ}
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Make boards, or a whole suite of test data",
		Long: `Gen prints distinct boards in the judge's exact format. The same seed and flags
give the same bytes on every machine and in every release.

With --suite it writes test data with answers, built to catch wrong solutions,
under DIR/test (--layout oj) or DIR/data (--layout kattis), or a whole Kattis
problem package (--layout package). With --layout handout it writes what students
are given: the statement, the sample, and a starter in four languages. It writes
nothing if any of those files exists.

With --probes it prints the boards that tell faults apart. Give a program's output
for them to 'sevenseas check --input probes.in --output probes.out'.`,
		Example: `  sevenseas gen --count 5 --seed 1
  sevenseas gen --count 200 --par 7 --enemies 2-5 --rocks 3
  sevenseas gen --suite seas --layout package
  sevenseas gen --probes > probes.in`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			given := cmd.Flags().Changed
			boardFlags := []string{"count", "want", "unique", "par", "enemies", "rocks"}
			switch {
			case g.probes && cmd.Flags().NFlag() > 1:
				return usageError(cmd, errors.New("--probes are always the same boards, so it takes no other flag"))
			case g.probes:
				probes := fault.Probes()
				return judge.WriteInput(os.Stdout, len(probes), slices.Values(probes))
			case given("suite") && slices.ContainsFunc(boardFlags, given):
				const message = "--suite chooses its own boards, so it takes only --layout and --seed"
				return usageError(cmd, errors.New(message))
			case given("suite") && g.dir == "":
				return usageError(cmd, errors.New("--suite needs a folder; \".\" is the current one"))
			case given("suite"):
				if !given("seed") {
					g.seed = 0
				}
				return g.writeSuite(cmd.Context())
			case given("layout"):
				return usageError(cmd, errors.New("--layout needs --suite"))
			case g.unique && g.order.Want == sevenseas.WantLoss:
				return usageError(cmd, errors.New("--unique gives wins, since a lost board has no plan"))
			case g.unique:
				g.order.Want = sevenseas.WantUnique
			}
			return g.printBoards(given("seed"))
		},
	}
	flags := cmd.Flags()
	positiveFlag(cmd, &g.order.Count, "count", "how many boards, up to ten million")
	seedFlag(cmd, &g.seed, "which boards (default random; 0 for a suite)")
	choiceFlag(cmd, &g.order.Want, "want", "only boards with this verdict", sevenseas.WantWin, sevenseas.WantLoss)
	positiveFlag(cmd, &g.order.Par, "par", "only wins that take this many moves, 1 to 7")
	rangeFlag(cmd, g.order.Enemies, "enemies", "how many enemies: a number, or a range such as 2-5")
	rangeFlag(cmd, g.order.Rocks, "rocks", "how many rocks")
	flags.BoolVar(&g.unique, "unique", false, "only wins that have exactly one shortest plan")
	flags.BoolVar(&g.probes, "probes", false, "print the boards that tell faults apart")
	flags.StringVar(&g.dir, "suite", "", "write a suite under `DIR`")
	choiceFlag(cmd, &g.layout, "layout", "which tool the suite is for", suite.OJ, suite.Kattis, suite.Package, suite.Handout)
	cobra.CheckErr(cmd.MarkFlagDirname("suite"))
	return cmd
}

func (g *generate) printBoards(isSeedGiven bool) error {
	g.order.Seed = uint64(g.seed)
	boards, err := g.findAll()
	if err != nil {
		return err
	}
	if !isSeedGiven {
		fmt.Fprintln(os.Stderr, "seed", g.order.Seed)
	}
	return judge.WriteInput(os.Stdout, g.order.Count, boards)
}

// findAll finds every board before any is printed, since the count comes first.
// Too many to keep are found a second time, as they are printed.
func (g *generate) findAll() (iter.Seq[sevenseas.Board], error) {
	const mostKept = 2 << 20
	var (
		kept  []sevenseas.Board
		found atomic.Int64
	)
	defer progress.Show(func() string { return fmt.Sprintf("%d of %d boards found", found.Load(), g.order.Count) })()
	for b, err := range g.order.Boards() {
		if err != nil {
			return nil, err
		}
		if kept == nil && g.order.Count <= mostKept { // the order is possible, so its count is
			kept = make([]sevenseas.Board, 0, g.order.Count)
		}
		if kept != nil {
			kept = append(kept, b)
		}
		found.Add(1)
	}
	if kept != nil {
		return slices.Values(kept), nil
	}
	return func(yield func(sevenseas.Board) bool) {
		g.order.Boards()(func(b sevenseas.Board, _ error) bool { return yield(b) }) // the same order cannot fail now
	}, nil
}

func (g *generate) writeSuite(ctx context.Context) error {
	var files []save.File
	for _, f := range suite.Files(g.layout, g.seed) {
		files = append(files, save.File{Path: filepath.Join(g.dir, f.Path), Text: f.Text})
	}
	// Writing takes a moment, so a signal waits until it is all done.
	_, stop := untilInterrupted(ctx)
	defer stop()
	if err := save.All(files...); err != nil {
		return fmt.Errorf("no file was written: %w", err)
	}
	fmt.Fprintf(os.Stderr, "wrote %d files under %q\n", len(files), g.dir)
	return nil
}
