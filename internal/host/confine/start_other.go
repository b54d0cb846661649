//go:build !darwin && !(linux && (amd64 || arm64))

package confine

import (
	"errors"
	"os/exec"
)

// Start fails, since this system has nothing to confine with.
func Start(*exec.Cmd, Rules, func(*exec.Cmd) error) error {
	return errors.New("that needs macOS, or Linux on amd64 or arm64; on Windows, use WSL 2")
}

// Launch does nothing, since only Linux has a launcher.
func Launch([]string) {}
