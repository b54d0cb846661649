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
		text, _ := Program{Work: files}.Text(found[i])                // Build will report an error.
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

// named returns a language's imports: each name that the expression captures, with each of the endings, and some others.
func named(expr string, endings []string, others ...string) func(text string) []string {
	statement := pattern.Lazy(expr)
	return func(text string) (names []string) {
		for _, match := range statement().FindAllStringSubmatch(text, -1) {
			for _, ending := range endings {
				names = append(names, match[1]+ending)
			}
		}
		return slices.Compact(slices.Sorted(slices.Values(append(names, others...))))
	}
}

var (
	javaClasses  = named(`\b((?:\w+/)*\p{Lu}[\pL\pN_]*)`, []string{".java"})
	pythonImport = pattern.Lazy(`(?m)(?:^|[;:])[ \t]*(?:from[ \t]+(\.*)([\pL\pN_.]*)[ \t]+)?import\b[ \t]*(\([^)]*\)|[^\n#;]*)`)
)

// javaImports takes each name with a capital for a class, and the names before it for its package's folders.
func javaImports(text string) []string {
	return javaClasses(strings.NewReplacer("/", " ", ".", "/").Replace(withoutComments(text)))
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
