package findline

import (
	"fmt"
	"slices"
	"strings"
)

// A build takes up to a second, and a program has a thousand edits. So in C, C++ and Java they are
// woven into one program, in which a variable of the environment chooses one each time that it runs:
//
//	if (i < 8)   becomes   if ((EDIT==1 ? (i <= 8) : EDIT==2 ? (i < 9) : (i < 8)))
//
// The places for such choices are found by brackets alone, and the compiler says which were wrong.
// A woven program only screens edits. One that is shown has been built and run on its own.
const chooser = "SEVENSEAS_EDIT"

// nativeChooser begins a woven source in C or C++.
const nativeChooser = `#ifndef SEVENSEAS_EDIT
#define SEVENSEAS_EDIT
#include <stdlib.h>
static int sevenseas_edit(void) {
  static int chosen = -2;
  return chosen != -2 ? chosen : (chosen = atoi(getenv("SEVENSEAS_EDIT")));
}
#endif
`

// A place is some tokens that a choice can stand for: an expression, or a statement without its semicolon.
type place struct {
	*source
	first, end  int
	isStatement bool
}

func (p place) holds(e edit) bool {
	return e.source == p.source && p.first <= e.first && e.end <= p.end
}

// spelled returns the place's tokens in one line, with an edit if it is one of the place's.
func (p place) spelled(e edit) string {
	var words []string
	for i := p.first; i < p.end; i++ {
		if p.holds(e) && i == e.first {
			words, i = append(words, e.with), e.end-1
		} else {
			words = append(words, p.at(i))
		}
	}
	return strings.Join(words, " ")
}

// places returns the conditions, the plain statements, and the values that variables start with.
// They are in order, and no two overlap.
func (s *source) places() (all []place) {
	for i := 0; i < len(s.tokens); {
		switch {
		case s.tokens[i].inMacro, among(s.at(i), "{ } ; else do"):
			i++
		case among(s.at(i), "if while for switch") && s.at(i+1) == "(":
			first, end := i+2, s.closer(i+1)
			if s.at(i) == "for" {
				semicolon := s.next(";", first, end)
				all = append(all, s.values(first, semicolon)...)
				first = semicolon + 1
			}
			// Java knows that a loop whose condition is true does not end, so that must stay as it is.
			if last := s.next(";", first, end); first < last && s.at(first) != "true" {
				all = append(all, place{s, first, last, false})
			}
			i = end + 1
		default:
			end := s.statementEnd(i)
			if s.at(end) == ";" && s.isPlain(i) {
				all = append(all, place{s, i, end, true})
			} else if s.at(end) == ";" {
				all = append(all, s.values(i, end)...)
			}
			i = end + 1
		}
	}
	return all
}

// statementEnd returns the index of the semicolon that ends what begins at i, or of the brace that opens its block.
func (s *source) statementEnd(i int) int {
	for {
		i = s.next("; {", i, len(s.tokens))
		if s.at(i) != "{" || !among(s.at(i-1), "= ] , return") {
			return i
		}
		i = s.closer(i) + 1
	}
}

// values returns what follows each = in a declaration, or each item of a list in braces there.
// It leaves out constants, which may be needed before the program runs, as an array's size is.
func (s *source) values(first, end int) (all []place) {
	isConstant := slices.ContainsFunc(s.tokens[first:end], func(t token) bool { return among(t.text, "const final") })
	for i := s.next("=", first, end) + 1; i < end; {
		last := s.valueEnd(i, end)
		isVariable := func(t token) bool { return isName(t.text) && t.text != strings.ToUpper(t.text) }
		switch {
		case s.at(i) == "{":
			all = append(all, s.items(i)...)
		case i < last && (!isConstant || slices.ContainsFunc(s.tokens[i:last], isVariable)):
			all = append(all, place{s, i, last, false})
		}
		i = s.next("=", last, end) + 1
	}
	return all
}

// valueEnd returns the end of the value that begins at i, in a declaration that ends at end. That is
// the first comma before another variable. Other commas part a template's arguments, as in pair<int, int>.
func (s *source) valueEnd(i, end int) int {
	for comma := s.next(",", i, end); comma < end; comma = s.next(",", comma+1, end) {
		name := comma + 1
		for among(s.at(name), "* &") {
			name++
		}
		if among(s.at(name+1), "= , ; [") {
			return comma
		}
	}
	return end
}

// items returns the values in the list whose brace is at open, and in any lists within it.
func (s *source) items(open int) (all []place) {
	for i, end := open+1, s.closer(open); i < end; {
		last := s.next(",", i, end)
		if s.at(i) == "{" {
			all = append(all, s.items(i)...)
		} else if i < last {
			all = append(all, place{s, i, last, false})
		}
		i = last + 1
	}
	return all
}

// A woven is a source with choices in it. Each choice is on a line of its own, so that an error shows which it is in.
type woven struct {
	strings.Builder
	lines   int
	editAt  map[int]int   // This has the number of the edit on a line.
	placeAt map[int]place // This has the place whose unedited tokens are on a line.
}

func (w *woven) add(text string) {
	w.lines += strings.Count(text, "\n")
	w.WriteString(text)
}

// weave returns the source with each of the edits that has a place. They must be in the order of their tokens,
// and an edit's number is its index.
func (s *source) weave(places []place, edits []edit) *woven {
	w := &woven{lines: 1, editAt: map[int]int{}, placeAt: map[int]place{}}
	chosen, after := "sevenseas_edit()", ""
	if strings.HasSuffix(strings.ToLower(s.name), ".java") {
		class := fmt.Sprintf("Edit%x", s.name)
		chosen = class + ".N"
		const declaration = "\nclass %s { static final int N = Integer.parseInt(System.getenv(%q)); }\n"
		after = fmt.Sprintf(declaration, class, chooser)
	} else {
		w.add(nativeChooser)
	}
	done := 0
	for _, p := range places {
		first := slices.IndexFunc(edits, p.holds)
		if p.source != s || first < 0 {
			continue
		}
		open, choice, last, end := "(", "%s ? (%s) :\n", "(%s))\n", s.tokens[p.end-1].to
		if p.isStatement {
			open, choice, last, end = "{", "if (%s) {%s;} else\n", "{%s;}}\n", s.tokens[p.end].to
		}
		w.add(s.text[done:s.tokens[p.first].from] + "\n" + open)

		// A place's edits are numbered in a row, so one range check skips them all.
		beyond := first
		for beyond < len(edits) && edits[beyond].source == s && edits[beyond].first < p.end {
			beyond++
		}
		isAnothers := fmt.Sprintf("%s < %d || %s >= %d", chosen, first, chosen, beyond)
		w.placeAt[w.lines] = p
		w.add(fmt.Sprintf(choice, isAnothers, p.spelled(edit{})))
		for number := first; number < beyond; number++ {
			if !p.holds(edits[number]) {
				continue
			}
			w.editAt[w.lines] = number
			w.add(fmt.Sprintf(choice, fmt.Sprint(chosen, "==", number), p.spelled(edits[number])))
		}
		w.placeAt[w.lines] = p
		w.add(fmt.Sprintf(last, p.spelled(edit{})))
		done = end
	}
	w.add(s.text[done:] + after)
	return w
}
