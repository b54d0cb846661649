package findline

import (
	"slices"
	"strings"
)

// A usedName is a name, with what shows how it is used: as a member, or called, indexed or asked for a member.
// A name is only ever put in the place of one that is used in the same way.
type usedName struct {
	text string
	use  [2]string
}

func (s *source) usedName(i int) usedName {
	name := usedName{text: s.at(i)}
	if among(s.at(i-1), ". ->") {
		name.use[0] = "."
	}
	if among(s.at(i+1), "( [ . ->") {
		name.use[1] = s.at(i + 1)
	}
	return name
}

// isDeclared reports whether the name at i is being declared, or is a type.
func (s *source) isDeclared(i int) bool {
	followsType := isWord(s.at(i-1)) && !among(s.at(i-1), "return in if elif while and or not else")
	return followsType && s.tokens[i-1].line == s.tokens[i].line || isName(s.at(i+1)) && s.tokens[i+1].line == s.tokens[i].line
}

// ways are the pairs of words by which names speak of the board's two directions.
var ways = [][2]string{
	{"x", "y"}, {"i", "j"}, {"r", "c"}, {"a", "b"}, {"n", "m"}, {"h", "w"}, {"1", "2"},
	{"row", "col"}, {"row", "column"}, {"height", "width"},
}

// partners returns the names in the source that differ from each only in such a word, as dr and dc do.
func (s *source) partners() map[usedName][]string {
	spellings := map[usedName][]string{} // The key is in lower case.
	for i, t := range s.tokens {
		key := usedName{strings.ToLower(t.text), s.usedName(i).use}
		if isName(t.text) && !slices.Contains(spellings[key], t.text) {
			spellings[key] = append(spellings[key], t.text)
		}
	}
	partners := map[usedName][]string{}
	for key, spelled := range spellings {
		var found []string
		for at := range key.text {
			for _, way := range ways {
				for side, word := range way {
					if rest, ok := strings.CutPrefix(key.text[at:], word); ok {
						found = append(found, spellings[usedName{key.text[:at] + way[1-side] + rest, key.use}]...)
					}
				}
			}
		}
		for _, text := range spelled {
			partners[usedName{text, key.use}] = found
		}
	}
	return partners
}

// namesNear returns those that are used as the name at i is. They are within a few lines of it or,
// if one ends in the other as row and new_row do, within a screen.
func (s *source) namesNear(i int) (names []string) {
	const fewLines, screen = 4, 50
	name, line := s.usedName(i), s.tokens[i].line
	from, _ := slices.BinarySearchFunc(s.tokens, line-screen, func(t token, line int) int { return t.line - line })
	for j := from; j < len(s.tokens) && s.tokens[j].line <= line+screen; j++ {
		other := s.tokens[j]
		isNear := max(other.line-line, line-other.line) <= fewLines
		isKin := strings.HasSuffix(name.text, other.text) || strings.HasSuffix(other.text, name.text)
		if (isNear || isKin) && isName(other.text) && s.usedName(j).use == name.use {
			names = append(names, other.text)
		}
	}
	return names
}
