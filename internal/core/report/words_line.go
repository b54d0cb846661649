package report

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A Line is a change that makes the program right.
type Line struct {
	File   string `json:"file"`
	Number int    `json:"number"`
	Before string `json:"before"`
	After  string `json:"after"`

	Claim   string   `json:"-"`
	Picture []string `json:"-"`
}

func (w writer) line() *Line {
	if w.Search == nil || w.Search.Found == nil {
		return nil
	}
	e := w.Search.Found[0]
	return &Line{
		File: e.File, Number: e.Line, Before: e.Head + e.Old + e.Tail, After: e.Head + e.New + e.Tail,
		Claim: fmt.Sprintf("Line %d of %s. With this change, your program is right on all %d boards tried:",
			e.Line, e.File, w.Search.Boards),
		Picture: drawEdit(e),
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
func (w writer) searchNotes() []string {
	s := w.Search
	switch {
	case s == nil && w.OffersSearch && w.Failure != nil && w.Verdict != judge.PresentationError:
		return []string{"To look for one small change that makes it right, check again with --find-line."}
	case s == nil, len(s.Found) == 1:
		return nil
	case s.Found != nil:
		e := s.Found[1]
		change := fmt.Sprintf("%q in the place of %q", e.New, e.Old)
		if e.New == "" {
			change = fmt.Sprintf("taking out %q", e.Old)
		}
		return []string{fmt.Sprintf("A change to line %d of %s would do too: %s.", e.Line, e.File, change)}
	case s.Cut:
		return []string{fmt.Sprintf("--find-line stopped after %s, with more to try, and none made your "+
			"program right. --duration gives it longer.", render.Count(s.Tried, "edit"))}
	}
	return []string{"--find-line tried " + render.Count(s.Tried, "edit") + ", and none made your program right."}
}
