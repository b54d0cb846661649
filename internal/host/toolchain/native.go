package toolchain

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"

	"github.com/sevenseas/sevenseas/internal/host/program"
)

// A nativeLanguage is C or C++.
type nativeLanguage struct {
	name      string
	variable  string   // may name a compiler
	compilers []string // or else the first of these serves
	dialects  []dialect
	others    []string
}

var nativeC = nativeLanguage{
	name: "C", variable: "CC", compilers: []string{"gcc", "clang", "cc"},
	// Without the last two flags, clang says nothing of C99 or of an undeclared function.
	dialects: []dialect{{"ANSI C (gcc 5.3 with -ansi)", "-ansi -pedantic -Wimplicit-function-declaration"}},
	others:   []string{"-std=gnu2x", "-std=gnu11", "-std=gnu89"},
}

var nativeCPlusPlus = nativeLanguage{
	name: "C++", variable: "CXX", compilers: []string{"g++", "clang++", "c++"},
	dialects: []dialect{{"C++11 (g++ 5.3)", "-std=c++11"}, {"C++ (g++ 5.3 with gnu++98)", "-std=gnu++98"}},
	others:   []string{"-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17", "-std=gnu++14"},
}

// everyHeader stands in for GCC's bits/stdc++.h.
//
//go:embed support/stdc++.h
var everyHeader []byte

func (l nativeLanguage) build(b builder) (*Built, error) {
	command, err := l.findCompiler()
	if err != nil {
		return nil, err
	}
	if _, err := b.Put("include/bits/stdc++.h", everyHeader); err != nil {
		return nil, err
	}
	for i, word := range command { // A wrapper's arguments name the compiler.
		if tool, err := find("", word); err == nil {
			command[i], b.reads = tool, append(b.reads, around(tool)...)
		}
	}
	b.env = []string{"LC_ALL=C"} // Its messages then have plain quotes.
	target := b.try(append(slices.Clip(command), "-dumpmachine")...).output

	includes := []string{"-idirafter", filepath.Join(b.Dir, "include"), "-idirafter", filepath.Dir(b.sources[0])}
	for _, folder := range b.headerFolders {
		includes = append(includes, "-idirafter", b.path(folder))
	}
	names := 0 // A wrapper's name and the compiler's come before any flag.
	for names < len(command) && !strings.HasPrefix(command[names], "-") {
		names++
	}
	compiled, err := b.compile(func(standard string) attempt {
		// The user's own flags come after ours, and so win.
		return b.try(slices.Concat(
			command[:names], []string{optimised, "-DONLINE_JUDGE"}, strings.Fields(standard), includes, command[names:],
			[]string{"-o", b.binary()}, b.sources, []string{"-lm"}, linking(target),
		)...)
	}, l.dialects, l.others...)
	if err == nil && l.name == nativeC.name {
		compiled, err = b.declare(compiled, target)
	}
	return b.built(compiled, b.binary()), err
}

// linking returns the flags that lift the stack's limit where the linker sets it.
// A MinGW program would also need its DLLs.
func linking(target string) []string {
	switch {
	case strings.Contains(target, "mingw"), strings.Contains(target, "windows-gnu"):
		return []string{"-static", fmt.Sprint("-Wl,--stack,", program.StackSize)}
	case strings.Contains(target, "darwin"):
		return []string{fmt.Sprintf("-Wl,-stack_size,%#x", program.StackSize)}
	}
	return nil
}

// findCompiler returns the command in the language's variable, or else an installed compiler.
func (l nativeLanguage) findCompiler() ([]string, error) {
	what, given := "a "+l.name+" compiler", os.Getenv(l.variable)
	if path, err := find(what, given); err == nil { // A path alone needs no quotes for its spaces.
		return []string{path}, nil
	}
	words, err := shellwords.Parse(filepath.ToSlash(given))
	if err != nil {
		return nil, fmt.Errorf("cannot read $%s: %w", l.variable, err)
	}
	names := l.compilers
	if len(words) > 0 {
		names, words = words[:1], words[1:]
	}
	path, err := find(what, names...)
	return append([]string{path}, words...), err
}
