package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A held check is one whose program waits for a line on a FIFO before it solves.
type heldCheck struct {
	*exec.Cmd
	program  int           // its process ID
	children *bufio.Reader // ends when the program and its child have
	gate     string
}

func holdCheck(t *testing.T, wrapper ...string) heldCheck {
	t.Helper()
	dir := t.TempDir()
	alive, gate := filepath.Join(dir, "alive"), filepath.Join(dir, "gate")
	for _, fifo := range []string{alive, gate} {
		if err := syscall.Mkfifo(fifo, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const script = `if mkdir once; then exec 3>alive; sleep 6000 & echo $$ >&3; read line <gate; fi; exec sevenseas`
	args := slices.Concat(wrapper, []string{"sevenseas", "check", "--boards", "3", "--timeout", "1h", "--", "sh", "-c", script})
	c := heldCheck{Cmd: exec.CommandContext(t.Context(), args[0], args[1:]...), gate: gate}
	c.Dir, c.Env = dir, append(os.Environ(), "TMPDIR=.")
	if err := c.Start(); err != nil {
		t.Fatal(err)
	}
	fifo, err := os.Open(alive)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { fifo.Close() })
	c.children = bufio.NewReader(fifo)
	if _, err := fmt.Fscanln(c.children, &c.program); err != nil {
		t.Fatal(err)
	}
	return c
}

func (c heldCheck) signal(t *testing.T, s syscall.Signal) {
	t.Helper()
	if err := c.Process.Signal(s); err != nil {
		t.Fatal(err)
	}
}

// suspend returns once the check and its program have both stopped.
func (c heldCheck) suspend(t *testing.T) {
	t.Helper()
	c.signal(t, syscall.SIGTSTP)
	for _, pid := range []int{c.program, c.Process.Pid} {
		for stat := []byte{}; !strings.Contains(string(stat), ") T "); time.Sleep(time.Millisecond) {
			var err error
			if stat, err = os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// finish lets the program go on, and wants it accepted.
func (c heldCheck) finish(t *testing.T) {
	t.Helper()
	if err := os.WriteFile(c.gate, []byte("\n"), 0); err != nil {
		t.Fatal(err)
	}
	if err := c.Wait(); err != nil {
		t.Error(err)
	}
}

// These hang if a process lives or runs on.

func TestTheProgramDiesWithAKilledCheck(t *testing.T) {
	for _, suspended := range []bool{false, true} {
		c := holdCheck(t)
		if suspended {
			c.suspend(t)
		}
		c.signal(t, syscall.SIGKILL)
		if _, err := io.ReadAll(c.children); err != nil || c.Wait() == nil {
			t.Errorf("suspended %v: %v, %v", suspended, err, c.ProcessState)
		}
	}
}

func TestTheProgramStopsAndResumesWithTheCheck(t *testing.T) {
	c := holdCheck(t)
	c.suspend(t)
	c.signal(t, syscall.SIGCONT)
	c.finish(t)
}

func TestNohupSurvivesAHangUp(t *testing.T) {
	c := holdCheck(t, "nohup")
	c.signal(t, syscall.SIGHUP)
	c.finish(t)
}
