package toolchain

import (
	_ "embed"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// everyHeader stands in for GCC's bits/stdc++.h.
//
//go:embed support/stdc++.h
var everyHeader []byte

// prepareNative is for C and C++.
func prepareNative(b *builder) error {
	command, names := slices.Clone(b.words["{tool}"]), 0 // A wrapper's name and the compiler's come before any flag.
	for ; names < len(command) && !strings.HasPrefix(command[names], "-"); names++ {
		if path, ok := find(command[names]); ok {
			command[names], b.reads = path, append(b.reads, around(path)...)
		}
	}
	b.set("{tool}", command[:names]...)
	b.set("{flags}", command[names:]...) // The user's own flags come after ours, and so win.
	b.set("{options}", "-O2")

	includes := []string{"-idirafter", filepath.Join(b.Dir, "include"), "-idirafter", filepath.Dir(b.sources[0])}
	for _, folder := range b.headerFolders {
		includes = append(includes, "-idirafter", b.path(folder))
	}
	b.set("{includes}", includes...)

	// On these systems the linker sets the stack's limit. A MinGW program would also need its DLLs.
	switch target := b.try(append(command, "-dumpmachine")...).output; {
	case strings.Contains(target, "mingw"), strings.Contains(target, "windows-gnu"):
		b.set("{linking}", "-static", fmt.Sprint("-Wl,--stack,", program.StackSize))
	case strings.Contains(target, "darwin"):
		b.set("{linking}", fmt.Sprintf("-Wl,-stack_size,%#x", program.StackSize))
	}
	_, err := b.Put("include/bits/stdc++.h", everyHeader)
	return err
}

var (
	undeclared = pattern.Lazy(`^: warning: (?:implicit declaration of|implicitly declaring library` +
		`|call to undeclared(?: library)?) function \W+(\w+)`)
	// returnsInt matches the usual functions for which the compiler's guess is right.
	returnsInt = pattern.Lazy(`printf$|scanf$|^is|casecmp$|^(?:get|put)c(?:har)?_unlocked$` +
		`|^(?:fileno|getline|ffs|bzero|srandom|srand48)$`)
	// featureMacros make the headers declare more than ANSI C. The widest comes first.
	// The others serve a source with its own y1, index or getline.
	featureMacros = []string{"-D_GNU_SOURCE -D_DARWIN_C_SOURCE", "-D_POSIX_C_SOURCE=200809L", "-D_ISOC99_SOURCE", ""}
)

// declareFunctions compiles again if -ansi has left functions undeclared, since C then cuts what they return to an int.
// It remarks on one that may give the judge another result.
func declareFunctions(b *builder, compiled attempt) error {
	if !strings.Contains(compiled.output, "implicit-function-declaration") {
		return nil
	}
	if b.words["{linking}"] == nil { // The target is neither Windows nor macOS.
		b.set("{linking}", "-no-pie") // The heap's addresses then fit an int, as they do at the judge.
	}
	var again attempt
	for _, macros := range featureMacros {
		b.set("{macros}", strings.Fields(macros)...)
		if again = b.compileAll(); !again.isRefused() {
			break
		}
	}
	still := b.messages(again.output, undeclared)
	isHarmless := func(r result.Remark) bool { return returnsInt().MatchString(r.Text) || slices.Contains(still, r) }
	b.remarkOnFirst(slices.DeleteFunc(b.messages(compiled.output, undeclared), isHarmless), result.Undeclared, b.dialects[0])
	return again.err
}
