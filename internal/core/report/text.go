package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// A sheet is text being built from blocks with a blank line between.
type sheet struct {
	blocks []string
	width  int
}

func (s *sheet) add(lines ...string) {
	if block := strings.Join(lines, "\n"); block != "" {
		s.blocks = append(s.blocks, block+"\n")
	}
}

func (s *sheet) say(sentences ...string) {
	s.add(render.Wrap(escaped(strings.Join(sentences, " ")), s.width)...)
}

// Text lays the report out for a terminal of the given width.
func (r Report) Text(width int) string {
	s := &sheet{width: width}
	s.say(r.Headline)
	for _, f := range r.Findings {
		s.finding(f)
	}
	var excerpts []string
	for _, e := range r.Excerpts {
		label := e.Label + ":"
		for _, line := range e.Lines {
			excerpts, label = append(excerpts, strings.TrimRight(fmt.Sprintf("%-10s%s", label, line), " ")), ""
		}
	}
	s.add(excerpts...)
	for _, note := range r.Notes {
		s.say(note)
	}
	s.add(r.Speed)
	s.add(r.Saved)
	return strings.Join(s.blocks, "\n")
}

// finding begins with the name and its advice, or with the claim if there is no name.
func (s *sheet) finding(f Finding) {
	if f.Fault != "" {
		s.say(fmt.Sprintf("Diagnosis: %s.", f.Fault), f.Next)
		s.say(f.Evidence, f.Claim)
		s.picture(f.Panels)
		return
	}
	s.say(f.Claim)
	s.picture(f.Panels)
	s.say(f.Next)
	s.say(f.Evidence)
}

func (s *sheet) picture(panels []Panel) {
	for row := range slices.Chunk(panels, render.Across(s.width)) {
		var columns [][]string
		for _, p := range row {
			grid := render.NewGrid(p.Board, sevenseas.Turn{})
			lines := grid.Lines(" ", render.Glyph.String)
			if p.Instead != "" {
				lines = append([]string{""}, render.Wrap(p.Instead, len(lines[0]))...)
			}
			columns = append(columns, append([]string{p.Title}, lines...))
		}
		s.add(render.SideBySide(columns...)...)
	}
}
