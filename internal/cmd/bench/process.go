package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/engine/search"
)

// A process is a command and the file on its standard input.
type process struct {
	name   string
	args   []string
	env    []string
	in     file // If this has no path, standard input is empty.
	piped  bool // The file comes through a pipe.
	status int  // It should exit with this.
}

// of returns the process that gives p's arguments to a command.
func (p process) of(command string) process {
	p.name = strings.Join(append([]string{filepath.Base(command)}, p.args...), " ")
	p.args = append([]string{command}, p.args...)
	return p
}

// A file is an input in the judge's format.
type file struct {
	path   string
	boards int
}

// hidden holds, for a kernel of amd64, the setting that hides every faster one.
var hidden = map[search.Kernel]string{"avx2": "cpu.avx512f=off", search.Portable: "cpu.avx2=off"}

// kernels returns those that a process can be made to use, fastest first.
func kernels() []search.Kernel {
	if runtime.GOARCH != "amd64" {
		return search.Kernels()[:1]
	}
	return search.Kernels()
}

// with makes p use one of those kernels, or the next fastest if it is of a version that lacks it.
func (p process) with(k search.Kernel) process {
	p.name, p.env = fmt.Sprint(p.name, ", ", k), append(slices.Clip(p.env), "GODEBUG="+hidden[k])
	return p
}

// withCRLF writes a copy of f that has the line ends of Windows.
func (f file) withCRLF() (file, error) {
	text, err := os.ReadFile(f.path)
	if err != nil {
		return file{}, err
	}
	out, err := os.Create(f.path + ".crlf")
	if err != nil {
		return file{}, err
	}
	_, err = out.Write(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")))
	return file{out.Name(), f.boards}, errors.Join(err, out.Sync(), out.Close())
}

// onOneCore pins p to a core, or where that cannot be done limits Go to one thread.
func (p process) onOneCore() process {
	p.env = append(slices.Clip(p.env), "GOMAXPROCS=1")
	if _, err := exec.LookPath("taskset"); err == nil {
		p.args = append([]string{"taskset", "-c", "0"}, p.args...)
	}
	return p
}

// run sends the output to out or, if that is nil, to the null device.
func (p process) run(out io.Writer) (time.Duration, error) {
	in, err := os.Open(cmp.Or(p.in.path, os.DevNull))
	if err != nil {
		return 0, err
	}
	defer in.Close()
	cmd := exec.Command(p.args[0], p.args[1:]...)
	cmd.Env = append(os.Environ(), p.env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = in, out, new(bytes.Buffer)
	if p.piped {
		cmd.Stdin = struct{ io.Reader }{in} // Anything but a file is copied through a pipe.
	}
	start := time.Now()
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != p.status {
		return 0, fmt.Errorf("%s: %v\n%s", p.name, err, cmd.Stderr)
	}
	return time.Since(start), nil
}

// race returns each process's median time in seconds. They take
// turns, so that a noisy spell falls on all of them.
func race(rounds int, processes ...process) (medians []float64, err error) {
	times := make([][]time.Duration, len(processes))
	for range rounds {
		for i, p := range processes {
			took, err := p.run(nil)
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], took)
		}
	}
	for i := range processes {
		slices.Sort(times[i])
		medians = append(medians, times[i][rounds/2].Seconds())
	}
	return medians, nil
}

// ratio returns one process's time over another's. It is the median
// of each round's ratio, which noise moves far less than it moves either time.
func ratio(rounds int, over, under process) (float64, error) {
	ratios := make([]float64, rounds)
	for i := range ratios {
		times, err := race(1, over, under)
		if err != nil {
			return 0, err
		}
		ratios[i] = times[0] / times[1]
	}
	slices.Sort(ratios)
	return ratios[rounds/2], nil
}

// agree returns an error unless each process answers its boards as the first
// does. Their inputs all begin as the first one's does.
func agree(processes ...process) error {
	var want [][]byte
	for i, p := range processes {
		var out bytes.Buffer
		if _, err := p.run(&out); err != nil {
			return err
		}
		got := slices.Collect(bytes.Lines(out.Bytes()))
		if len(got) != p.in.boards {
			return fmt.Errorf("%s gave %d answers for %d boards", p.name, len(got), p.in.boards)
		}
		if i == 0 {
			want = got
		}
		for n := range got {
			if !bytes.Equal(got[n], want[n]) {
				const message = "board %d: %s says %q, but %s says %q"
				return fmt.Errorf(message, n+1, p.name, got[n], processes[0].name, want[n])
			}
		}
	}
	return nil
}
