package findline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// An edit puts a text in the place of some tokens of one line.
type edit struct {
	*source
	first, end int // These are the indexes of its first token, and of the one after its last.
	with       string
}

// applied returns the whole source with the edit.
func (e edit) applied() string {
	return e.text[:e.tokens[e.first].from] + e.with + e.text[e.tokens[e.end-1].to:]
}

func (e edit) result() result.Edit {
	from, to := e.tokens[e.first].from, e.tokens[e.end-1].to
	start := strings.LastIndex(e.text[:from], "\n") + 1
	tail, _, _ := strings.Cut(e.text[to:], "\n")
	return result.Edit{
		File: e.name, Line: e.tokens[e.first].line,
		Head: e.text[start:from], Old: e.text[from:to], New: e.with, Tail: strings.TrimSuffix(tail, "\r"),
	}
}

// A swap lists what a token is often written in the place of, and then what it is less often.
type swap struct{ often, seldom string }

// swaps is one list for all languages. What does not suit one fails to compile, and costs little.
var swaps = map[string]swap{
	"<": {"<=", "> >= == !="}, "<=": {"<", ">= > =="}, ">": {">= <", "== <= !="}, ">=": {">", "== <= <"},
	"==": {"!= >=", "> <= <"}, "!=": {"==", "> <"}, "===": {"!== >=", "> <= <"}, "!==": {"===", "> <"},
	"&&": {"||", ""}, "||": {"&&", ""}, "and": {"or", ""}, "or": {"and", ""}, "&": {"", "| &&"}, "|": {"", "& ^"},
	"+": {"-", "*"}, "-": {"+", ""}, "*": {"", "+"}, "/": {"%", ""}, "//": {"%", ""}, "%": {"/ //", ""},
	"++": {"--", ""}, "--": {"++", ""}, "+=": {"-= =", ""}, "-=": {"+= =", ""}, "|=": {"=", "&= ^="},
	"=": {"", "== += |="}, "^": {"", "|"}, "<<": {"", ">>"},
	"true": {"false", ""}, "false": {"true", ""}, "True": {"False", ""}, "False": {"True", ""},
	"break": {"continue", ""}, "continue": {"break", ""}, "pass": {"", "continue break"},
	"min": {"max", ""}, "max": {"min", ""}, "any": {"all", ""}, "all": {"any", ""},
	"first": {"second", ""}, "second": {"first", ""}, "front": {"", "back"}, "back": {"", "front"},
	"elif": {"", "if"}, "in": {"", "not·in"}, // A middle dot stands for a space.
}

// edits returns the likely edits of a source, and then the others.
func (s *source) edits() (likely, others []edit) {
	for i, t := range s.tokens {
		often, seldom := s.replacements(i)
		for _, with := range often {
			likely = append(likely, edit{s, i, i + 1, with})
		}
		for _, with := range seldom {
			if !slices.Contains(often, with) && with != t.text {
				others = append(others, edit{s, i, i + 1, with})
			}
		}
		if end, with := s.statementAt(i); end > 0 {
			others = append(others, edit{s, i, end, with})
		}
		if t.text == "-" && !s.endsValue(i-1) && s.at(i+1) == "1" && s.tokens[i+1].line == t.line {
			likely = append(likely, edit{s, i, i + 2, "0"})
		}
	}
	return likely, others
}

// replacements returns what the token at i may have been meant as.
func (s *source) replacements(i int) (often, seldom []string) {
	text := s.at(i)
	number, err := strconv.Atoi(text)
	switch {
	case text == "!", text == "not", text == "else" && s.at(i+1) == "if", text == "-" && !s.endsValue(i-1):
		return []string{""}, nil
	case err == nil:
		return nearNumbers(number)
	case len(text) == 3 && among(text[:1], `' "`) && among(text[1:2], ". # E S %"):
		for cell := range strings.FieldsSeq(strings.Replace(". # E S", text[1:2], "", 1)) {
			often = append(often, text[:1]+cell+text[:1])
		}
		return often, nil
	case text == "if" && s.at(i+1) != "(":
		return nil, []string{"elif", "if not"}
	}
	words := func(list string) (words []string) {
		for word := range strings.FieldsSeq(list) {
			words = append(words, strings.ReplaceAll(word, "·", " "))
		}
		return words
	}
	often, seldom = words(swaps[text].often), words(swaps[text].seldom)
	if isName(text) {
		alike, near := s.otherNames(i)
		return append(often, alike...), append(seldom, near...)
	}
	return often, seldom
}

// endsValue reports whether the token at i can be the end of a value, so that a minus after it subtracts.
func (s *source) endsValue(i int) bool {
	text := s.at(i)
	return isName(text) || among(text, ") ]") || text != "" && text[0] >= '0' && text[0] <= '9'
}

func nearNumbers(n int) (often, seldom []string) {
	often = []string{fmt.Sprint(n + 1), fmt.Sprint(n - 1)}
	for _, other := range []int{n + 2, n - 2, 0, 1, 8, 9, 10 * n} {
		if other >= 0 && !slices.Contains(seldom, fmt.Sprint(other)) {
			seldom = append(seldom, fmt.Sprint(other))
		}
	}
	return often, seldom
}

// otherNames returns the names that might stand at i. Those that are alike are partners, as x and y or
// dr and dc are, from anywhere in the source. The rest are used in the same way within a few lines.
func (s *source) otherNames(i int) (alike, near []string) {
	const fewLines = 4
	name := s.at(i)
	if isWord(s.at(i-1)) && !among(s.at(i-1), "return in if elif while and or not else") || isName(s.at(i+1)) &&
		s.tokens[i+1].line == s.tokens[i].line {
		return nil, nil // It is being declared, or is a type.
	}
	for j, other := range s.tokens {
		if !isName(other.text) || other.text == name || s.use(j) != s.use(i) {
			continue
		}
		distance := max(other.line-s.tokens[i].line, s.tokens[i].line-other.line)
		if arePartners(name, other.text) {
			alike = append(alike, other.text)
		} else if distance <= fewLines || strings.HasSuffix(name, other.text) || strings.HasSuffix(other.text, name) {
			near = append(near, other.text)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(alike))), slices.Compact(slices.Sorted(slices.Values(near)))
}

// use tells apart a name that is a member, and one that is called or indexed or has members.
func (s *source) use(i int) (use [2]string) {
	if among(s.at(i-1), ". ->") {
		use[0] = "."
	}
	if among(s.at(i+1), "( [ . ->") {
		use[1] = s.at(i + 1)
	}
	return use
}

// arePartners reports whether two names differ only in which way of the board they speak of.
func arePartners(a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	for _, pair := range [][2]string{
		{"x", "y"}, {"i", "j"}, {"r", "c"}, {"a", "b"}, {"n", "m"}, {"h", "w"}, {"1", "2"},
		{"row", "col"}, {"row", "column"}, {"height", "width"},
	} {
		differ := func(a, b string) bool {
			start := 0
			for start < len(a) && start < len(b) && a[start] == b[start] {
				start++
			}
			afterA, isFirst := strings.CutPrefix(a[start:], pair[0])
			afterB, isSecond := strings.CutPrefix(b[start:], pair[1])
			return isFirst && isSecond && afterA == afterB
		}
		if differ(a, b) || differ(b, a) {
			return true
		}
	}
	return false
}

// statementAt returns the end of a plain statement that begins at i and lies in one line, and what
// does nothing in its place. The end is 0 if there is none.
func (s *source) statementAt(i int) (end int, nothing string) {
	lineEnd := i
	for lineEnd < len(s.tokens) && s.tokens[lineEnd].line == s.tokens[i].line {
		lineEnd++
	}
	beginsLine := i == 0 || s.tokens[i-1].line < s.tokens[i].line
	if !s.isPlain(i) || !beginsLine && !among(s.at(i-1), "; { } ) else :") {
		return 0, ""
	}
	end = s.next(";", i, lineEnd)
	if end == lineEnd && strings.HasSuffix(strings.ToLower(s.name), ".py") {
		return end, "pass"
	}
	if end == lineEnd && !among(s.at(end-1), ") ] ++ --") && !isWord(s.at(end-1)) {
		return 0, "" // It goes on in the next line.
	}
	return end, ""
}

// isPlain reports whether a statement that begins at i declares nothing, and holds no other statement.
func (s *source) isPlain(i int) bool {
	if among(s.at(i), "return break continue ++ --") {
		return true
	}
	isArrayType := s.at(i+1) == "[" && s.at(i+2) == "]"
	return isName(s.at(i)) && among(s.at(i+1), "= += -= |= &= ^= *= ++ -- ( [ . ->") && !isArrayType
}
