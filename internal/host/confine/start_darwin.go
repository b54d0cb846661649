package confine

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// profile is the start of what macOS's sandbox is told. Rules for the files follow it.
const profile = `(version 1)
(deny default)
(import "system.sb")
(deny network*)
(allow process-fork sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
`

// Start has start begin cmd in the system's own sandbox, which reports no overstep.
func Start(cmd *exec.Cmd, r Rules, start func(*exec.Cmd) error) (finish func() result.Overstep, err error) {
	system := slices.Concat(Prefix("/"), Prefix("/usr"), Prefix("/usr/local"), []string{
		"/System/Library", "/Library/Developer", "/Library/Apple", "/Applications/Xcode.app", "/private/var/select",
		"/usr/share", "/usr/local/Cellar", "/opt/homebrew/Cellar", "/opt/homebrew/lib",
	})
	var rules strings.Builder
	args := []string{"sandbox-exec"}
	allow := func(rights, path string) { // As a parameter, a path needs no quoting.
		name := fmt.Sprint("P", len(args))
		args = append(args, "-D", name+"="+path)
		fmt.Fprintf(&rules, "(allow %s (subpath (param %q)))\n", rights, name)
	}
	for _, path := range r.readable(system) {
		allow("file-read* file-map-executable process-exec", path)
	}
	for _, path := range resolved(r.Write) {
		allow("file* process-exec", path)
	}
	cmd.Args = slices.Concat(args, []string{"-p", profile + rules.String(), cmd.Path}, cmd.Args[1:])
	cmd.Path = "/usr/bin/sandbox-exec"
	return func() result.Overstep { return result.NoOverstep }, start(cmd)
}
