package toolchain

import (
	"path/filepath"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// These read a source just well enough to tell where a program starts and what it needs.
var (
	commentOrString = pattern.Lazy(`//[^\n]*|(?s:/\*.*?\*/)|'(?:\\.|[^'\\\n])'|"(?:\\.|[^"\\\n])*"`)
	nativeMain      = pattern.Lazy(`(?:^|[^\w.:>])main\s*\([^)]*\)\s*[^\s;]`)
	goMain          = pattern.Lazy(`\bfunc\s+main\s*\(`)
	rustMain        = pattern.Lazy(`\bfn\s+main\s*\(`)
	// A script has no main, but it reads, writes, or calls something at its top level.
	pythonMain     = pattern.Lazy(`(?m)\b(?:input|print|stdin|stdout|__main__)\b|^[\w.]+\(`)
	pythonTests    = pattern.Lazy(`(?m)^(?:import|from) +(?:unittest|pytest|setuptools)\b|^def test_`)
	javaScriptMain = pattern.Lazy(`(?m)\b(?:stdin|stdout|readFileSync|console\.log)\b|^[\w.]+\(`)

	nativeInclude    = pattern.Lazy(`(?m)^\s*#\s*include\s*"([^"\n]+)"`)
	pythonImport     = pattern.Lazy(`(?m)(?:^|[;:])[ \t]*(?:from[ \t]+(\.*)([\pL\pN_.]*)[ \t]+)?import\b[ \t]*(\([^)]*\)|[^\n#;]*)`)
	rustModule       = pattern.Lazy(`\bmod\s+(\w+)\s*;`)
	javaScriptImport = pattern.Lazy("\\b(?:require|import|from)\\s*\\(?\\s*['\"`](\\.[^'\"`\\n]*)")
)

// inCode returns a test for a pattern outside the comments and strings of a language like C.
func inCode(p pattern.Pattern) func(file) bool {
	return func(f file) bool { return p().Match(commentOrString().ReplaceAll(f.text, []byte(" "))) }
}

func javaStarts(f file) bool { return outlineJava(javaText(f.text)).mains != nil }

func pythonStarts(f file) bool { return pythonMain().Match(f.text) && !pythonTests().Match(f.text) }

// named returns the paths, from a folder, of each name that the pattern captures in the file, with each ending.
func named(folder string, f file, p pattern.Pattern, endings ...string) (paths []string) {
	for _, m := range p().FindAllSubmatch(f.text, -1) {
		for _, ending := range endings {
			paths = append(paths, filepath.Join(folder, string(m[1])+ending))
		}
	}
	return paths
}

// headerFolders returns where a project may keep its headers, if its entry is in home.
func headerFolders(home string) []string {
	return []string{home, filepath.Join(home, "include"), filepath.Join(home, "../include")}
}

func nativeImports(f file, home string) (paths []string) {
	for _, folder := range append(headerFolders(home), filepath.Dir(f.path)) {
		paths = append(paths, named(folder, f, nativeInclude, "")...)
	}
	return paths
}

func javaScriptImports(f file, _ string) []string {
	return named(filepath.Dir(f.path), f, javaScriptImport, "", ".js", "/index.js")
}

func rustImports(f file, _ string) []string {
	beside := named(filepath.Dir(f.path), f, rustModule, ".rs", "/mod.rs")
	return append(beside, named(strings.TrimSuffix(f.path, ".rs"), f, rustModule, ".rs", "/mod.rs")...)
}

// goImports gives the go.mod that names the program's own packages.
func goImports(_ file, home string) []string {
	return []string{filepath.Join(home, "go.mod"), filepath.Join(home, "../go.mod"), filepath.Join(home, "../../go.mod")}
}

func pythonImports(f file, home string) (paths []string) {
	for _, m := range pythonImport().FindAllStringSubmatch(string(f.text), -1) {
		dots, from, names := m[1], m[2], m[3]
		for name := range strings.SplitSeq(strings.Trim(names, "()"), ",") {
			path := home
			if dots != "" {
				path = filepath.Join(f.path, strings.Repeat("../", len(dots)))
			}
			name, _, _ = strings.Cut(strings.TrimSpace(name), " ")
			for part := range strings.FieldsFuncSeq(from+"."+name, func(r rune) bool { return r == '.' }) {
				path = filepath.Join(path, part)
				paths = append(paths, path+".py", filepath.Join(path, "__init__.py"))
			}
		}
	}
	return paths
}
