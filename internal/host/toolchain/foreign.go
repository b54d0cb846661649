package toolchain

import (
	"path/filepath"
	"strings"
)

// This file builds the languages that the judge does not take, and so have no dialects.

// offlineGo keeps the go command from fetching a module or a toolchain, and from the user's settings for other work.
var offlineGo = []string{
	"GOPROXY=off", "GONOPROXY=none", "GOVCS=*:off", "GOSUMDB=off", "GOTOOLCHAIN=local",
	"GOWORK=off", "GOFLAGS=-buildvcs=false", "GOOS=", "GOARCH=", "CGO_ENABLED=0",
}

// golang builds the sources in the entry's folder. The go command finds those of other packages.
func (b builder) golang() (*Built, error) {
	tool, err := find("Go", "go")
	if err != nil {
		return nil, err
	}
	b.env = offlineGo
	c := compiler{name: tool, trivial: "package main\n\nfunc main() {}\n", trivialName: "main.go"}
	c.run = func(paths []string, _ string) attempt {
		folder := filepath.Dir(paths[0])
		// With this mode, a package other than main is an error.
		args := []string{tool, "build", "-C", folder, "-buildmode=exe", "-o", b.binary()}
		for _, path := range paths {
			if filepath.Dir(path) == folder && !strings.HasSuffix(path, "_test.go") {
				args = append(args, path)
			}
		}
		return b.try(args...)
	}
	if _, _, err := b.compile(c); err != nil {
		return nil, err
	}
	return b.built(nil, b.binary()), nil
}

// rust builds the entry, from which rustc finds the modules.
func (b builder) rust() (*Built, error) {
	rustc, err := find("Rust", "rustc")
	if err != nil {
		return nil, err
	}
	b.env = []string{"RUSTUP_AUTO_INSTALL=0"} // or rustup may fetch a toolchain
	c := compiler{name: rustc, trivial: "fn main() {}\n", trivialName: "trivial.rs"}
	c.run = func(paths []string, _ string) attempt {
		in := func(edition string) attempt {
			return b.try(rustc, "--edition", edition, "-O", "-Awarnings", "--crate-name=solution",
				"-o", b.binary(), paths[0])
		}
		usual := in("2021")
		if !usual.ok && usual.err == nil {
			if latest := in("2024"); latest.ok {
				return latest
			}
		}
		return usual
	}
	if _, _, err := b.compile(c); err != nil {
		return nil, err
	}
	return b.built(nil, b.binary()), nil
}

// javaScript has Node check the entry's syntax, so that a slip in it is a compile error.
func (b builder) javaScript() (*Built, error) {
	node, err := find("Node.js", "node", "nodejs")
	if err != nil {
		return nil, err
	}
	c := compiler{name: node, trivial: "0;\n", trivialName: "trivial.js"}
	c.run = func(paths []string, _ string) attempt { return b.try(node, "--check", paths[0]) }
	if _, _, err := b.compile(c); err != nil {
		return nil, err
	}
	const stack = "--stack-size=32768" // in KiB; Node's own is under 1 MiB
	return b.built(nil, node, stack, b.sources[0]), nil
}
