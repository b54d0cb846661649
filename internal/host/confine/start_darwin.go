package confine

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// profile is the start of what macOS's sandbox is told. Rules for the files follow it.
// The system's settings are allowed by name, since some of them show other processes' arguments and environments.
const profile = `(version 1)
(deny default)
(import "system.sb")
(deny network*)
(allow process-fork file-read-metadata)
(deny sysctl-read)
(allow sysctl-read
  (sysctl-name-prefix "hw." "machdep.cpu." "kern.os")
  (sysctl-name "kern.argmax" "kern.hostname" "kern.maxfilesperproc" "kern.secure_kernel" "kern.usrstack64"
    "kern.version" "sysctl.proc_cputype" "sysctl.proc_translated" "vm.loadavg"))
(allow signal process-info* (target same-sandbox))
`

// Start has start begin cmd in the system's own sandbox.
func Start(cmd *exec.Cmd, r Rules, start func(*exec.Cmd) error) error {
	system := slices.Concat(Prefix("/"), Prefix("/usr"), Prefix("/usr/local"), []string{
		"/System/Library", "/Library/Developer", "/Library/Apple", "/Applications/Xcode.app", "/private/var/select",
		"/usr/share", "/usr/local/Cellar", "/opt/homebrew/Cellar", "/opt/homebrew/lib",
		"/Library/Preferences/com.apple.dt.Xcode.plist",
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
	// Apple's tools start through xcrun, which complains if it cannot write its cache.
	cmd.Env = append(cmd.Env, "xcrun_db="+filepath.Join(cmd.Dir, ".xcrun_db"))
	return start(cmd)
}

// Launch does nothing, since only Linux has a launcher.
func Launch([]string) {}
