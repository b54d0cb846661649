package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

// oneByOne asks the library about a file's boards, one at a time. It is built in both trees.
const oneByOne = `package main

import (
	"os"

	"github.com/sevenseas/sevenseas"
)

func main() {
	solve := os.Args[1] == "Solve"
	for b := range sevenseas.Boards(os.Stdin) {
		if solve {
			b.Solve()
		} else {
			b.Winnable()
		}
	}
}
`

// A version is the programs built from one tree.
type version struct{ command, oneByOne string }

func (b *bench) buildVersion(name, tree string) (version, error) {
	v, source := version{filepath.Join(b.dir, name+".exe"), filepath.Join(b.dir, name+"-one.exe")}, filepath.Join(b.dir, "one.go")
	if err := os.WriteFile(source, []byte(oneByOne), 0o666); err != nil {
		return v, err
	}
	return v, errors.Join(goBuild(tree, v.command, "./cmd/sevenseas"), goBuild(tree, v.oneByOne, source))
}

// against prints how many times as fast the working tree is as a commit.
func (b *bench) against(commit string) error {
	tree := filepath.Join(b.dir, "tree")
	for _, args := range [][]string{{"clone", "--quiet", "--no-checkout", ".", tree}, {"-C", tree, "checkout", "--quiet", commit}} {
		if out, err := exec.Command("git", args...).CombinedOutput(); err != nil {
			return fmt.Errorf("git: %w\n%s", err, out)
		}
	}
	old, oldErr := b.buildVersion("old", tree)
	now, nowErr := b.buildVersion("now", ".")
	if err := errors.Join(oldErr, nowErr); err != nil {
		return err
	}
	// ratio is the median of each pair's, which noise moves far less than it moves either time.
	ratio := func(run func(version) process) (float64, error) {
		ratios := make([]float64, b.rounds)
		for i := range ratios {
			times, err := race(1, run(old), run(now))
			if err != nil {
				return 0, err
			}
			ratios[i] = times[0] / times[1]
		}
		slices.Sort(ratios)
		return ratios[b.rounds/2], nil
	}

	fmt.Fprintf(b.table, "speed over %s\tone core\tportable\tWinnable\tSolve\n", commit)
	for _, w := range densities {
		files, err := b.workloads(w.density, b.boards, b.boards/4)
		if err != nil {
			return err
		}
		solve := func(v version, in file) process { return process{name: v.command, args: []string{v.command}, in: in} }
		if err := agree(solve(old, files[0]), solve(now, files[0])); err != nil {
			return err
		}
		fmt.Fprint(b.table, "  ", w.name)
		for _, run := range []func(version) process{
			func(v version) process { return solve(v, files[0]).onOneCore() },
			func(v version) process { return solve(v, files[1]).portable().onOneCore() },
			func(v version) process {
				return process{args: []string{v.oneByOne, "Winnable"}, in: files[1]}.onOneCore()
			},
			func(v version) process { return process{args: []string{v.oneByOne, "Solve"}, in: files[1]}.onOneCore() },
		} {
			r, err := ratio(run)
			if err != nil {
				return err
			}
			fmt.Fprintf(b.table, "\t%.2f", r)
		}
		fmt.Fprintln(b.table)
	}

	tiny, err := b.workloads(draw.Mixed, 3)
	if err != nil {
		return err
	}
	for _, c := range []struct {
		name string
		args []string
	}{
		{"three boards", nil},
		{"gen", []string{"gen", "--count", "1000000", "--seed", "1"}},
		{"check", []string{"check", "--boards", "5000", "--seed", "1", "--", old.command}},
	} {
		r, err := ratio(func(v version) process {
			return process{name: c.name, args: append([]string{v.command}, c.args...), in: tiny[0]}
		})
		if err != nil {
			return err
		}
		fmt.Fprintf(b.table, "  %s\t%.2f\n", c.name, r)
	}
	return b.table.Flush()
}
