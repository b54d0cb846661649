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

// This file has what is particular to the languages that the judge does not take.

var goVersion = pattern.Lazy(`1\.\d+`)

// prepareGo keeps the sources in the entry's folder. The go command finds those of other packages.
func prepareGo(b *builder) error {
	said, err := b.ask(3, "env", "GOROOT", "GOCACHE", "GOVERSION")
	if err != nil {
		return err
	}
	root, cache, version := said[0], said[1], goVersion().FindString(said[2])
	// The go command runs nobody's code, so it may use the user's cache, without which it takes many seconds.
	if filepath.IsAbs(cache) && b.Guard.Kind != program.Unprivileged && os.MkdirAll(cache, 0o777) == nil {
		b.cache = []string{cache}
	} else {
		cache = filepath.Join(b.Dir, "cache")
	}
	b.reads, b.env = []string{root}, append([]string{"GOCACHE=" + cache}, b.env...)
	folder := filepath.Dir(b.sources[0])
	b.set("{tool}", filepath.Join(root, "bin", "go"))
	b.set("{folder}", folder)
	b.sources = slices.DeleteFunc(b.sources, func(path string) bool { return filepath.Dir(path) != folder })
	// Work with no go.mod must not take one from above the workspace.
	if _, missing := os.Stat(b.path("go.mod")); missing != nil {
		_, err = b.Put(workFolder+"/go.mod", []byte("module work\ngo "+version+"\n"))
	}
	return err
}

// crateName matches the name of a Cargo package, and then any other name that its library has.
var crateName = pattern.Lazy(`(?m)^\[(?:package|lib)]\s*(?:[^\[\n].*\n\s*)*?name\s*=\s*"([\w-]+)"`)

// prepareRust adds a command for the package's own library, if it has one.
func prepareRust(b *builder) error {
	sysroot, err := b.ask(1, "--print", "sysroot")
	if err != nil {
		return err
	}
	b.set("{tool}", filepath.Join(sysroot[0], "bin", "rustc"))
	b.reads = confine.Prefix(sysroot[0])
	if linker, ok := find("cc"); ok {
		b.reads = append(b.reads, around(linker)...)
	}
	for _, file := range b.Imports {
		manifest, _ := b.Text(file)
		names, library := crateName().FindAllStringSubmatch(manifest, -1), path.Join(path.Dir(file), "src/lib.rs")
		if path.Base(file) == "Cargo.toml" && names != nil && slices.Contains(b.Imports, library) {
			name := strings.ReplaceAll(names[len(names)-1][1], "-", "_")
			archive := filepath.Join(b.Dir, "lib"+name+".rlib")
			b.set("{library}", "--crate-name="+name, "-o", archive, b.path(library))
			b.set("{extern}", "--extern", name+"="+archive)
			b.compile = "{tool} {dialect} -O -Awarnings --crate-type=lib {library}\n" + b.compile
			break
		}
	}
	return nil
}

func prepareNode(b *builder) error {
	node, err := b.ask(1, "--print", "process.execPath")
	if err != nil {
		return err
	}
	b.set("{tool}", node[0])
	b.reads = around(node[0])
	_, err = b.Put("package.json", []byte("{}")) // Work with none must not take one from above the workspace.
	return err
}
