package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

const emptyProgram = "package main\n\nfunc main() {}\n"

// oneByOne asks the library about a file's boards, one at a time.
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
type version struct{ command, oneByOne, empty string }

// build compiles a tree's programs without cgo. Their paths begin with stem.
func build(tree, stem string) (version, error) {
	v := version{stem + ".exe", stem + "-one.exe", stem + "-empty.exe"}
	goBuild := func(out, from string) error {
		cmd := exec.Command("go", "build", "-o", out, from)
		cmd.Dir, cmd.Env, cmd.Stderr = tree, append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
		return cmd.Run()
	}
	return v, errors.Join(
		goBuild(v.command, "github.com/sevenseas/sevenseas/cmd/sevenseas"),
		os.WriteFile(stem+"-one.go", []byte(oneByOne), 0o666), goBuild(v.oneByOne, stem+"-one.go"),
		os.WriteFile(stem+"-empty.go", []byte(emptyProgram), 0o666), goBuild(v.empty, stem+"-empty.go"),
	)
}

// run returns the process that runs this version's command.
func (v version) run(name string, in file, args ...string) process {
	return process{name: name, args: append([]string{v.command}, args...), in: in}
}

// against prints how many times as fast the working tree is as a commit.
func (b *bench) against(commit string) error {
	tree := filepath.Join(b.dir, "tree")
	clone := []string{"clone", "--quiet", "--no-checkout", ".", tree}
	checkout := []string{"-C", tree, "checkout", "--quiet", commit}
	for _, args := range [][]string{clone, checkout} {
		if out, err := exec.Command("git", args...).CombinedOutput(); err != nil {
			return fmt.Errorf("git: %w\n%s", err, out)
		}
	}
	old, err := build(tree, filepath.Join(b.dir, "old"))
	if err != nil {
		return err
	}
	if b.onlyChecks {
		return b.checks(old)
	}
	fmt.Fprintln(b.table, "speed over", commit)
	for _, w := range densities {
		files, err := b.workloads(w.density, b.boards, b.boards/4, 3)
		if err != nil {
			return err
		}
		all, some, tiny := files[0], files[1], files[2]
		if err := agree(old.run(commit, all), b.now.run("the working tree", all)); err != nil {
			return err
		}
		jobs := func(v version) []process {
			jobs := []process{
				v.run("one core", all).onOneCore(),
				v.run("portable", some).portable().onOneCore(),
				process{name: "Winnable", args: []string{v.oneByOne, "Winnable"}, in: some}.onOneCore(),
				process{name: "Solve", args: []string{v.oneByOne, "Solve"}, in: some}.onOneCore(),
			}
			if w.density != draw.Mixed {
				return jobs
			}
			return append(jobs,
				v.run("three boards", tiny),
				v.run("gen", tiny, "gen", "--count", "1000000", "--seed", "1"),
				v.run("check", tiny, "check", "--boards", "5000", "--seed", "1", "--", old.command))
		}
		olds := jobs(old)
		for i, now := range jobs(b.now) {
			speed, err := ratio(b.rounds, olds[i], now)
			if err != nil {
				return err
			}
			fmt.Fprintf(b.table, "  %s\t%s\t%.2f\n", w.name, now.name, speed)
		}
	}
	return b.table.Flush()
}
