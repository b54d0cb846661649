package findline

import (
	"path"
	"strings"
	"unicode"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// A token is a word, a number, a literal or a sign of a source.
type token struct {
	text     string
	from, to int  // These are offsets in the source.
	line     int  // This is from 1.
	inMacro  bool // It is in a line of C's preprocessor.
}

const (
	comments = `//.*|/\*(?s:.*?)\*/|`
	literals = `"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|`
	rest     = `\d[\w.]*|[\pL_$][\pL\pN_$]*|[=!]==|[-+*/%&|^<>=!]=|&&|\|\||\+\+|--|<<|>>|->|::|//|\S`
)

// Each pattern captures a token, and only matches a comment or a line that includes a header.
var (
	likeC      = pattern.Lazy(comments + `#\s*include.*|(` + literals + `'(?:\\.[^']*|[^'\\\n])'|` + rest + `)`)
	python     = pattern.Lazy(`#.*|('''(?s:.*?)'''|` + literals + `'(?:\\.|[^'\\\n])*'|` + rest + `)`)
	javaScript = pattern.Lazy(comments + `(\x60[^\x60]*\x60|` + literals + `'(?:\\.|[^'\\\n])*'|` + rest + `)`)
)

// A source is one file of the program.
type source struct {
	name, text string
	tokens     []token
}

func newSource(name, text string) *source {
	s, tokens := &source{name: name, text: text}, likeC
	switch strings.ToLower(path.Ext(name)) {
	case ".py":
		tokens = python
	case ".js", ".mjs", ".cjs":
		tokens = javaScript
	}
	line, counted, macroLine := 1, 0, 0
	for _, match := range tokens().FindAllStringSubmatchIndex(text, -1) {
		from, to := match[2], match[3]
		if from < 0 {
			continue
		}
		line, counted = line+strings.Count(text[counted:from], "\n"), from
		if text[from:to] == "#" {
			macroLine = line
		}
		s.tokens = append(s.tokens, token{text[from:to], from, to, line, line == macroLine})
	}
	return s
}

// at returns the text of a token, or nothing if there is no such token.
func (s *source) at(i int) string {
	if i < 0 || i >= len(s.tokens) {
		return ""
	}
	return s.tokens[i].text
}

// closer returns the index of the bracket that closes the one at i, or else the number of tokens.
func (s *source) closer(i int) int {
	for depth := 0; i < len(s.tokens); i++ {
		if among(s.at(i), "( [ {") {
			depth++
		} else if among(s.at(i), ") ] }") {
			depth--
		}
		if depth <= 0 {
			break
		}
	}
	return i
}

// next returns the index of the first of some signs that lies in no bracket, from i up to end, or else end.
func (s *source) next(signs string, i, end int) int {
	for i < end && !among(s.at(i), signs) {
		i = s.closer(i) + 1
	}
	return min(i, end)
}

// among reports whether a word is one of those in a list with spaces between.
func among(word, list string) bool {
	for other := range strings.SplitSeq(list, " ") {
		if other == word {
			return true
		}
	}
	return false
}

func isWord(text string) bool {
	return text != "" && (unicode.IsLetter(rune(text[0])) || text[0] == '_')
}

// isName reports whether a token may be a variable's name.
func isName(text string) bool {
	const keywords = "and as auto bool boolean break case catch char class const continue def do double elif else " +
		"false False final fn for from func function if import in int is let long mut new None not null or private " +
		"public return short sizeof static std struct switch this throws true True try typedef unsigned using var " +
		"void while"
	return isWord(text) && !among(text, keywords)
}
