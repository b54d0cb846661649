package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// unlisted holds C++ programs whose faults are on no list.
const unlisted = "internal/host/check/testdata/unlisted"

// checks prints how many times as fast the working tree diagnoses saved output, and marks a class.
func (b *bench) checks(old version) error {
	sources, _ := filepath.Glob(filepath.Join(unlisted, "*.cpp")) // the pattern is valid
	sources = append(sources, "testdata/unlisted.cpp")
	probes := fault.Probes()
	in := file{filepath.Join(b.dir, "probes.in"), 1}
	if err := os.WriteFile(in.path, []byte(judge.Input(probes)), 0o666); err != nil {
		return err
	}
	outputs, err := b.outputs(in, probes, sources)
	if err != nil {
		return err
	}

	var before, after []time.Duration
	fmt.Fprintln(b.table, "CPU time of a diagnosis\tbefore\tnow\tnames before\tnow")
	for _, output := range outputs {
		var (
			took  [2]time.Duration
			names [2]int
		)
		for i, v := range []version{old, b.now} {
			took[i], _, names[i], err = b.check(v, "check", "--input", in.path, "--output", output)
			if err != nil {
				return err
			}
		}
		before = append(before, took[0])
		after = append(after, took[1])
		fmt.Fprintf(b.table, "  %s\t%.2f s\t%.2f s\t%d\t%d\n",
			filepath.Base(output), took[0].Seconds(), took[1].Seconds(), names[0], names[1])
	}
	fmt.Fprintf(b.table, "  the sum before over the sum now\t%.1f\n", sum(before)/sum(after))
	slowest := slices.Max(after).Seconds() / before[0].Seconds()
	fmt.Fprintf(b.table, "  the slowest now over the first before\t%.1f\n", slowest)
	return b.classes(old)
}

// class holds twenty model-written students' programs, in C, C++, Java and Python.
const class = "internal/cmd/bench/testdata/class"

// classes prints the time to mark a class before, now, and now with no confinement.
func (b *bench) classes(old version) error {
	folder, err := filepath.Abs(class)
	if err != nil {
		return err
	}
	fmt.Fprintln(b.table, "time for a class\tbefore\tnow\tunconfined\tnow over before\tnow over unconfined")
	ways := []struct {
		version
		command string
	}{{old, "mark"}, {b.now, "mark"}, {b.now, "mark --unconfined"}}
	for _, format := range []string{"csv", "json"} {
		took := make([][]time.Duration, len(ways))
		for range b.rounds {
			for i, way := range ways {
				args := append(strings.Fields(way.command), "--format", format, folder)
				_, wall, _, err := b.check(way.version, args...)
				if err != nil {
					return err
				}
				took[i] = append(took[i], wall)
			}
		}
		mean := func(way int) float64 { return sum(took[way]) / float64(b.rounds) }
		fmt.Fprintf(b.table, "  as %s\t%.1f s\t%.1f s\t%.1f s\t%.2f\t%.2f\n",
			format, mean(0), mean(1), mean(2), mean(1)/mean(0), mean(1)/mean(2))
	}
	return b.table.Flush()
}

// outputs saves what programs print for the probes: models with one fault and with three, and the sources.
func (b *bench) outputs(in file, probes []sevenseas.Board, sources []string) (paths []string, err error) {
	for _, ids := range []string{
		"third-survives", "stay", "forgets-enemies",
		"missing-move+rocks-vanish+stay", "no-wrecks+forgets-enemies+walled-in-wins", "ram+missing-edge+one-at-a-time",
	} {
		var (
			model fault.Model
			wins  []bool
		)
		for id := range strings.SplitSeq(ids, "+") {
			model = model.With(fault.First(fault.ID(id)).Forms[0])
		}
		for _, probe := range probes {
			wins = append(wins, model.Wins(probe))
		}
		paths = append(paths, filepath.Join(b.dir, ids))
		if err := os.WriteFile(paths[len(paths)-1], judge.AppendOutput(nil, wins), 0o666); err != nil {
			return nil, err
		}
	}
	for _, source := range sources {
		program, path := filepath.Join(b.dir, "solution.exe"), filepath.Join(b.dir, filepath.Base(source))
		if out, err := exec.Command("g++", "-O2", "-o", program, source).CombinedOutput(); err != nil {
			return nil, fmt.Errorf("g++: %w\n%s", err, out)
		}
		var text strings.Builder
		if _, err := (process{name: source, args: []string{program}, in: in}).run(&text); err != nil {
			return nil, err
		}
		if err := os.WriteFile(path, []byte(text.String()), 0o666); err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// check runs a check that finds a program wrong, in the scratch folder.
func (b *bench) check(v version, args ...string) (cpu, wall time.Duration, names int, err error) {
	cmd := exec.Command(v.command, args...)
	start := time.Now()
	cmd.Dir = b.dir
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 {
		return 0, 0, 0, fmt.Errorf("%v: %v\n%s", args, err, out)
	}
	cpu = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return cpu, time.Since(start), strings.Count(string(out), "Diagnosis:"), nil
}

func sum(times []time.Duration) (seconds float64) {
	for _, t := range times {
		seconds += t.Seconds()
	}
	return seconds
}
