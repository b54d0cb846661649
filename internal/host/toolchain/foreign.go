package toolchain

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/confine"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// This file builds the languages that the judge does not take, and so have no dialects.

// offlineGo keeps the go command from fetching a module or a toolchain, and from the user's settings for other work.
var offlineGo = []string{
	"GOPROXY=off", "GONOPROXY=none", "GOVCS=*:off", "GOSUMDB=off", "GOTOOLCHAIN=local",
	"GOWORK=off", "GOFLAGS=-buildvcs=false", "GOOS=", "GOARCH=", "CGO_ENABLED=0",
}

var goVersion = pattern.Lazy(`1\.\d+`)

// golang builds the sources in the entry's folder. The go command finds those of other packages.
func (b builder) golang() (*Built, error) {
	tool, err := find("Go", "go")
	if err != nil {
		return nil, err
	}
	b.env = offlineGo
	said, err := b.askFor(3, tool, "env", "GOROOT", "GOCACHE", "GOVERSION")
	if err != nil {
		return nil, err
	}
	root, cache, version := said[0], said[1], goVersion().FindString(said[2])
	// The go command runs nobody's code, so it may use the user's cache, without which it takes many seconds.
	if filepath.IsAbs(cache) && b.Guard.Kind != program.Unprivileged && os.MkdirAll(cache, 0o777) == nil {
		b.cache = []string{cache}
	} else {
		cache = filepath.Join(b.Dir, "cache")
	}
	// Work with no go.mod must not take one from above the workspace.
	if _, err := os.Stat(b.path("go.mod")); err != nil {
		if _, err := b.Put(workFolder+"/go.mod", []byte("module work\ngo "+version+"\n")); err != nil {
			return nil, err
		}
	}
	tool, b.reads = filepath.Join(root, "bin", "go"), []string{root}
	b.env = append([]string{"GOCACHE=" + cache, "GOMAXPROCS=4", "GO_TELEMETRY_CHILD=2"}, offlineGo...)
	folder := filepath.Dir(b.sources[0])
	args := []string{tool, "build", "-C", folder, "-buildmode=exe", "-o", b.binary()} // This mode needs package main.
	for _, path := range b.sources {
		if filepath.Dir(path) == folder && !strings.HasSuffix(path, "_test.go") {
			args = append(args, path)
		}
	}
	compiled := b.try(args...)
	return b.built(compiled, b.binary()), compiled.failure()
}

// rust builds the entry, from which rustc finds the modules.
func (b builder) rust() (*Built, error) {
	rustc, err := find("Rust", "rustc")
	if err != nil {
		return nil, err
	}
	b.env = []string{"RUSTUP_AUTO_INSTALL=0"} // or rustup may fetch a toolchain
	sysroot, err := b.askFor(1, rustc, "--print", "sysroot")
	if err != nil {
		return nil, err
	}
	rustc, b.reads = filepath.Join(sysroot[0], "bin", "rustc"), confine.Prefix(sysroot[0])
	if linker, err := find("", "cc"); err == nil {
		b.reads = append(b.reads, around(linker)...)
	}
	compiled := b.rustIn(rustc, "2021")
	if !compiled.ok && compiled.err == nil {
		if latest := b.rustIn(rustc, "2024"); latest.ok {
			compiled = latest
		}
	}
	return b.built(compiled, b.binary()), compiled.failure()
}

// rustIn compiles the package's own library, if it has one, and then the entry.
func (b builder) rustIn(rustc, edition string) attempt {
	args := []string{rustc, "--edition", edition, "-O", "-Awarnings"}
	var library attempt
	if name, source := b.rustLibrary(); name != "" {
		archive := filepath.Join(b.Dir, "lib"+name+".rlib")
		library = b.try(slices.Concat(args, []string{"--crate-type=lib", "--crate-name=" + name, "-o", archive, source})...)
		if !library.ok {
			return library
		}
		args = append(args, "--extern", name+"="+archive)
	}
	compiled := b.try(append(args, "--crate-name=solution", "-o", b.binary(), b.sources[0])...)
	compiled.commands = append(library.commands, compiled.commands...)
	return compiled
}

// crateName matches the name of a Cargo package, and then any other name that its library has.
var crateName = pattern.Lazy(`(?m)^\[(?:package|lib)]\s*(?:[^\[\n].*\n\s*)*?name\s*=\s*"([\w-]+)"`)

// rustLibrary returns the name and the source of the package's own library, if it has one.
func (b builder) rustLibrary() (name, source string) {
	for _, file := range b.Imports {
		if path.Base(file) != "Cargo.toml" {
			continue
		}
		manifest, _, _ := readText(b.Work, file)
		for _, match := range crateName().FindAllStringSubmatch(manifest, -1) {
			name = strings.ReplaceAll(match[1], "-", "_")
		}
		library := path.Join(path.Dir(file), "src/lib.rs")
		if slices.Contains(b.Imports, library) {
			return name, b.path(library)
		}
	}
	return "", ""
}

// javaScript has Node check the entry's syntax, so that a slip in it is a compile error.
func (b builder) javaScript() (*Built, error) {
	node, err := find("Node.js", "node", "nodejs")
	if err != nil {
		return nil, err
	}
	said, err := b.askFor(1, node, "--print", "process.execPath")
	if err != nil {
		return nil, err
	}
	node, b.reads = said[0], around(said[0])
	// Work with no package.json must not take one from above the workspace.
	if _, err := b.Put("package.json", []byte("{}")); err != nil {
		return nil, err
	}
	const stack = "--stack-size=32768" // in KiB; Node's own is under 1 MiB
	return b.built(attempt{}, node, stack, b.sources[0]), b.try(node, "--check", b.sources[0]).failure()
}
