package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

func (w writer) sourceNotes() []string {
	switch {
	case w.Trouble != nil:
		return []string{"It could not be checked: " + w.Trouble.Error() + "."}
	case w.Missing != "":
		return []string{w.missingNote()}
	}
	notes := hintsOn(w.Compiler)
	for _, r := range w.Remarks {
		if !r.IsCause() {
			notes = append(notes, remarkNote(r))
		}
	}
	return notes
}

func (w writer) missingNote() string {
	if w.Missing == "" {
		return ""
	}
	return fmt.Sprintf("There is no %s source here.", w.Missing)
}

// causeNotes give the remarks that account for the failure, which come before any other advice.
func (w writer) causeNotes() (notes []string) {
	for _, r := range w.Remarks {
		if r.IsCause() {
			notes = append(notes, remarkNote(r))
		}
	}
	return notes
}

func placeOf(r result.Remark) string {
	if r.File == "" {
		return fmt.Sprint("line ", r.Line)
	}
	return fmt.Sprintf("line %d of %s", r.Line, r.File)
}

// sanitizerFinding puts the sanitizer's terser words plainly.
func sanitizerFinding(r result.Remark) string {
	text := cmp.Or(map[string]string{"SEGV": "a bad address", "ABRT": "an abort"}[r.Text], r.Text)
	if strings.HasSuffix(text, "' failed") {
		text = "the library's check " + text
	}
	return fmt.Sprintf("%s: %.200s.", placeOf(r), text)
}

func remarkNote(r result.Remark) string {
	place := placeOf(r)
	said := fmt.Sprintf("%s: %.200s.", place, r.Text)
	wouldRefuse := "The judge has " + r.Dialect + ", and would refuse "
	switch r.Kind {
	case result.CompilerWarns:
		return "The compiler warns of " + said
	case result.SanitizerFinds:
		return "On this input, a sanitizer finds an error at " + sanitizerFinding(r)
	case result.OnlyOlderDialect:
		return "At the judge, choose " + r.Dialect + ". Only that option takes " + said
	case result.Undeclared:
		return fmt.Sprintf("The judge has %s, which does not declare %.200s, called at %s. It takes the result "+
			"for an int, so your answers may differ there. Declare the function yourself.", r.Dialect, r.Text, place)
	case result.SavedAsUTF16:
		return r.File + " is saved as UTF-16, which compilers do not read. Save it as UTF-8 before you submit it."
	case result.ForeignLanguage:
		return "The judge does not take " + r.Dialect + "."
	case result.InPackage:
		return wouldRefuse + "this source: it must be in no package."
	case result.NotMain:
		return wouldRefuse + "this source: the class with main must be called Main, and no other may be public."
	case result.NewKindOfMain:
		return wouldRefuse + "this source: it starts only from public static void main(String[])."
	case result.Exception:
		return "It raised an exception at " + said
	case result.MissingModule:
		if r.Text == "conio.h" || r.Text == "windows.h" {
			return r.Text + " is only on Windows, and the judge does not have it. " +
				"Take it out, with calls such as getch()."
		}
		return fmt.Sprintf("It needs %q, which is not here. If that is your own file, hand it in too. "+
			"If not, do without it, since the judge has only the standard library.", r.Text)
	case result.OpensFile:
		return fmt.Sprintf("At %s, it opens the file %q. It must read standard input, and write standard output.",
			place, r.Text)
	case result.SecondScanner:
		return "It makes more than one Scanner or reader on System.in. The first takes in far more of the input " +
			"than it is asked for, so the next finds none. Make one, and use it everywhere."
	case result.WantsMoreInput:
		return "It reads past the input's end. The likely cause is a read of a blank line after the last board, " +
			"which has none, or a closing pause that waits for Enter or a key. Take that out."
	default:
		return wouldRefuse + said
	}
}

const (
	python2    = "This is Python 2, and the judge runs Python 3. Write print(...), input() and range()."
	pastTheEnd = "It read past the end of the input. There is a blank line between boards, but none after the last."
	oldPython  = "The judge's Python 3.5 has that function, and yours does not. " +
		"Use math.gcd or time.perf_counter, which both have."
	bareMain = "The judge's g++ takes a main with no type, and your compiler does not. " +
		"Write int main, which both take."
)

// hints explain the messages of a compiler or an interpreter that have all of some signs.
var hints = []struct {
	note  string
	signs []string
}{
	{python2, []string{"Missing parentheses in call to 'print'"}},
	{python2, []string{"NameError: name 'raw_input'"}},
	{python2, []string{"NameError: name 'xrange'"}},
	{pastTheEnd, []string{"EOFError"}},
	{pastTheEnd, []string{"java.util.NoSuchElementException", "java.util.Scanner."}},
	{"It ran out of memory. " + memoryAdvice, []string{"java.lang.OutOfMemoryError"}},
	{oldPython, []string{"cannot import name 'gcd' from 'fractions'"}},
	{oldPython, []string{"module 'time' has no attribute 'clock'"}},
	{bareMain, []string{"type specifier", "\nmain"}},
	{bareMain, []string{"type specifier", "| main"}}, // as clang quotes a line, from version 17
}

func hintsOn(messages string) (notes []string) {
	for _, h := range hints {
		if !slices.ContainsFunc(h.signs, func(sign string) bool { return !strings.Contains(messages, sign) }) {
			notes = append(notes, h.note)
		}
	}
	return slices.Compact(notes)
}
