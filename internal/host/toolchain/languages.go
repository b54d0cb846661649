package toolchain

import (
	"path"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// A language says how its programs are found, built and run.
type language struct {
	name     string
	suffixes []string // The usual one comes first.

	starts  pattern.Pattern            // This matches a source that a program can start from.
	test    pattern.Pattern            // This matches the name, a newline and the text of a unit test or the like.
	imports func(text string) []string // This returns the names of the files that a source may need.

	linked   bool // Its compiler is given every source. In other languages, the entry leads to the rest.
	includes bool // Importing a file copies its text.
	script   bool // Its sources run as they are. A source that another imports is a module, and no program.
	foreign  bool // The judge does not take it.

	variable string   // This variable of the environment may hold the tool, with flags.
	tools    []string // Otherwise the first of these that works is the tool.
	version  string   // These flags make the tool print its version.
	env      []string // The tool and the program get these variables.

	// These are commands, one to a line. A word in braces stands for what the builder has set for it.
	compile, run string
	dialects     []dialect // The first in which the source compiles is used.

	// These do what is particular to the language. The last two may be nil.
	prepare func(*builder) error          // This comes before the compiler.
	mend    func(*builder, string) bool   // This reads the compiler's errors, and reports whether to try again.
	finish  func(*builder, attempt) error // This comes after the compiler has succeeded.

	knownGood string // This is a program that prints the answer for a loss. It is empty if the handout has a starter.
}

// A dialect has the flags that ask a compiler for it. It has a name only if the judge offers it.
// The zero dialect is the compiler's own.
type dialect struct{ flags, name string }

const nativeCompile = "{tool} {options} -DONLINE_JUDGE {dialect} {macros} {includes} {flags} -o {binary} {sources} -lm {linking}"

var (
	nativeMain = pattern.Lazy(`(?:^|[^\w.:>])main\s*\([^)]*\)\s*[^\s;]`)
	nativeTest = pattern.Lazy(`(?mi)^\s*#\s*include\s*["<](?:\S*/)?` +
		`(?:gtest|gmock|catch2?|catch_\w+|doctest|unit_test|cppunit|cunit|criterion|cmocka|unity|munit)[./]`)
	nativeImports = named(`(?m)^\s*#\s*include\s*["<]([^">\n]+)`, []string{""})
)

// languages is the one list of them. Messages, help and the search for programs all come from it.
// A script has no main, so it starts if it reads, writes, or calls something at its top level.
var languages = []language{{
	name: "C", suffixes: []string{".c"}, linked: true, includes: true,
	starts: nativeMain, test: nativeTest, imports: nativeImports,
	variable: "CC", tools: []string{"gcc", "clang", "cc"}, version: "--version",
	env:     []string{"LC_ALL=C"}, // Its messages then have plain quotes.
	compile: nativeCompile, run: "{binary}", prepare: prepareNative, finish: declareFunctions,
	dialects: []dialect{
		// Without the last two flags, clang says nothing of C99 or of an undeclared function.
		{"-ansi -pedantic -Wimplicit-function-declaration", "ANSI C (gcc 5.3 with -ansi)"},
		{}, {flags: "-std=gnu2x"}, {flags: "-std=gnu11"}, {flags: "-std=gnu89"},
	},
}, {
	name: "C++", suffixes: []string{".cpp", ".cc", ".cxx", ".c++", ".C"}, linked: true, includes: true,
	starts: nativeMain, test: nativeTest, imports: nativeImports,
	variable: "CXX", tools: []string{"g++", "clang++", "c++"}, version: "--version", env: []string{"LC_ALL=C"},
	compile: nativeCompile, run: "{binary}", prepare: prepareNative,
	dialects: []dialect{
		{"-std=c++11", "C++11 (g++ 5.3)"}, {"-std=gnu++98", "C++ (g++ 5.3 with gnu++98)"},
		{}, {flags: "-std=gnu++2b"}, {flags: "-std=gnu++2a"}, {flags: "-std=gnu++17"}, {flags: "-std=gnu++14"},
	},
}, {
	name: "Java", suffixes: []string{".java"}, linked: true,
	starts: pattern.Lazy(`\bvoid\s+main\s*\(`), imports: javaImports,
	test:  pattern.Lazy(`(?m)\A.*module-info\.java$|^\s*import\s+(?:static\s+)?(?:org\.junit|junit|org\.testng|org\.mockito)\.`),
	tools: []string{"javac"}, version: "-version",
	env: []string{"LC_ALL=C.UTF-8"}, // The locale decides whether a class's file can have an accented name.
	// Without -proc:none, an annotation processor in the work would be run.
	compile: "{tool} -J-Duser.language=en -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 " +
		"-Xmaxerrs 9999 -proc:none -d {classes} -cp {folders} {dialect} {sources}",
	dialects: []dialect{{"--release=8", "Java 8"}, {}}, // JDK 8 refuses the flag, and needs none.
	// The JVM's own warnings go to standard error, by flags that JDK 8 must ignore.
	run: "{java} {heap} -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -XX:+DisplayVMOutputToStderr " +
		"-XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -Xlog:all=warning:stderr " +
		"-DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -cp {classes} {class}",
	prepare: prepareJava, mend: renameAsTold, finish: findMainClass,
}, {
	name: "Python", suffixes: []string{".py"}, script: true,
	starts: pattern.Lazy(`(?m)\b(?:input|print|stdin|stdout|__main__)\b|^[\w.]+\(`), imports: pythonImports,
	test:  pattern.Lazy(`\A.*(?i:test|setup)(?s:.*)\n(?:(?:import|from) +(?:unittest|pytest|setuptools)\b|def test_)`),
	tools: []string{"python3", "python", "py"}, version: "-I -VV", // Python 2 refuses -I.
	env:     []string{"PYTHONHASHSEED=0"}, // Without it, a program that walks a set may answer differently each time.
	compile: "{tool} -I -W ignore {examine} {entry} {imports}", dialects: []dialect{{name: "Python 3.5"}},
	run: "{tool} -B {entry}", prepare: preparePython, finish: followPythonEntry,
}, {
	name: "Go", suffixes: []string{".go"}, linked: true, foreign: true,
	starts: pattern.Lazy(`\bfunc\s+main\s*\(`), test: pattern.Lazy(`\A.*_test\.go\n`),
	imports: func(string) []string { return []string{"go.mod", "../go.mod", "../../go.mod"} },
	tools:   []string{"go"}, version: "version",
	env: []string{ // These keep it from fetching a module or a toolchain, and from the user's settings for other work.
		"GOPROXY=off", "GONOPROXY=none", "GOVCS=*:off", "GOSUMDB=off", "GOTOOLCHAIN=local", "GOWORK=off",
		"GOFLAGS=-buildvcs=false", "GOOS=", "GOARCH=", "CGO_ENABLED=0", "GOMAXPROCS=4", "GO_TELEMETRY_CHILD=2",
	},
	compile:  "{tool} build -C {folder} -buildmode=exe -o {binary} {sources}", // This mode needs package main.
	dialects: []dialect{{}}, run: "{binary}", prepare: prepareGo,
	knownGood: "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(`" + judge.Loss + "`) }",
}, {
	name: "Rust", suffixes: []string{".rs"}, foreign: true,
	starts: pattern.Lazy(`\bfn\s+main\s*\(`),
	// The last four are where a program in src or in src/bin finds its Cargo package's library.
	imports: named(`\bmod\s+(\w+)\s*;`, []string{".rs", "/mod.rs"}, "lib.rs", "../lib.rs", "../Cargo.toml", "../../Cargo.toml"),
	tools:   []string{"rustc"}, version: "--version",
	env:      []string{"RUSTUP_AUTO_INSTALL=0"}, // Without it, rustup may fetch a toolchain.
	compile:  "{tool} {dialect} -O -Awarnings {extern} --crate-name=solution -o {binary} {entry}",
	dialects: []dialect{{flags: "--edition=2021"}, {flags: "--edition=2024"}},
	run:      "{binary}", prepare: prepareRust,
	knownGood: `fn main() { println!("` + judge.Loss + `"); }`,
}, {
	name: "JavaScript", suffixes: []string{".js", ".mjs", ".cjs"}, script: true, foreign: true,
	starts:  pattern.Lazy(`(?m)\b(?:stdin|stdout|readFileSync|console\.log)\b|^[\w.]+\(`),
	test:    pattern.Lazy(`\A.*\.(?:test|spec)\.\w+\n|['"](?:node:test|@jest/globals|mocha|chai|vitest)['"]`),
	imports: named(`\b(?:require|import|from)\s*\(?\s*['"\x60](\.[^'"\x60\n]*)`, []string{"", ".js", "/index.js"}, "package.json"),
	tools:   []string{"node", "nodejs"}, version: "--version",
	compile: "{tool} --check {entry}", dialects: []dialect{{}},
	run: "{tool} --stack-size=32768 {entry}", prepare: prepareNode, // The size is in KiB. Node's own is under 1 MiB.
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

// Listed returns the names of the languages, and the usual suffix of each, as a sentence would list them.
func Listed() (names, suffixes string) {
	var allNames, allSuffixes []string
	for _, l := range languages {
		allNames, allSuffixes = append(allNames, l.name), append(allSuffixes, l.suffixes[0])
	}
	return render.Join(allNames, "or"), render.Join(allSuffixes, "or")
}
