package toolchain

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// Programs sorts one student's files into programs, each as its sources with the entry first.
// Each source with a main is a program, with the sources that have none. A language's sources
// with no main among them are one program too, so that they get a verdict. Other files are ignored.
func Programs(files []string) (programs [][]string) {
	var entries, shared []file
	for _, path := range files {
		if l := languageOf(path); l != nil {
			f, _ := read(path) // Build reports a file that cannot be read
			if l.starts(f) {
				entries = append(entries, f)
			} else {
				shared = append(shared, f)
			}
		}
	}
	entries, modules := withoutModules(entries)
	shared = append(shared, modules...)

	for _, entry := range entries {
		sources := append([]file{entry}, sharedWith(entry, entries, shared)...)
		programs = append(programs, pathsOf(withJavaClasses(sources, entries)))
	}
	for _, f := range shared {
		if !slices.ContainsFunc(programs, func(p []string) bool { return joins(f.path, p[0]) }) {
			programs = append(programs, pathsOf(filter(shared, func(other file) bool { return languageOf(other.path) == languageOf(f.path) })))
		}
	}
	slices.SortStableFunc(programs, func(a, b []string) int { return slices.Index(files, a[0]) - slices.Index(files, b[0]) })
	return programs
}

// joins reports whether a source's language lets it be part of the entry's program.
func joins(source, entry string) bool {
	s, e := languageOf(source), languageOf(entry)
	return s == e || s.name == nativeC.name && e.name == nativeCPlusPlus.name
}

// withoutModules takes out the scripts that another imports. Of two that import each other, one stays.
func withoutModules(candidates []file) (entries, modules []file) {
	imported := make([][]string, len(candidates))
	for i, f := range candidates {
		if l := languageOf(f.path); l.script {
			imported[i] = pathsOf(l.needs(f))
		}
	}
	imports := func(i, j int) bool { return slices.Contains(imported[i], filepath.Clean(candidates[j].path)) }
	for i, f := range candidates {
		module := false
		for j := range candidates {
			module = module || imports(j, i) && (j < i || !imports(i, j))
		}
		if module {
			modules = append(modules, f)
		} else {
			entries = append(entries, f)
		}
	}
	return entries, modules
}

// sharedWith returns the sources that lie no nearer to another entry, which keeps two
// projects' folders apart. An entry with none of its own gets them all.
func sharedWith(entry file, entries, shared []file) []file {
	shared = filter(shared, func(f file) bool { return joins(f.path, entry.path) })
	own := filter(shared, func(f file) bool {
		nearness := func(to file) int { return len(commonFolder([]file{f, to})) }
		return !slices.ContainsFunc(entries, func(other file) bool { return joins(f.path, other.path) && nearness(other) > nearness(entry) })
	})
	if len(own) == 0 {
		return shared
	}
	return own
}

// withJavaClasses adds the other entries whose classes the sources use, since any Java class may have a main to try it out.
func withJavaClasses(sources, entries []file) []file {
	for i := 0; i < len(sources); i++ {
		for _, other := range entries {
			class, isJava := strings.CutSuffix(filepath.Base(other.path), ".java")
			if !isJava || !joins(other.path, sources[0].path) || slices.ContainsFunc(sources, func(f file) bool { return filepath.Base(f.path) == class+".java" }) {
				continue
			}
			name := `\b` + regexp.QuoteMeta(strings.ToValidUTF8(class, "")) + `\b`
			if inCode(pattern.Lazy(name))(sources[i]) && !slices.ContainsFunc(sources, inCode(pattern.Lazy(`\bclass\s+`+name))) {
				sources = append(sources, other)
			}
		}
	}
	return sources
}

// commonFolder returns the deepest folder that holds all the files, with a separator at its end.
func commonFolder(files []file) string {
	folder, _ := filepath.Split(files[0].path)
	for _, f := range files {
		for !strings.HasPrefix(f.path, folder) {
			folder = folder[:strings.LastIndexAny(folder[:len(folder)-1], "/"+string(filepath.Separator))+1]
		}
	}
	return folder
}

func filter(files []file, keep func(file) bool) []file {
	return slices.DeleteFunc(slices.Clone(files), func(f file) bool { return !keep(f) })
}

func pathsOf(files []file) (paths []string) {
	for _, f := range files {
		paths = append(paths, f.path)
	}
	return paths
}
