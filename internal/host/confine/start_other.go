//go:build !darwin && !(linux && (amd64 || arm64))

package confine

import (
	"errors"
	"os/exec"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// Start fails, since this system has nothing to confine with.
func Start(*exec.Cmd, Rules, func(*exec.Cmd) error) (func() result.Overstep, error) {
	return nil, errors.New("this system has no way to do that")
}
