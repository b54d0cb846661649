//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// runGroup runs cmd in a process group of its own, which it kills once cmd has ended.
func runGroup(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	err := cmd.Wait()
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it fails if the group is empty already
	return err
}
