package toolchain

import (
	"path/filepath"
	"slices"
	"strings"
)

// A language is one that can be built.
type language struct {
	name     string
	suffixes []string // the usual one first
	build    func(builder) (*Built, error)
	starts   func(file) bool // whether a source has a main
	// imports returns the paths that a file may mean by what it includes or imports. The entry is in home.
	imports func(f file, home string) []string
	script  bool // a source that another imports is no program, even if it could start
	foreign bool // the judge does not take it
}

// languages is the one list of them. Messages, help and the search for a class's sources all come from it.
var languages = []language{
	{name: "C", suffixes: []string{".c"}, build: nativeC.build, starts: inCode(nativeMain), imports: nativeImports},
	{name: "C++", suffixes: []string{".cpp", ".cc", ".cxx", ".c++", ".C"}, build: nativeCPlusPlus.build, starts: inCode(nativeMain), imports: nativeImports},
	{name: "Java", suffixes: []string{".java"}, build: builder.java, starts: javaStarts},
	{name: "Python", suffixes: []string{".py"}, build: builder.python, starts: pythonStarts, imports: pythonImports, script: true},
	{name: "Go", suffixes: []string{".go"}, build: builder.golang, starts: inCode(goMain), imports: goImports, foreign: true},
	{name: "Rust", suffixes: []string{".rs"}, build: builder.rust, starts: inCode(rustMain), imports: rustImports, foreign: true},
	{
		name: "JavaScript", suffixes: []string{".js", ".mjs", ".cjs"}, build: builder.javaScript,
		starts: inCode(javaScriptMain), imports: javaScriptImports, script: true, foreign: true,
	},
}

// languageOf returns nil for a name that is no source's.
func languageOf(name string) *language {
	suffix := filepath.Ext(withUsualCase(name))
	if i := slices.IndexFunc(languages, func(l language) bool { return slices.Contains(l.suffixes, suffix) }); i >= 0 {
		return &languages[i]
	}
	return nil
}

// withUsualCase puts a name's suffix in lower case, but for .C, which is C++.
func withUsualCase(name string) string {
	suffix := filepath.Ext(name)
	if suffix == ".C" {
		return name
	}
	return strings.TrimSuffix(name, suffix) + strings.ToLower(suffix)
}

// IsSource reports whether the name is that of a source that can be built.
func IsSource(name string) bool { return languageOf(name) != nil }

// Names lists the languages, for a sentence.
func Names() string { return list(func(l language) string { return l.name }) }

// Suffixes lists the usual suffix of each language, for a sentence.
func Suffixes() string { return list(func(l language) string { return l.suffixes[0] }) }

func list(word func(language) string) string {
	var words []string
	for _, l := range languages {
		words = append(words, word(l))
	}
	return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
}
