package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/audit"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
	"github.com/sevenseas/sevenseas/internal/engine/search"
)

var densities = []struct {
	name    string
	density draw.Density
}{{"mixed", draw.Mixed}, {"open", draw.Open}, {"crowded", draw.Crowded}, {"rocky", draw.Rocky}}

type bench struct {
	commit                     string // to compare with, if not empty
	onlyChecks                 bool
	boards, slowBoards, rounds int

	dir   string  // for scratch files
	now   version // built from the working tree
	table *tabwriter.Writer
}

func (b *bench) run(peers []string) (err error) {
	if b.rounds < 1 || b.slowBoards < 1 || b.boards < 4 {
		return errors.New("want -rounds and -slow-boards of 1 or more, and -boards of 4 or more")
	}
	b.slowBoards = min(b.slowBoards, b.boards)
	if b.dir, err = os.MkdirTemp("", "sevenseas-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	b.table = tabwriter.NewWriter(os.Stdout, 14, 0, 2, ' ', 0)
	if b.now, err = build(".", filepath.Join(b.dir, "now")); err != nil {
		return err
	}
	if b.commit != "" {
		return b.against(b.commit)
	}
	for _, w := range densities {
		if err := b.compare(w.name, w.density, peers); err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	return b.scale()
}

// workloads writes, for each count, that many of a density's first distinct boards.
func (b *bench) workloads(d draw.Density, counts ...int) ([]file, error) {
	var files []file
	span := func(r draw.Range) string { return fmt.Sprint(r.Min, "-", r.Max) }
	for i, count := range counts {
		f, err := os.Create(filepath.Join(b.dir, fmt.Sprint(i, ".in")))
		if err != nil {
			return nil, err
		}
		cmd := exec.Command(b.now.command, "gen", "--seed=1",
			"--count", fmt.Sprint(count),
			"--enemies", span(d.Enemies),
			"--rocks", span(d.Rocks))
		cmd.Stdout, cmd.Stderr = f, os.Stderr
		// Syncing keeps the disk's work out of the timed runs.
		if err := errors.Join(cmd.Run(), f.Sync(), f.Close()); err != nil {
			return nil, err
		}
		files = append(files, file{f.Name(), count})
	}
	return files, nil
}

// compare prints one workload's table: every program on one core.
func (b *bench) compare(name string, d draw.Density, peers []string) error {
	files, err := b.workloads(d, b.boards, b.slowBoards)
	if err != nil {
		return err
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	all, few := files[0], files[1]
	verdicts := b.now.run("sevenseas", all, "--workers=1")
	plans := b.now.run("--format moves", all, "--workers=1", "--format=moves")
	solvers := []process{
		verdicts,
		verdicts.portable(),
		{name: "reference", args: []string{self, "-reference"}, in: few},
	}
	for _, peer := range peers {
		solvers = append(solvers, process{name: filepath.Base(peer), args: []string{peer}, in: few})
	}
	verdictsErr := agree(append(solvers, b.now.run("all cores", all))...)
	plansErr := agree(plans, plans.portable())
	if err := errors.Join(verdictsErr, plansErr); err != nil {
		return err
	}

	field := slices.Concat(solvers, []process{plans, {name: "wc -l", args: []string{"wc", "-l"}, in: all}})
	for i := range field {
		field[i] = field[i].onOneCore()
	}
	times, err := race(b.rounds, field...)
	if err != nil {
		return err
	}

	forVerdict, forPlan, states := b.nodes(d)
	nodes := map[int]string{0: forVerdict, 2: states, len(solvers): forPlan}
	fmt.Fprintf(b.table, "%s\tns a board\tover sevenseas\tover portable\tnodes a board\n", name)
	for i, p := range field {
		overOurs, overPortable := times[i]/times[0], times[i]/times[1]
		fmt.Fprintf(b.table, "  %s\t%.0f\t%.2f\t%.2f\t%s\n", p.name, times[i], overOurs, overPortable, nodes[i])
	}
	fmt.Fprintln(b.table)
	return b.table.Flush()
}

// nodes returns the mean work of each search.
func (b *bench) nodes(d draw.Density) (verdicts, plans, states string) {
	boards, plain := make([]sevenseas.Board, b.slowBoards), 0
	for i := range boards {
		boards[i] = gen.Seed(1).Board(d, i)
		plain += reference.Solve(reference.StateOf(boards[i])).States
	}
	mean := func(total int) string { return fmt.Sprintf("%.1f", float64(total)/float64(len(boards))) }
	return mean(audit.Nodes(search.Verdicts, boards...)), mean(audit.Nodes(search.Plans, boards...)), mean(plain)
}

// scale prints how the solver fares with more cores, a tiny input and a huge one.
func (b *bench) scale() error {
	files, err := b.workloads(draw.Mixed, b.boards, 3, min(5*b.boards, 10_000_000))
	if err != nil {
		return err
	}
	all, tiny, huge := files[0], files[1], files[2]
	oneWorker := b.now.run("one worker", all, "--workers=1")
	twoWorkers := b.now.run("two workers", all, "--workers=2")
	workers, workersErr := ratio(3*b.rounds, oneWorker, twoWorkers)
	empty := process{name: "empty", args: []string{b.now.empty}, in: tiny}
	start, startErr := ratio(50*b.rounds, b.now.run("three boards", tiny), empty)
	times, err := race(b.rounds, b.now.run("all cores", huge))
	if err := errors.Join(workersErr, startErr, err); err != nil {
		return err
	}
	fmt.Fprintf(b.table, "speed of two workers over one\t%.2f\n", workers)
	fmt.Fprintf(b.table, "time for %d boards\t%.2f s\n", huge.boards, times[0]*float64(huge.boards)/1e9)
	fmt.Fprintf(b.table, "time for three boards over an empty Go program\t%.2f\n", start)
	return b.table.Flush()
}
