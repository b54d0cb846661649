package report

import (
	"fmt"
	"regexp"
)

func (w writer) sourceNotes() []string {
	switch {
	case w.Trouble != nil:
		return []string{w.Trouble.Error()}
	case w.Missing != "":
		return []string{fmt.Sprintf("There is no %s source here.", w.Missing)}
	}
	notes := hintsOn(w.Compiler)
	for _, r := range w.Remarks {
		place := fmt.Sprint("line ", r.Line)
		if r.File != "" {
			place += " of " + r.File
		}
		who := map[RemarkKind]string{
			JudgeRefuses:   "The judge has " + r.Dialect + ", and would refuse",
			CompilerWarns:  "The compiler warns of",
			SanitizerFinds: "On this input, a sanitizer finds an error at",
		}[r.Kind]
		notes = append(notes, fmt.Sprintf("%s %s: %.200s.", who, place, r.Text))
	}
	return notes
}

// hints explain the messages of a compiler or an interpreter whose cause is known.
var hints = []struct{ pattern, note string }{
	{
		`Missing parentheses in call to 'print'|NameError: name '(raw_input|xrange)' is not defined`,
		"This is Python 2, and the judge runs Python 3. Write print(...), input() and range().",
	},
	{
		`EOFError|java\.util\.NoSuchElementException(: No line found|\s+at \S*Scanner)`,
		"It read past the end of the input. There is a blank line between boards, but none after the last.",
	},
	{
		`java\.lang\.OutOfMemoryError`,
		"It ran out of memory. " + memoryAdvice,
	},
	{
		`cannot import name 'gcd' from 'fractions'|module 'time' has no attribute 'clock'`,
		"The judge's Python 3.5 has that function, and yours does not. Use math.gcd or time.perf_counter, which both have.",
	},
	{
		`a type specifier is required for all declarations.*\n.*\bmain\b|requires a type specifier.*\n.*\bmain\b`,
		"The judge's g++ takes a main with no type, and your compiler does not. Write int main, which both take.",
	},
}

func hintsOn(messages string) (notes []string) {
	for _, h := range hints {
		if regexp.MustCompile(h.pattern).MatchString(messages) {
			notes = append(notes, h.note)
		}
	}
	return notes
}
