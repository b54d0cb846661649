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
	"github.com/sevenseas/sevenseas/internal/core/judge"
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
	boards, slowBoards, rounds int

	dir, solver, empty string
	table              *tabwriter.Writer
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
	if b.commit != "" {
		return b.against(b.commit)
	}
	if err := b.build(); err != nil {
		return err
	}
	for _, w := range densities {
		if err := b.compare(w.name, w.density, peers); err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	return b.scale()
}

// build makes the solver and an empty program, both without cgo.
func (b *bench) build() error {
	b.solver, b.empty = filepath.Join(b.dir, "sevenseas.exe"), filepath.Join(b.dir, "empty.exe")
	source := filepath.Join(b.dir, "empty.go")
	if err := os.WriteFile(source, []byte("package main\n\nfunc main() {}\n"), 0o666); err != nil {
		return err
	}
	return errors.Join(goBuild(".", b.solver, "github.com/sevenseas/sevenseas/cmd/sevenseas"), goBuild(".", b.empty, source))
}

func goBuild(dir, out, from string) error {
	cmd := exec.Command("go", "build", "-o", out, from)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("building %s: %w", from, err)
	}
	return nil
}

// workloads writes, for each count, that many of a density's first distinct boards.
func (b *bench) workloads(d draw.Density, counts ...int) ([]file, error) {
	var files []file
	for i, count := range counts {
		var unfilled error
		order := sevenseas.Order{Count: count, Seed: 1, Enemies: new(sevenseas.Range(d.Enemies)), Rocks: new(sevenseas.Range(d.Rocks))}
		boards := func(yield func(sevenseas.Board) bool) {
			for b, err := range order.Boards() {
				if unfilled = err; err != nil || !yield(b) {
					return
				}
			}
		}
		f, err := os.Create(filepath.Join(b.dir, fmt.Sprint(i, ".in")))
		if err != nil {
			return nil, err
		}
		// Syncing keeps the disk's work out of the timed runs.
		if err := errors.Join(judge.WriteInput(f, count, boards), unfilled, f.Sync(), f.Close()); err != nil {
			return nil, err
		}
		files = append(files, file{f.Name(), count})
	}
	return files, nil
}

func (b *bench) solve(name string, in file, flags ...string) process {
	return process{name: name, args: append([]string{b.solver}, flags...), in: in}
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
	verdicts, plans := b.solve("sevenseas", all, "--workers=1"), b.solve("--format moves", all, "--workers=1", "--format=moves")
	solvers := []process{verdicts, verdicts.portable(), {name: "reference", args: []string{self, "-reference"}, in: few}}
	for _, peer := range peers {
		solvers = append(solvers, process{name: filepath.Base(peer), args: []string{peer}, in: few})
	}
	if err := errors.Join(agree(append(solvers, b.solve("all cores", all))...), agree(plans, plans.portable())); err != nil {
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
		fmt.Fprintf(b.table, "  %s\t%.0f\t%.2f\t%.2f\t%s\n", p.name, times[i], times[i]/times[0], times[i]/times[1], nodes[i])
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
	files, err := b.workloads(draw.Mixed, b.boards, b.boards/2, min(5*b.boards, 10_000_000), 3)
	if err != nil {
		return err
	}
	all, half, huge, tiny := files[0], files[1], files[2], files[3]
	for _, pair := range []struct {
		rounds      int
		over, under process
	}{
		{3 * b.rounds, b.solve("one worker", all, "--workers=1"), b.solve("two", all, "--workers=2")},
		{b.rounds, b.solve(fmt.Sprint(huge.boards, " boards"), huge), b.solve(fmt.Sprint(half.boards), half)},
		{50 * b.rounds, b.solve("three boards", tiny), process{name: "an empty Go program", args: []string{b.empty}, in: tiny}},
	} {
		times, err := race(pair.rounds, pair.over, pair.under)
		if err != nil {
			return err
		}
		over, under := times[0]*float64(pair.over.in.boards), times[1]*float64(pair.under.in.boards)
		fmt.Fprintf(b.table, "time for %s over %s\t%.2f\t(%.1f ms, %.1f ms)\n", pair.over.name, pair.under.name, over/under, over/1e6, under/1e6)
	}
	memory, err := b.solve("memory", huge).peakMemory()
	if err != nil {
		return err
	}
	fmt.Fprintf(b.table, "peak memory for %d boards\t%s\n", huge.boards, memory)
	return b.table.Flush()
}
