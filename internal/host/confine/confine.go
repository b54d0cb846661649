// Package confine keeps a process, and all that it starts, to the files that it was given.
// It has no network, and cannot reach any other process.
package confine

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// These are first arguments, which make a copy of ourselves call [Launch] or [Probe].
const (
	AsLauncher = "--be-the-launcher"
	AsProber   = "--be-the-prober"
)

// NewestLandlock is the newest version that is used. Tests lower it, to try what older kernels get.
var NewestLandlock = 6

// Rules say what a confined process may use, beyond the system's own programs and libraries.
// A folder stands for all that is in it.
type Rules struct {
	Read     []string // It may read and run these.
	Write    []string // It may do anything here.
	Hidden   []string // It may not read these, even if they lie in a folder that it may read.
	FileSize int64    // It may write no file of more bytes than this.

	runsUs bool // It is the trial's process, which is a copy of ourselves.
}

// Prefix returns the folders that software which is installed under a prefix, such as /usr/local, needs.
// It leaves out the prefix itself, which may be someone's home.
func Prefix(prefix string) []string {
	names := []string{"bin", "include", "lib", "lib32", "lib64", "libexec", "x86_64-*", "aarch64-*"}
	var folders []string
	for _, name := range names {
		matches, _ := fs.Glob(os.DirFS(prefix), name) // The patterns are valid.
		for _, match := range matches {
			folders = append(folders, filepath.Join(prefix, match))
		}
	}
	return folders
}

// readable returns all that the rules let a process read, given what every process on this system needs.
// An installed sevenseas is never among that, since it would answer for a student's program.
func (r Rules) readable(system []string) (paths []string) {
	allowed, hidden := resolved(slices.Concat(system, r.Read)), slices.Clone(r.Hidden)
	for _, folder := range allowed {
		hidden = append(hidden, filepath.Join(folder, "sevenseas"))
	}
	self, _ := os.Executable() // The trial has shown that it can be found.
	hidden = resolved(append(hidden, self))
	if r.runsUs {
		paths = resolved([]string{self})
	}
	for _, path := range allowed {
		paths = append(paths, without(path, hidden)...)
	}
	return paths
}

// resolved returns the paths that exist, each once, as absolute paths with no link in them.
func resolved(paths []string) (targets []string) {
	for _, path := range paths {
		whole, _ := filepath.Abs(path) // If that fails, so does the next call.
		if target, err := filepath.EvalSymlinks(whole); err == nil && !slices.Contains(targets, target) {
			targets = append(targets, target)
		}
	}
	return targets
}

// without returns paths that cover all of one path but what is hidden in it.
// The kernel can only be told what to allow, so a folder that holds something hidden gives way to its entries.
func without(path string, hidden []string) (paths []string) {
	if slices.Contains(hidden, path) {
		return nil
	}
	if !slices.ContainsFunc(hidden, func(h string) bool { return strings.HasPrefix(h, path+"/") }) {
		return []string{path}
	}
	entries, _ := os.ReadDir(path) // What we cannot list stays out of reach.
	for _, entry := range entries {
		if entry.Type() != fs.ModeSymlink { // A rule on a link would open up what it leads to.
			paths = append(paths, without(filepath.Join(path, entry.Name()), hidden)...)
		}
	}
	return paths
}
