package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"github.com/sevenseas/sevenseas/internal/engine/draw"
	"github.com/sevenseas/sevenseas/internal/engine/search"
)

type workload struct {
	name    string
	density draw.Density
}

var workloads = []workload{{"mixed", draw.Mixed}, {"open", draw.Open}, {"crowded", draw.Crowded}, {"rocky", draw.Rocky}}

type bench struct {
	commit                     string // This is the one to compare with, unless it is empty.
	onlyChecks                 bool
	boards, slowBoards, rounds int

	dir     string // This holds the scratch files.
	command string // This is built from the working tree.
	table   *tabwriter.Writer
}

const commandPackage = "github.com/sevenseas/sevenseas/cmd/sevenseas"

func (b *bench) run(peers []string) (err error) {
	if min(b.rounds, b.slowBoards, b.boards) < 1 {
		return errors.New("want -rounds, -boards and -slow-boards of 1 or more")
	}
	if b.dir, err = os.MkdirTemp("", "sevenseas-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	b.table = tabwriter.NewWriter(os.Stdout, 14, 0, 2, ' ', 0)
	if b.command, err = b.build("sevenseas", ".", commandPackage); err != nil {
		return err
	}
	measure := func(w workload) error { return b.compare(w, peers) }
	if b.commit != "" {
		old, err := b.buildCommit()
		if err != nil {
			return err
		}
		if b.onlyChecks {
			return b.marking(old)
		}
		measure = func(w workload) error { return b.against(old, w) }
	}
	for _, w := range workloads {
		if err := measure(w); err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	return b.scale()
}

// build compiles a program in a tree as the archives are built, without cgo, and returns its path.
func (b *bench) build(name, tree, source string) (string, error) {
	path := filepath.Join(b.dir, name+".exe")
	cmd := exec.Command("go", "build", "-o", path, source)
	cmd.Dir, cmd.Env, cmd.Stderr = tree, append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	return path, cmd.Run()
}

// write writes the first so many distinct boards of a density, over any earlier file of that many.
func (b *bench) write(d draw.Density, count int) (file, error) {
	f, err := os.Create(filepath.Join(b.dir, fmt.Sprint(count, ".in")))
	if err != nil {
		return file{}, err
	}
	span := func(r draw.Range) string { return fmt.Sprint(r.Min, "-", r.Max) }
	cmd := exec.Command(b.command, "gen", "--seed=1", "--count", fmt.Sprint(count), "--enemies", span(d.Enemies), "--rocks", span(d.Rocks))
	cmd.Stdout, cmd.Stderr = f, os.Stderr
	return file{f.Name(), count}, errors.Join(cmd.Run(), f.Sync(), f.Close()) // Syncing keeps the disk out of the timed runs.
}

// compare prints one workload's table, with every program on one core. It fails if their answers differ.
func (b *bench) compare(w workload, peers []string) error {
	all, allErr := b.write(w.density, b.boards)
	few, fewErr := b.write(w.density, min(b.slowBoards, b.boards))
	if err := errors.Join(allErr, fewErr); err != nil {
		return err
	}
	ours := process{in: all}.of(b.command)
	solvers := []process{ours, ours.with(search.Portable)}
	for _, peer := range peers {
		solvers = append(solvers, process{in: few}.of(peer))
	}
	plans := process{args: []string{"--format=moves"}, in: all}.of(b.command)
	if err := errors.Join(agree(solvers...), agree(plans, plans.with(search.Portable))); err != nil {
		return err
	}

	field := slices.Concat(solvers, []process{plans, process{args: []string{"-l"}, in: all}.of("wc")})
	for i := range field {
		field[i] = field[i].onOneCore()
	}
	took, err := race(b.rounds, field...)
	if err != nil {
		return err
	}
	perBoard := func(i int) float64 { return 1e9 * took[i] / float64(field[i].in.boards) }
	fmt.Fprintf(b.table, "%s\tns a board\tover sevenseas\tover portable\n", w.name)
	for i, p := range field {
		fmt.Fprintf(b.table, "  %s\t%.0f\t%.2f\t%.2f\n", p.name, perBoard(i), perBoard(i)/perBoard(0), perBoard(i)/perBoard(1))
	}
	return b.table.Flush()
}

// scale prints how the solver fares with two cores, and on an input so small that start-up is nearly all of its time.
func (b *bench) scale() error {
	all, allErr := b.write(draw.Mixed, b.boards)
	few, fewErr := b.write(draw.Mixed, 100)
	source := filepath.Join(b.dir, "empty.go")
	sourceErr := os.WriteFile(source, []byte("package main\n\nfunc main() {}\n"), 0o666)
	empty, emptyErr := b.build("empty", ".", source)
	workers := func(n string) process { return process{args: []string{"--workers", n}, in: all}.of(b.command) }
	gain, gainErr := ratio(3*b.rounds, workers("1"), workers("2"))
	start, startErr := ratio(50*b.rounds, process{in: few}.of(b.command), process{}.of(empty))
	if err := errors.Join(allErr, fewErr, sourceErr, emptyErr, gainErr, startErr); err != nil {
		return err
	}
	fmt.Fprintf(b.table, "speed of two workers over one\t%.2f\ntime for 100 boards over an empty Go program\t%.2f\n", gain, start)
	return b.table.Flush()
}
