package findline

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// An edit puts a text in the place of some tokens of one line.
type edit struct {
	*source
	first, end int // These are the indexes of its first token, and of the one after its last.
	with       string
	kind       kind
	order      int // This is its place among all the program's edits, from the likeliest.
}

// A kind is a sort of slip that an edit undoes.
type kind uint8

// The kinds, from the likeliest. Taking a statement out comes last, since that most often only hides a bug.
const (
	wrongValue kind = iota // a cell's sign, or a number that is off by one
	wrongOperator
	wrongName // one of a pair, such as x for y
	wrongSign // of a number
	wrongConnective
	strayClause
	rarerSlip
	strayStatement
)

func (e edit) line() int { return e.tokens[e.first].line }

// applied returns the whole source with the edit.
func (e edit) applied() string {
	return e.text[:e.tokens[e.first].from] + e.with + e.text[e.tokens[e.end-1].to:]
}

func (e edit) result() result.Edit {
	from, to := e.tokens[e.first].from, e.tokens[e.end-1].to
	start := strings.LastIndex(e.text[:from], "\n") + 1
	tail, _, _ := strings.Cut(e.text[to:], "\n")
	return result.Edit{
		File: e.name, Line: e.line(),
		Head: e.text[start:from], Old: e.text[from:to], New: e.with, Tail: strings.TrimSuffix(tail, "\r"),
	}
}

// A swap lists what a token is often written in the place of, and then what it is less often.
type swap struct{ often, seldom string }

// swaps is one list for all languages. What does not suit one fails to compile, and costs little.
var swaps = map[string]swap{
	"<": {"<=", "> >= == !="}, "<=": {"<", ">= > =="}, ">": {">= <", "== <= !="}, ">=": {">", "== <= <"},
	"==": {"!=", ">= > <= <"}, "!=": {"==", "> <"}, "===": {"!==", ">= > <= <"}, "!==": {"===", "> <"},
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

// edits returns all those of a source, in the order of their tokens.
func (s *source) edits() (all []edit) {
	partners := s.partners()
	for i, t := range s.tokens {
		made := map[string]bool{t.text: true}
		s.replacements(i, partners, func(k kind, texts ...string) {
			for _, with := range texts {
				if !made[with] {
					made[with] = true
					all = append(all, edit{source: s, first: i, end: i + 1, with: with, kind: k})
				}
			}
		})
		if t.text == "-" && !s.endsValue(i-1) && s.at(i+1) == "1" && s.tokens[i+1].line == t.line {
			all = append(all, edit{source: s, first: i, end: i + 2, with: "0", kind: wrongValue})
		}
		if among(t.text, connectives) {
			all = append(all, s.droppedClauses(i)...)
		}
		if end, with := s.statementAt(i); end > 0 {
			all = append(all, edit{source: s, first: i, end: end, with: with, kind: strayStatement})
		}
	}
	return all
}

// replacements calls add with what the token at i may have been meant as, from the likeliest.
func (s *source) replacements(i int, partners map[usedName][]string, add func(kind, ...string)) {
	text := s.at(i)
	number, err := strconv.Atoi(text)
	switch {
	case text == "-" && !s.endsValue(i-1):
		add(wrongSign, "")
	case text == "!", text == "not", text == "else" && s.at(i+1) == "if":
		add(wrongOperator, "")
	case err == nil:
		add(wrongValue, fmt.Sprint(number+1), fmt.Sprint(max(number-1, 0)))
		if number == 0 {
			add(wrongSign, "-1") // It comes this late since, for a bound, another operator is more natural.
		} else if !among(s.at(i-1), "+ -") {
			add(wrongSign, fmt.Sprint(-number))
		}
		for _, other := range []int{number + 2, number - 2, 0, 1, 8, 9, 10 * number} {
			add(rarerSlip, fmt.Sprint(max(other, 0)))
		}
	case len(text) == 3 && among(text[:1], `' "`) && among(text[1:2], ". # E S %"):
		for _, sign := range ".#ES" {
			add(wrongValue, text[:1]+string(sign)+text[:1])
		}
	case text == "if" && s.at(i+1) != "(":
		add(rarerSlip, "elif", "if not")
	case among(text, connectives):
		add(wrongConnective, swaps[text].often)
	default:
		add(wrongOperator, strings.Fields(swaps[text].often)...)
		for word := range strings.FieldsSeq(swaps[text].seldom) {
			add(rarerSlip, strings.ReplaceAll(word, "·", " "))
		}
		if isName(text) && !s.isDeclared(i) {
			add(wrongName, partners[s.usedName(i)]...)
			add(rarerSlip, s.namesNear(i)...)
		}
	}
}

const connectives = "&& || and or"

// droppedClauses returns the edits that take out the connective at i with the clause after it or,
// if it is the first of its kind in the condition, the clause before it.
func (s *source) droppedClauses(i int) (edits []edit) {
	bounds := "; , ? : = if elif while return for else || or"
	if among(s.at(i), "&& and") { // It binds more tightly, so its clauses end at either connective.
		bounds += " && and"
	}
	// reach returns the index of what bounds the clause, in one direction. It is false if the line has no clause there.
	reach := func(step int, opening, closing string) (int, bool) {
		j := i + step
		for depth := 0; j >= 0 && j < len(s.tokens) && s.tokens[j].line == s.tokens[i].line; j += step {
			if depth == 0 && (among(s.at(j), bounds) || among(s.at(j), closing)) {
				break
			}
			if among(s.at(j), opening) {
				depth++
			} else if among(s.at(j), closing) {
				depth--
			}
		}
		return j, j != i+step
	}
	if before, ok := reach(-1, ") ] }", "( [ {"); ok && s.at(before) != s.at(i) {
		edits = append(edits, edit{source: s, first: before + 1, end: i + 1, kind: strayClause})
	}
	if after, ok := reach(1, "( [ {", ") ] }"); ok {
		edits = append(edits, edit{source: s, first: i, end: after, kind: strayClause})
	}
	return edits
}

// endsValue reports whether the token at i can be the end of a value, so that a minus after it subtracts.
func (s *source) endsValue(i int) bool {
	text := s.at(i)
	return isName(text) || among(text, ") ]") || text != "" && text[0] >= '0' && text[0] <= '9'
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
