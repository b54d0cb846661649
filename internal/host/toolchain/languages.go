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
}

// languages is the one list of them. Messages, help and the search for a class's sources all come from it.
var languages = []language{
	{"C", []string{".c"}, nativeC.build},
	{"C++", []string{".cpp", ".cc", ".cxx", ".c++", ".C"}, nativeCPlusPlus.build},
	{"Java", []string{".java"}, builder.java},
	{"Python", []string{".py"}, builder.python},
}

// languageOf returns nil for a name that is no source's. A suffix's case counts only where it tells two languages apart.
func languageOf(name string) *language {
	for _, suffix := range []string{filepath.Ext(name), strings.ToLower(filepath.Ext(name))} {
		if i := slices.IndexFunc(languages, func(l language) bool { return slices.Contains(l.suffixes, suffix) }); i >= 0 {
			return &languages[i]
		}
	}
	return nil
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
