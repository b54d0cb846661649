package toolchain

import (
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// A nativeLanguage is C or C++.
type nativeLanguage struct {
	name      string
	variable  string   // may name a compiler
	compilers []string // or else the first of these serves
	dialects  []dialect
	trivial   string
}

var (
	nativeC = nativeLanguage{
		"C", "CC", []string{"gcc", "clang", "cc"},
		[]dialect{{"ANSI C (gcc 5.3 with -ansi)", "-ansi"}}, "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n",
	}
	nativeCPlusPlus = nativeLanguage{
		"C++", "CXX", []string{"g++", "clang++", "c++"},
		[]dialect{{"C++11 (g++ 5.3)", "-std=c++11"}, {"C++ (g++ 5.3 with gnu++98)", "-std=gnu++98"}},
		"#include <iostream>\nint main() { std::cout << 0; }\n",
	}
)

// everyHeader stands in for GCC's bits/stdc++.h.
//
//go:embed support/stdc++.h
var everyHeader []byte

// A native is the build of one C or C++ program.
type native struct {
	builder
	nativeLanguage
	command  []string // the compiler, with any wrapper and flags of the user's
	target   string   // the system that it compiles for
	units    []string // the sources that no other includes
	standard string   // the flag of the dialect that served
	extra    []string // flags that the sources turned out to need
}

func (l nativeLanguage) build(b builder) (*Built, error) {
	command, err := l.findCompiler()
	if err != nil {
		return nil, err
	}
	if _, err := b.Write("include/bits/stdc++.h", everyHeader); err != nil {
		return nil, err
	}
	n := &native{builder: b, nativeLanguage: l, command: command}
	n.target = b.try(append(slices.Clip(command), "-dumpmachine")...).output
	for i, f := range b.sources {
		if i == 0 || !slices.Contains(pathsOf(b.needed), f.path) {
			n.units = append(n.units, f.path)
		}
	}

	binary := filepath.Join(b.Dir, "solution.exe")
	c := compiler{name: strings.Join(command, " "), dialects: l.dialects, trivial: l.trivial, trivialName: "trivial" + filepath.Ext(b.entry())}
	var last attempt
	c.compile = func(paths []string, standard string) attempt {
		flags := []string{"-O2"}
		if standard == "-ansi" {
			flags = append(flags, "-pedantic", "-Wimplicit-function-declaration") // or clang says nothing of C99
		}
		last = n.run(paths, binary, standard, flags...)
		return last
	}
	var found []result.Remark
	if n.standard, found, err = b.compile(c, n.units); err != nil {
		return nil, err
	}
	if l.name == nativeC.name {
		differs, err := n.declare(last.output, func() attempt { return c.compile(n.units, n.standard) })
		if err != nil {
			return nil, err
		}
		found = append(found, differs...)
	}
	p := b.built(found, binary)
	p.native = n
	return p, nil
}

// run runs the compiler.
func (n *native) run(sources []string, binary, standard string, flags ...string) attempt {
	if flags = append(flags, "-DONLINE_JUDGE"); standard != "" {
		flags = append(flags, standard)
	}
	// The user's flags come first, since a wrapper may be among them, so ours give way.
	flags = slices.DeleteFunc(flags, func(ours string) bool {
		return slices.ContainsFunc(n.command, func(theirs string) bool { return setting(ours) != "" && setting(ours) == setting(theirs) })
	})
	for _, folder := range append([]string{filepath.Join(n.Dir, "include")}, headerFolders(filepath.Dir(n.entry()))...) {
		flags = append(flags, "-idirafter", folder)
	}
	return n.try(slices.Concat(n.command, flags, n.extra, []string{"-o", binary}, sources, []string{"-lm"}, linking(n.target))...)
}

// setting names what a flag sets, if it is something that we set too.
func setting(flag string) string {
	switch {
	case flag == "-ansi", strings.HasPrefix(strings.TrimLeft(flag, "-"), "std="):
		return "standard"
	case strings.HasPrefix(flag, "-O"):
		return "optimisation"
	case strings.Contains(flag, "ONLINE_JUDGE"):
		return "ONLINE_JUDGE"
	}
	return ""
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

var shellWords = pattern.Lazy(`(?:"[^"]*"|'[^']*'|\S)+`)

// findCompiler returns the command in the language's variable, or else an installed compiler.
func (l nativeLanguage) findCompiler() ([]string, error) {
	words, names := shellWords().FindAllString(os.Getenv(l.variable), -1), l.compilers
	for i, word := range words {
		if quote := word[:1]; quote == `"` || quote == "'" {
			words[i] = strings.Trim(word, quote)
		}
	}
	if words != nil {
		// A path with spaces may have no quotes.
		n := len(words)
		for ; n > 1; n-- {
			if _, err := exec.LookPath(strings.Join(words[:n], " ")); err == nil {
				break
			}
		}
		names, words = []string{strings.Join(words[:n], " ")}, words[n:]
	}
	path, err := find("a "+l.name+" compiler", names...)
	return append([]string{path}, words...), err
}
