package toolchain

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// A Program is one of those in someone's work. Its names are those that the files have in Work.
type Program struct {
	Work    fs.FS
	Sources []string // The compiler is given these. The first is the entry, where the program starts.
	Imports []string // The sources include or import these.

	headerFolders []string
}

// Entry returns the source that the program starts from.
func (p Program) Entry() string { return p.Sources[0] }

// Files returns the sources and all that they import.
func (p Program) Files() []string { return slices.Concat(p.Sources, p.Imports) }

// Text returns one of the program's files with no byte-order mark, and in UTF-8 if it was saved as UTF-16.
func (p Program) Text(name string) (string, error) {
	saved, err := fs.ReadFile(p.Work, name)
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(saved)) // A bad character is replaced.
	return text, err
}

// Language returns the name of the program's language.
func (p Program) Language() string { return languageOf(p.Entry()).name }

// Programs returns the programs that the named files of someone's work make. Each source with a main
// is the entry of one. Unit tests are no part of any. Where that leaves a language
// with no program, it gets one all the same, so that it has a verdict.
func Programs(work fs.FS, names []string) []Program {
	var entries, parts, startingTests, tests, headerFolders []string
	for _, name := range names {
		if IsHeader(name) && !slices.Contains(headerFolders, path.Dir(name)) {
			headerFolders = append(headerFolders, path.Dir(name))
		}
		l := languageOf(name)
		if l == nil {
			continue
		}
		text, _ := Program{Work: work}.Text(name) // Building it will report a file that cannot be read.
		isTest := l.test != nil && l.test().MatchString(name+"\n"+text)
		if l.name != "Python" {
			text = withoutComments(text)
		}
		switch {
		case isTest && l.starts().MatchString(text):
			startingTests = append(startingTests, name)
		case isTest:
			tests = append(tests, name)
		case l.starts().MatchString(text):
			entries = append(entries, name)
		default:
			parts = append(parts, name)
		}
	}
	for _, name := range slices.Concat(startingTests, parts, tests) {
		if !slices.ContainsFunc(entries, func(entry string) bool { return joins(name, entry) }) {
			entries = append(entries, name)
		}
	}

	var programs []Program
	for _, entry := range entries {
		p := Program{Work: work, Sources: []string{entry}, headerFolders: likeliestFirst(headerFolders, entry)}
		if languageOf(entry).linked {
			p.Sources = append(p.Sources, linkedWith(entry, entries, parts)...)
		}
		p.findImports()
		programs = append(programs, p)
	}
	return withoutModules(programs)
}

// likeliestFirst orders the folders in which an entry's headers are looked for, since a backup may have
// the same names. Those called include come first, and then those nearest to the entry.
func likeliestFirst(folders []string, entry string) []string {
	folders = slices.SortedStableFunc(slices.Values(folders), func(a, b string) int {
		return sharedDepth(b+"/", entry) - sharedDepth(a+"/", entry)
	})
	included := slices.DeleteFunc(slices.Clone(folders), func(f string) bool { return path.Base(f) != "include" })
	return append(included, without(folders, included)...)
}

var commentOrString = pattern.Lazy(`//[^\n]*|(?s:/\*.*?\*/)|'(?:\\.|[^'\\\n])'|"(?:\\.|[^"\\\n])*"`)

// withoutComments blanks the comments and strings of a language that writes them as C does.
func withoutComments(text string) string { return commentOrString().ReplaceAllString(text, " ") }

// joins reports whether a source's language lets it be part of the entry's program.
func joins(source, entry string) bool {
	s, e := languageOf(source), languageOf(entry)
	return s == e || s.name == "C" && e.name == "C++"
}

// linkedWith returns the parts that lie no nearer to another entry, which keeps two projects'
// folders apart. If that leaves the entry none, it gets them all.
func linkedWith(entry string, entries, parts []string) []string {
	all := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == entry || !joins(part, entry) })
	nearest := slices.DeleteFunc(slices.Clone(all), func(part string) bool {
		isNearer := func(other string) bool {
			return joins(part, other) && sharedDepth(part, other) > sharedDepth(part, entry)
		}
		return slices.ContainsFunc(entries, isNearer)
	})
	if len(nearest) == 0 {
		return all
	}
	return nearest
}

// sharedDepth counts the folders that two files' paths begin with in common.
func sharedDepth(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return strings.Count(a[:n], "/")
}

// findImports fills in p.Imports. A C source that another includes must not be compiled a second
// time, so it moves there from p.Sources.
func (p *Program) findImports() {
	for _, source := range p.Sources {
		p.Imports = append(p.Imports, Imports(p.Work, source, p.headerFolders...)...)
	}
	p.Imports = slices.Compact(slices.Sorted(slices.Values(p.Imports)))
	if languageOf(p.Entry()).includes {
		p.Sources = append(p.Sources[:1], without(p.Sources[1:], p.Imports)...)
	}
	p.Imports = without(p.Imports, p.Sources)
}

func without(names, unwanted []string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(unwanted, name) })
}

var mainGuard = pattern.Lazy(`__name__\s*==\s*['"]__main__|require\.main\s*===?\s*module`)

// withoutModules drops each script that another imports. Of two that import each other, the first stays.
// So does one that asks whether it is being run itself, unless the one that imports it is called main.
func withoutModules(all []Program) (programs []Program) {
	holds := func(a, b Program) bool {
		if !slices.Contains(a.Imports, b.Entry()) || !languageOf(b.Entry()).script {
			return false
		}
		text, _ := b.Text(b.Entry())
		return !mainGuard().MatchString(text) || strings.HasPrefix(path.Base(a.Entry()), "main.")
	}
	for i, p := range all {
		isHeldBefore := slices.ContainsFunc(all[:i], func(other Program) bool { return holds(other, p) })
		isHeldAfter := slices.ContainsFunc(all[i+1:], func(other Program) bool { return holds(other, p) && !holds(p, other) })
		if !isHeldBefore && !isHeldAfter {
			programs = append(programs, p)
		}
	}
	return programs
}
