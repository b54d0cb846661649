package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/sevenseas/sevenseas/internal/engine/draw"
	"github.com/sevenseas/sevenseas/internal/engine/search"
)

const emptyProgram = "package main\n\nfunc main() {}\n"

// library asks the library about a file's boards, by the function that its argument names.
const library = `package main

import (
	"os"

	"github.com/sevenseas/sevenseas"
)

func main() {
	if os.Args[1] == "AppendWinnable" {
		in, boards, wins := sevenseas.NewReader(os.Stdin), make([]sevenseas.Board, 1024), []bool(nil)
		for n, err := 0, error(nil); err == nil; {
			n, err = in.Read(boards)
			wins = sevenseas.AppendWinnable(wins[:0], boards[:n])
		}
		return
	}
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
type version struct{ command, library, empty string }

// build compiles a tree's programs without cgo. Their paths begin with stem.
func build(tree, stem string) (version, error) {
	v := version{stem + ".exe", stem + "-library.exe", stem + "-empty.exe"}
	goBuild := func(out, from string) error {
		cmd := exec.Command("go", "build", "-o", out, from)
		cmd.Dir, cmd.Env, cmd.Stderr = tree, append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
		return cmd.Run()
	}
	return v, errors.Join(
		goBuild(v.command, "github.com/sevenseas/sevenseas/cmd/sevenseas"),
		os.WriteFile(stem+"-library.go", []byte(library), 0o666), goBuild(v.library, stem+"-library.go"),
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
	var (
		names  []string
		speeds = map[string][]float64{} // Each job has one for each workload that it is run on.
	)
	for _, w := range densities {
		in, err := b.inputs(w.density)
		if err != nil {
			return err
		}
		if err := b.agreeWith(old, in); err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
		olds, nows := old.jobs(in), b.now.jobs(in)
		if w.density == draw.Mixed {
			olds, nows = append(olds, old.otherJobs(in, old)...), append(nows, b.now.otherJobs(in, old)...)
		}
		for i, now := range nows {
			speed, err := ratio(b.rounds, olds[i], now)
			if err != nil {
				return err
			}
			if speeds[now.name] == nil {
				names = append(names, now.name)
			}
			speeds[now.name] = append(speeds[now.name], speed)
		}
	}
	return b.printSpeeds(names, speeds)
}

// inputs are one workload's files. The slower jobs get only some of its boards.
type inputs struct{ all, some, tiny, allCRLF, someCRLF file }

func (b *bench) inputs(d draw.Density) (inputs, error) {
	files, err := b.workloads(d, b.boards, b.boards/4, 3)
	if err != nil {
		return inputs{}, err
	}
	allCRLF, allErr := files[0].withCRLF()
	someCRLF, someErr := files[1].withCRLF()
	return inputs{files[0], files[1], files[2], allCRLF, someCRLF}, errors.Join(allErr, someErr)
}

// agreeWith returns an error unless every kernel's jobs give the answers that the old version's do.
func (b *bench) agreeWith(old version, in inputs) error {
	for _, k := range kernels() {
		olds := old.kernelJobs(k, in)
		for i, now := range b.now.kernelJobs(k, in) {
			olds[i].name = b.commit
			if err := agree(olds[i], now); err != nil {
				return err
			}
		}
	}
	return nil
}

// kernelJobs returns the main job with one kernel, in each of its forms.
func (v version) kernelJobs(k search.Kernel, in inputs) []process {
	lf, crlf := in.all, in.allCRLF
	if k == search.Portable {
		lf, crlf = in.some, in.someCRLF
	}
	jobs := []process{
		v.run("verdicts", lf),
		v.run("plans", lf, "--format=moves"),
		v.run("CRLF", crlf),
		v.run("a pipe", lf).throughPipe(),
	}
	for i, job := range jobs {
		job.name = fmt.Sprint(k, ", ", job.name)
		jobs[i] = job.with(k).onOneCore()
	}
	return jobs
}

// jobs returns what is timed on every workload.
func (v version) jobs(in inputs) (jobs []process) {
	for _, k := range kernels() {
		jobs = append(jobs, v.kernelJobs(k, in)...)
	}
	call := func(name string, f file) process {
		return process{name: name, args: []string{v.library, name}, in: f}.onOneCore()
	}
	return append(jobs, call("AppendWinnable", in.all), call("Winnable", in.some), call("Solve", in.some))
}

// otherJobs returns what is timed only once. The program that they check is a version's command.
func (v version) otherJobs(in inputs, checked version) []process {
	return []process{
		v.run("three boards", in.tiny),
		v.run("gen", in.tiny, "gen", "--count", "1000000", "--seed", "1"),
		v.run("gen --want loss", in.tiny, "gen", "--count", "200000", "--seed", "1", "--want", "loss"),
		v.run("check", in.tiny, "check", "--boards", "5000", "--seed", "1", "--", checked.command),
	}
}

func (b *bench) printSpeeds(names []string, speeds map[string][]float64) error {
	fmt.Fprint(b.table, "speed over ", b.commit)
	for _, w := range densities {
		fmt.Fprint(b.table, "\t", w.name)
	}
	fmt.Fprintln(b.table, "\tgeometric mean")
	for _, name := range names {
		fmt.Fprint(b.table, "  ", name)
		product := 1.0
		for _, speed := range speeds[name] {
			fmt.Fprintf(b.table, "\t%.2f", speed)
			product *= speed
		}
		if n := len(speeds[name]); n > 1 {
			fmt.Fprintf(b.table, "\t%.2f", math.Pow(product, 1/float64(n)))
		}
		fmt.Fprintln(b.table)
	}
	return b.table.Flush()
}
