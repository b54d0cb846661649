package report

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A Line is a change that mends the failure.
type Line struct {
	File   string `json:"file"`
	Number int    `json:"number"`
	Before string `json:"before"`
	After  string `json:"after"`
	Left   int    `json:"wrong_left"`

	Claim   string   `json:"-"`
	Picture []string `json:"-"`
}

func (w writer) line() *Line {
	if w.Search == nil || w.Search.Fix == nil {
		return nil
	}
	f := w.Search.Fix
	claim := fmt.Sprintf("With this change, your program is right on all %d boards tried:", f.Boards)
	if f.Left > 0 {
		claim = fmt.Sprintf("No one change was found that makes your program right, so it may have several bugs. "+
			"This one mends %s. With it, your program is still wrong on %d of the %d boards tried. "+
			"Make it, and check again:", cmp.Or(w.InputFile, "the failing board"), f.Left, f.Boards)
	}
	return &Line{
		File: f.File, Number: f.Line, Before: f.Head + f.Old + f.Tail, After: f.Head + f.New + f.Tail, Left: f.Left,
		Claim: fmt.Sprintf("Line %d of %s. %s", f.Line, f.File, claim), Picture: drawEdit(f.Edit),
	}
}

// drawEdit shows the line around an edit, and below it what takes the place of the part that is marked.
func drawEdit(e result.Edit) []string {
	const around = 36 // characters on each side
	tidy := func(text string) []rune { return []rune(escaped(strings.ReplaceAll(text, "\t", " ") + "\n")) }
	head, tail := tidy(strings.TrimLeft(e.Head, " \t")), tidy(e.Tail)
	if len(head) > around {
		head = append([]rune("..."), head[len(head)-around:]...)
	}
	if len(tail) > around {
		tail = append(tail[:around], []rune("...")...)
	}
	old, with := string(tidy(e.Old)), e.New
	if with == "" {
		with = "(take this out)"
	}
	return []string{
		"    " + string(head) + old + string(tail),
		"    " + strings.Repeat(" ", len(head)) + strings.Repeat("^", utf8.RuneCountInString(old)) + " " + with,
	}
}

// searchNotes say what else the search for a line found, or offer one.
func (w writer) searchNotes() (notes []string) {
	s := w.Search
	switch {
	case s == nil && w.OffersSearch && w.MayBeOneSlip():
		return []string{"To look for one small change that makes it right, check again with --find-line."}
	case s == nil:
		return nil
	case s.Fix == nil && s.Cut:
		return []string{fmt.Sprintf("--find-line was stopped after %s, and had found no change. "+
			"--duration gives it longer.", render.Count(s.Tried, "edit"))}
	case s.Fix == nil:
		return []string{"--find-line tried " + render.Count(s.Tried, "edit") + ", and none made your program right."}
	}
	if s.Cut {
		notes = append(notes, "--find-line was stopped before it had tried and checked every change. --duration gives it longer.")
	}
	if s.Fix.IsUnsanitized {
		notes = append(notes, "The change was not checked for a bad use of memory, "+
			"since your compiler's sanitizers are missing or did not finish.")
	}
	if len(s.Fix.Remains) > 0 {
		notes = append(notes, "With the change or without it, a sanitizer finds an error at "+sanitizerFinding(s.Fix.Remains[0]))
	}
	return notes
}
