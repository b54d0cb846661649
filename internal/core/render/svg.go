package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

// Lengths, in pixels.
const (
	margin       = 24
	cellSize     = 26
	rulerSize    = 16 // for the rows' numbers and the columns' letters
	panelWidth   = rulerSize + sevenseas.Cols*cellSize
	panelGap     = 20
	panelsAcross = 4
	lineHeight   = 19
	// SVG does not wrap text, so lines are cut to fit this generous average.
	charWidth = 7.4
)

// SVG draws a story as a picture. It needs no style sheet, font or script, and
// brings its own paper, so it looks the same on light and dark pages.
func SVG(w io.Writer, name string, s story.Story) error {
	p := printed(name, s)
	across := min(max(len(p.Panels), 3), panelsAcross)
	c := canvas{width: across*(panelWidth+panelGap) - panelGap, y: margin}

	c.heading(p.Headline)
	c.items(p.Before)
	for row := range slices.Chunk(p.Panels, across) {
		c.panels(row)
	}
	c.legend()
	c.items(p.After)
	c.heading(judge.Line(s.Solution.Win))

	width, height := c.width+2*margin, c.y+margin/2
	svg := tag("svg", "xmlns", "http://www.w3.org/2000/svg", "role", "img",
		"width", fmt.Sprint(width), "height", fmt.Sprint(height), "viewBox", fmt.Sprint(0, 0, width, height),
		"font-family", "Helvetica, Arial, sans-serif", "font-size", "13", "fill", ink,
		"stroke-linejoin", "round", "stroke-linecap", "round")
	title := tag("title")
	title.Text = p.Headline
	sheet := path(fmt.Sprintf("M.5 .5h%dv%dH.5z", width-1, height-1), paper, faint, 1)
	svg.Children = append([]element{title, sheet}, c.elements...)

	var text strings.Builder
	svg.write(&text, "")
	_, err := io.WriteString(w, text.String()+"\n")
	return err
}

// A canvas is filled from the top down.
type canvas struct {
	elements []element
	width    int // between the margins
	y        int // of the first free line
}

func (c *canvas) add(e ...element) { c.elements = append(c.elements, e...) }

func (c *canvas) heading(text string) {
	c.add(label(margin, c.y+lineHeight, text, "font-size", "18", "font-weight", "bold"))
	c.y += 2 * lineHeight
}

// prose writes wrapped text below y, and returns where it ends.
func (c *canvas) prose(x, y, width int, text string) int {
	for _, line := range Wrap(text, int(float64(width)/charWidth)) {
		c.add(label(x, y+lineHeight*2/3, line))
		y += lineHeight
	}
	return y
}

func (c *canvas) items(items []Item) {
	for i, it := range items {
		indent := 0
		if it.Label != "" {
			indent = 2*margin + int(charWidth*float64(widestLabel(items)))
			c.add(label(margin+12, c.y+lineHeight*2/3, it.Label, "font-weight", "bold"))
		}
		c.y = c.prose(margin+indent, c.y, c.width-indent, it.Text)
		if i+1 == len(items) || items[i+1].Label == "" {
			c.y += lineHeight / 2
		}
	}
}

func (c *canvas) panels(row []Panel) {
	top := c.y + lineHeight + rulerSize
	for i, p := range row {
		left := margin + i*(panelWidth+panelGap) + rulerSize
		title := label(left, top-rulerSize-6, p.Title, "font-size", "14", "font-weight", "bold")
		c.add(title, moved(left, top, chart(p)...))
		end := c.prose(left, top+sevenseas.Rows*cellSize+8, panelWidth-rulerSize, p.Caption)
		c.y = max(c.y, end+lineHeight/2)
	}
}

func (c *canvas) legend() {
	x, y := margin+rulerSize, c.y+cellSize/2
	for _, key := range []struct {
		name  string
		shape []element
	}{
		{"ship", shapes[sevenseas.Ship]}, {"enemy", shapes[sevenseas.Enemy]}, {"rock", shapes[sevenseas.Rock]},
		{"wreck", shapes[sevenseas.Wreck]}, {"sank here", []element{splash}}, {"caught", []element{noose}},
	} {
		c.add(moved(x+cellSize/2, y, key.shape...), label(x+cellSize+6, y+4, key.name))
		x += 2*cellSize + int(charWidth*float64(len(key.name)))
	}
	c.y += cellSize + lineHeight/2
}

// An element is a node of the SVG.
type element struct {
	Name     string
	Attrs    []string // names and values in turn
	Text     string
	Children []element
}

// write does the work of encoding/xml, which would swell the web page.
func (e element) write(to *strings.Builder, indent string) {
	to.WriteString(indent + "<" + e.Name)
	for pair := range slices.Chunk(e.Attrs, 2) {
		to.WriteString(" " + pair[0] + `="` + escapeXML(pair[1]) + `"`)
	}
	to.WriteString(">" + escapeXML(e.Text))
	for _, child := range e.Children {
		to.WriteString("\n")
		child.write(to, indent+" ")
	}
	if len(e.Children) > 0 {
		to.WriteString("\n" + indent)
	}
	to.WriteString("</" + e.Name + ">")
}

var xmlEntities = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;", "\t", "&#x9;", "\n", "&#xA;", "\r", "&#xD;",
)

// escapeXML also replaces bad UTF-8, and the characters that XML cannot hold.
func escapeXML(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xFFFE || r == 0xFFFF {
			return '\uFFFD'
		}
		return r
	}, xmlEntities.Replace(text))
}

// tag takes the attributes as names and values in turn.
func tag(name string, attrs ...string) element {
	return element{Name: name, Attrs: attrs}
}

func label(x, y int, text string, attrs ...string) element {
	e := tag("text", append([]string{"x", fmt.Sprint(x), "y", fmt.Sprint(y)}, attrs...)...)
	e.Text = text
	return e
}

func path(d, fill, stroke string, width float64) element {
	return tag("path", "d", d, "fill", fill, "stroke", stroke, "stroke-width", fmt.Sprint(width))
}

func transformed(how string, children ...element) element {
	e := tag("g", "transform", how)
	e.Children = children
	return e
}

func moved(x, y int, children ...element) element {
	return transformed(fmt.Sprintf("translate(%d %d)", x, y), children...)
}
