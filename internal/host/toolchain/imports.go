package toolchain

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// Imports returns the files that a source includes or imports, directly or not. A name is looked
// for beside the file that has it, beside the source, and in each of the folders.
// It may find a file too many, which only the compiler could rule out.
func Imports(files fs.FS, source string, folders ...string) []string {
	l, home := languageOf(source), path.Dir(source)
	found := []string{source}
	for i := 0; i < len(found); i++ {
		text, _, _ := readText(files, found[i])                       // Build will report an error.
		ownFolder := strings.TrimSuffix(found[i], path.Ext(found[i])) // Rust keeps a module's modules there.
		near := slices.Concat([]string{path.Dir(found[i]), ownFolder, home}, folders)
		for _, name := range l.imports(text) {
			for _, folder := range near {
				file := path.Join(folder, name)
				info, err := fs.Stat(files, file)
				if err == nil && info.Mode().IsRegular() && !slices.Contains(found, file) {
					found = append(found, file)
				}
			}
		}
	}
	return found[1:]
}

var (
	nativeInclude    = pattern.Lazy(`(?m)^\s*#\s*include\s*["<]([^">\n]+)`)
	javaClass        = pattern.Lazy(`\b((?:\w+\.)*\p{Lu}[\pL\pN_]*)`)
	rustModule       = pattern.Lazy(`\bmod\s+(\w+)\s*;`)
	javaScriptImport = pattern.Lazy(`\b(?:require|import|from)\s*\(?\s*['"\x60](\.[^'"\x60\n]*)`)
	pythonImport     = pattern.Lazy(`(?m)(?:^|[;:])[ \t]*(?:from[ \t]+(\.*)([\pL\pN_.]*)[ \t]+)?` +
		`import\b[ \t]*(\([^)]*\)|[^\n#;]*)`)
)

// captured returns each name that the pattern captures in the text, with each of the endings.
func captured(text string, p pattern.Pattern, endings ...string) (names []string) {
	for _, match := range p().FindAllStringSubmatch(text, -1) {
		for _, ending := range endings {
			names = append(names, match[1]+ending)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

func nativeImports(text string) []string { return captured(text, nativeInclude, "") }

// rustImports adds the files by which a Cargo package has a library, for a program in src or in src/bin.
func rustImports(text string) []string {
	cargo := []string{"lib.rs", "../lib.rs", "../Cargo.toml", "../../Cargo.toml"}
	return append(captured(text, rustModule, ".rs", "/mod.rs"), cargo...)
}

func goImports(string) []string { return []string{"go.mod", "../go.mod", "../../go.mod"} }

func javaScriptImports(text string) []string {
	return append(captured(text, javaScriptImport, "", ".js", "/index.js"), "package.json")
}

func javaImports(text string) (names []string) {
	for _, class := range captured(withoutComments(text), javaClass, "") {
		names = append(names, strings.ReplaceAll(class, ".", "/")+".java")
	}
	return names
}

// pythonImports takes each part of a dotted name for a module or a package.
func pythonImports(text string) (names []string) {
	text = strings.NewReplacer("\\\n", " ", "\\\r\n", " ").Replace(text) // A line may go on below.
	for _, match := range pythonImport().FindAllStringSubmatch(text, -1) {
		dots, from, imported := match[1], match[2], strings.Trim(match[3], "()")
		for item := range strings.SplitSeq(imported, ",") {
			item, _, _ = strings.Cut(strings.TrimSpace(item), " ") // "as" may follow.
			module := strings.Repeat("../", max(len(dots)-1, 0))
			for part := range strings.SplitSeq(from+"."+item, ".") {
				module = path.Join(module, part)
				names = append(names, module+".py", path.Join(module, "__init__.py"))
			}
		}
	}
	return names
}
