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
	if r.Line != nil {
		s.say(r.Line.Claim)
		s.add(r.Line.Picture...)
	}
	var excerpts []string
	for _, e := range r.Excerpts {
		label := e.Label + ":"
		for _, line := range e.Lines {
			excerpts = append(excerpts, strings.TrimRight(fmt.Sprintf("%-10s%s", label, line), " "))
			label = ""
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

// finding puts the advice first if the fault has a name, since that says most.
func (s *sheet) finding(f Finding) {
	next := f.Next
	if f.Fault != "" {
		s.say(fmt.Sprintf("Diagnosis: %s.", f.Fault), next)
		next = ""
	}
	s.say(f.Claim)
	for row := range slices.Chunk(f.Panels, render.Across(s.width)) {
		var columns [][]string
		for _, p := range row {
			columns = append(columns, append([]string{p.Title}, p.lines()...))
		}
		s.add(render.SideBySide(columns...)...)
	}
	s.say(strings.TrimSpace(next + " " + f.Evidence))
}

// lines draws a marked cell with a > before it.
func (p Panel) lines() []string {
	grid := render.NewGrid(p.Board, sevenseas.Turn{})
	if p.Last.Caught {
		grid.Set(p.Last.To, render.Caught)
	}
	if p.Printed != nil {
		grid = *p.Printed
	}
	lines := grid.Lines(" ", render.Glyph.String)
	if p.Instead != "" {
		return append([]string{""}, render.Wrap(p.Instead, len(lines[0]))...)
	}
	for _, c := range p.Marks {
		line := []byte(lines[1+c.Row])
		line[1+2*c.Col] = '>'
		lines[1+c.Row] = string(line)
	}
	return lines
}
