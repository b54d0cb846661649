package main

import (
	"cmp"
	"fmt"
	"os/exec"
	"path/filepath"
)

// buildCommit builds the command as it was at the commit.
func (b *bench) buildCommit() (string, error) {
	tree := filepath.Join(b.dir, "tree")
	for _, args := range [][]string{{"clone", "--quiet", "--no-checkout", ".", tree}, {"-C", tree, "checkout", "--quiet", b.commit}} {
		if out, err := exec.Command("git", args...).CombinedOutput(); err != nil {
			return "", fmt.Errorf("git: %w\n%s", err, out)
		}
	}
	return b.build("old", tree, commandPackage)
}

// against prints how many times as fast as the old command ours is on one workload, with each kernel.
// It fails if their answers differ.
func (b *bench) against(old string, w workload) error {
	lf, err := b.write(w.density, b.boards)
	if err != nil {
		return err
	}
	crlf, err := lf.withCRLF()
	if err != nil {
		return err
	}
	fmt.Fprintf(b.table, "speed over %s, %s\tverdicts\tplans\tCRLF\ta pipe\n", b.commit, w.name)
	for _, k := range kernels() {
		fmt.Fprint(b.table, "  ", k)
		for _, job := range []process{{in: lf}, {in: lf, args: []string{"--format=moves"}}, {in: crlf}, {in: lf, piped: true}} {
			before, now := job.of(old).with(k).onOneCore(), job.of(b.command).with(k).onOneCore()
			speed, err := ratio(b.rounds, before, now)
			if err := cmp.Or(err, agree(before, now)); err != nil {
				return err
			}
			fmt.Fprintf(b.table, "\t%.2f", speed)
		}
		fmt.Fprintln(b.table)
	}
	return b.table.Flush()
}

// marking prints the time to mark twenty model-written programs before, now, and now with no confinement.
func (b *bench) marking(old string) error {
	fmt.Fprintln(b.table, "time for a class\tbefore\tnow\tunconfined\tnow over before\tnow over unconfined")
	for _, format := range []string{"csv", "json"} {
		job := process{args: []string{"mark", "--format", format, "internal/cmd/bench/testdata/class"}, status: 1}
		unconfined := job.of(b.command)
		unconfined.args = append(unconfined.args, "--unconfined")
		took, err := race(b.rounds, job.of(old), job.of(b.command), unconfined)
		if err != nil {
			return err
		}
		fmt.Fprintf(b.table, "  as %s\t%.1f s\t%.1f s\t%.1f s\t%.2f\t%.2f\n", format, took[0], took[1], took[2], took[1]/took[0], took[1]/took[2])
	}
	return b.table.Flush()
}
