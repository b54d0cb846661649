package toolchain

import (
	"path/filepath"
	"strings"
)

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
	binary := filepath.Join(b.Dir, "solution.exe")
	c := compiler{name: tool, trivial: "package main\n\nfunc main() {}\n", trivialName: "trivial/main.go"}
	c.compile = func(paths []string, _ string) attempt {
		folder := filepath.Dir(paths[0])
		args := []string{tool, "build", "-C", folder, "-o", binary}
		for _, path := range paths {
			if filepath.Dir(path) == folder && !strings.HasSuffix(path, "_test.go") {
				args = append(args, path)
			}
		}
		return b.try(args...)
	}
	if _, _, err := b.compile(c, pathsOf(b.sources)); err != nil {
		return nil, err
	}
	if !inCode(goMain)(b.sources[0]) { // a package other than main compiles, but to no program
		return nil, &CompileError{"there is no func main\n"}
	}
	return b.built(nil, binary), nil
}
