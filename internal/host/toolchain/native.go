package toolchain

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"

	"github.com/sevenseas/sevenseas/internal/core/result"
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
	dialects: []dialect{{"ANSI C (gcc 5.3 with -ansi)", "-ansi"}},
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

// A native is the build of one C or C++ program.
type native struct {
	builder
	command  []string // the compiler, with any wrapper and flags of the user's
	target   string   // the system that it compiles for
	standard string   // the flag of the dialect that served
	extra    []string // flags that the sources turned out to need
	quickly  bool     // whether to leave out optimisation and warnings
}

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
	n := &native{builder: b, command: command}
	n.env = []string{"LC_ALL=C"} // Its messages then have plain quotes.
	n.target = b.try(append(slices.Clip(command), "-dumpmachine")...).output

	c := compiler{dialects: l.dialects, others: l.others}
	var last attempt // Its warnings tell which functions were undeclared.
	c.run = func(paths []string, standard string) attempt {
		flags := []string{"-O2"}
		if n.quickly {
			flags = []string{"-O0", "-w"}
		}
		if standard == "-ansi" {
			flags = append(flags, "-pedantic", "-Wimplicit-function-declaration") // Or clang says nothing of C99.
		}
		last = n.run(paths, b.binary(), standard, flags...)
		return last
	}
	var remarks []result.Remark
	n.standard, remarks, err = b.compile(c)
	if err != nil {
		return nil, err
	}
	if l.name == nativeC.name {
		differs, err := n.declare(last.output, func() attempt { return c.run(b.sources, n.standard) })
		if err != nil {
			return nil, err
		}
		remarks = append(remarks, differs...)
	}
	p := b.built(remarks, b.binary())
	p.native = n
	return p, nil
}

// run runs the compiler. The user's own flags come after ours, and so win.
func (n *native) run(sources []string, binary, standard string, flags ...string) attempt {
	flags = slices.Concat(flags, []string{"-DONLINE_JUDGE"}, strings.Fields(standard))
	flags = append(flags, "-idirafter", filepath.Join(n.Dir, "include"), "-idirafter", filepath.Dir(sources[0]))
	for _, folder := range n.headerFolders {
		flags = append(flags, "-idirafter", n.path(folder))
	}
	names := 0 // A wrapper's name and the compiler's come before any flag.
	for names < len(n.command) && !strings.HasPrefix(n.command[names], "-") {
		names++
	}
	command := slices.Concat(n.command[:names], flags, n.extra, n.command[names:])
	return n.try(slices.Concat(command, []string{"-o", binary}, sources, []string{"-lm"}, linking(n.target))...)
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
