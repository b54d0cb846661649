package toolchain

import (
	"path"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// A language is one that can be built.
type language struct {
	name     string
	suffixes []string // The usual one comes first.
	build    func(builder) (*Built, error)
	version  func(builder) ([]string, error) // returns the command that prints its compiler's version

	knownGood string // prints the answer for a lost board; it is empty if the handout has a starter

	starts  pattern.Pattern            // matches a source that a program can start from
	test    pattern.Pattern            // matches the name, a newline and the text of unit tests
	imports func(text string) []string // returns the names of the files that a source may need

	linked   bool // Its compiler is given every source. In other languages, the entry leads to the rest.
	includes bool // Importing a file copies its text.
	script   bool // A source that another imports is no program, even if it could start.
	foreign  bool // The judge does not take it.
}

var nativeTest = pattern.Lazy(`(?mi)^\s*#\s*include\s*["<](?:\S*/)?` +
	`(?:gtest|gmock|catch2?|catch_\w+|doctest|unit_test|cppunit|cunit|criterion|cmocka|unity|munit)[./]`)

var nativeMain = pattern.Lazy(`(?:^|[^\w.:>])main\s*\([^)]*\)\s*[^\s;]`)

// languages is the one list of them. Messages, help and the search for programs all come from it.
// A script has no main, so it starts if it reads, writes, or calls something at its top level.
var languages = []language{{
	name: "C", suffixes: []string{".c"}, build: nativeC.build, version: nativeC.version, linked: true,
	starts: nativeMain, test: nativeTest, imports: nativeImports, includes: true,
}, {
	name: "C++", suffixes: []string{".cpp", ".cc", ".cxx", ".c++", ".C"}, build: nativeCPlusPlus.build, linked: true,
	version: nativeCPlusPlus.version,
	starts:  nativeMain, test: nativeTest, imports: nativeImports, includes: true,
}, {
	name: "Java", suffixes: []string{".java"}, build: builder.java, linked: true,
	version: versionBy("-version", "a Java compiler", "javac"),
	starts:  pattern.Lazy(`\bvoid\s+main\s*\(`), imports: javaImports,
	test: pattern.Lazy(`(?m)^\s*import\s+(?:static\s+)?(?:org\.junit|junit|org\.testng|org\.mockito)\.`),
}, {
	name: "Python", suffixes: []string{".py"}, build: builder.python, version: builder.pythonVersion, script: true,
	starts: pattern.Lazy(`(?m)\b(?:input|print|stdin|stdout|__main__)\b|^[\w.]+\(`),
	test: pattern.Lazy(`\A.*(?i:test|setup)(?s:.*)\n` +
		`(?:(?:import|from) +(?:unittest|pytest|setuptools)\b|def test_)`),
	imports: pythonImports,
}, {
	name: "Go", suffixes: []string{".go"}, build: builder.golang, linked: true, foreign: true,
	version: versionBy("version", "Go", "go"),
	starts:  pattern.Lazy(`\bfunc\s+main\s*\(`), imports: goImports,
	knownGood: "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(`" + judge.Loss + "`) }",
}, {
	name: "Rust", suffixes: []string{".rs"}, build: builder.rust, foreign: true,
	version: versionBy("--version", "Rust", "rustc"),
	starts:  pattern.Lazy(`\bfn\s+main\s*\(`), imports: rustImports,
	knownGood: `fn main() { println!("` + judge.Loss + `"); }`,
}, {
	name: "JavaScript", suffixes: []string{".js", ".mjs", ".cjs"}, build: builder.javaScript,
	version: versionBy("--version", "Node.js", "node", "nodejs"), script: true, foreign: true,
	starts:    pattern.Lazy(`(?m)\b(?:stdin|stdout|readFileSync|console\.log)\b|^[\w.]+\(`),
	test:      pattern.Lazy(`\A.*\.(?:test|spec)\.\w+\n|['"](?:node:test|@jest/globals|mocha|chai|vitest)['"]`),
	imports:   javaScriptImports,
	knownGood: `console.log("` + judge.Loss + `");`,
}}

// languageOf returns nil for a name that is no source's.
func languageOf(name string) *language {
	for i, l := range languages {
		if slices.Contains(l.suffixes, usualSuffix(name)) {
			return &languages[i]
		}
	}
	return nil
}

// usualSuffix returns a name's suffix in lower case, but for .C, which is C++.
func usualSuffix(name string) string {
	if path.Ext(name) == ".C" {
		return ".C"
	}
	return strings.ToLower(path.Ext(name))
}

// IsSource reports whether the name is that of a source that can be built.
func IsSource(name string) bool { return languageOf(name) != nil }

// IsHeader reports whether the name is that of a C or C++ header.
func IsHeader(name string) bool {
	return slices.Contains([]string{".h", ".hh", ".hpp", ".hxx", ".inc", ".tpp"}, usualSuffix(name))
}

// IsCode reports whether the name is that of a source, a header, or a file that tells how to read sources.
func IsCode(name string) bool {
	isManifest := slices.Contains([]string{"go.mod", "package.json", "Cargo.toml"}, path.Base(name))
	return IsSource(name) || IsHeader(name) || isManifest
}

// Names lists the languages, for a sentence.
func Names() string { return list(func(l language) string { return l.name }) }

// Suffixes lists the usual suffix of each language, for a sentence.
func Suffixes() string { return list(func(l language) string { return l.suffixes[0] }) }

func list(word func(language) string) string {
	var words []string
	for _, l := range languages {
		words = append(words, word(l))
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
