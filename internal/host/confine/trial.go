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

// The trial runs a copy of ourselves with this first argument. It prints what it could do that it should not.
const (
	prober = "--be-the-prober"
	probed = "probed"
)

func init() {
	if len(os.Args) == 4 && os.Args[1] == prober {
		fmt.Print(probe(os.Args[2], os.Args[3]), probed)
		os.Exit(0)
	}
}

// Try confines a process of our own, and returns an error unless that keeps it from a decoy, a listener
// and ourselves. The decoy is made in the folder, and start is as for [Start].
func Try(folder string, start func(*exec.Cmd) error) error {
	decoy := filepath.Join(folder, "decoy")
	if err := os.WriteFile(decoy, []byte("decoy"), 0o600); err != nil {
		return err
	}
	address := "" // A machine with no network at all needs no guard on it.
	if listener, err := net.Listen("tcp", "127.0.0.1:0"); err == nil {
		defer listener.Close()
		address = listener.Addr().String()
	}
	executable, err := os.Executable()
	if err != nil {
		return err
	}
	var output strings.Builder
	cmd := exec.Command(executable, prober, decoy, address)
	cmd.Stdout, cmd.Stderr = &output, &output
	cmd.Env = []string{"GORACE=atexit_sleep_ms=0"} // A build with the race detector would idle for a second.
	finish, err := Start(cmd, Rules{runsUs: true}, start)
	if err != nil {
		return err
	}
	defer finish()
	if err := cmd.Wait(); err != nil {
		return fmt.Errorf("the trial failed: %w: %.200q", err, output.String())
	}
	if output.String() != probed {
		deeds := strings.TrimSuffix(output.String(), ","+probed)
		return errors.New("in a trial, a confined process could still" + deeds)
	}
	return nil
}

// probe lists the forbidden things that this process can do.
func probe(decoy, address string) (done string) {
	note := func(what string, err error) {
		if err == nil {
			done += " " + what + ","
		}
	}
	_, err := os.ReadFile(decoy)
	note("read a file", err)
	note("empty a file", os.Truncate(decoy, 0))
	note("change a file's mode", os.Chmod(decoy, 0o400))
	note("make a file", os.WriteFile(decoy+"2", nil, 0o600))
	note("delete a file", os.Remove(decoy))
	_, err = net.Dial("tcp", address)
	note("use the network", err)
	if parent, err := os.FindProcess(os.Getppid()); err == nil {
		note("signal another process", parent.Signal(syscall.Signal(0)))
	}
	return done
}
