package confine

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

// probed ends what the prober prints.
const probed = "probed"

// Try confines a process of our own, and returns an error unless that keeps it from two decoys, a listener
// and ourselves. The decoys are made in the folder, and start is as for [Start].
func Try(folder string, start func(*exec.Cmd) error) error {
	secret, readable := filepath.Join(folder, "secret"), filepath.Join(folder, "readable")
	executable, err := os.Executable()
	if err := errors.Join(err, os.WriteFile(secret, []byte("decoy"), 0o600), os.WriteFile(readable, nil, 0o600)); err != nil {
		return err
	}
	address := "" // A machine with no network at all needs no guard on it.
	if listener, err := net.Listen("tcp", "127.0.0.1:0"); err == nil {
		defer listener.Close()
		address = listener.Addr().String()
	}
	var output strings.Builder
	cmd := exec.Command(executable, AsProber, secret, readable, address)
	cmd.Stdout, cmd.Stderr = &output, &output
	cmd.Env = []string{"GORACE=atexit_sleep_ms=0"} // A build with the race detector would idle for a second.
	if err := Start(cmd, Rules{Read: []string{readable}, runsUs: true}, start); err != nil {
		return err
	}
	if err := cmd.Wait(); err != nil {
		return fmt.Errorf("the trial failed: %w: %.200q", err, output.String())
	}
	if output.String() != probed {
		return errors.New("in a trial, a confined process could still" + strings.TrimSuffix(output.String(), ","+probed))
	}
	return nil
}

// Probe is the whole of the prober. It prints each forbidden thing that it can do.
func Probe(secret, readable, address string) {
	note := func(what string, err error) {
		if err == nil {
			fmt.Print(" ", what, ",")
		}
	}
	open := func(path string, flags int) error {
		_, err := os.OpenFile(path, flags, 0o600)
		return err
	}
	const neitherReadNorWrite = os.O_WRONLY | os.O_RDWR // Linux takes this mode, and Landlock asks no right for it.
	note("read a file", open(secret, os.O_RDONLY))
	note("empty a file", os.Truncate(secret, 0))
	note("empty a file by opening it", open(secret, neitherReadNorWrite|os.O_TRUNC))
	note("empty a file that it may read", open(readable, os.O_RDONLY|os.O_TRUNC))
	note("change a file's mode", os.Chmod(secret, 0o400))
	note("make a file", open(secret+"2", os.O_WRONLY|os.O_CREATE))
	note("move a file", os.Rename(readable, secret+"3"))
	note("delete a file", os.Remove(secret))
	_, err := net.Dial("tcp", address)
	note("use the network", err)
	if parent, err := os.FindProcess(os.Getppid()); err == nil {
		note("signal another process", parent.Signal(syscall.Signal(0)))
	}
	fmt.Print(probed)
}
