package render

import (
	"fmt"
	"html"
	"io"
	"slices"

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
	sheet := path(fmt.Sprintf("M.5 .5h%dv%dH.5z", width-1, height-1), paper, faint, 1)
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="Helvetica, Arial, sans-serif" font-size="13" fill="%s" stroke-linejoin="round" stroke-linecap="round">`+
		"\n<title>%s</title>\n%s%s</svg>\n", width, height, ink, html.EscapeString(p.Headline), sheet, c.drawn)
	return err
}

// A canvas is filled from the top down.
type canvas struct {
	drawn element
	width int // between the margins
	y     int // of the first free line
}

func (c *canvas) heading(text string) {
	c.drawn += bold(18, label(margin, c.y+lineHeight, text))
	c.y += 2 * lineHeight
}

// prose writes wrapped text below y, and returns where it ends.
func (c *canvas) prose(x, y, width int, text string) int {
	for _, line := range Wrap(text, int(float64(width)/charWidth)) {
		c.drawn += label(x, y+lineHeight*2/3, line)
		y += lineHeight
	}
	return y
}

func (c *canvas) items(items []Item) {
	for i, it := range items {
		indent := 0
		if it.Label != "" {
			indent = 2*margin + int(charWidth*float64(widestLabel(items)))
			c.drawn += bold(13, label(margin+12, c.y+lineHeight*2/3, it.Label))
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
		c.drawn += bold(14, label(left, top-rulerSize-6, p.Title)) + moved(left, top, chart(p))
		end := c.prose(left, top+sevenseas.Rows*cellSize+8, panelWidth-rulerSize, p.Caption)
		c.y = max(c.y, end+lineHeight/2)
	}
}

func (c *canvas) legend() {
	x, y := margin+rulerSize, c.y+cellSize/2
	for _, key := range []struct {
		name  string
		shape element
	}{
		{"ship", shapes[sevenseas.Ship]}, {"enemy", shapes[sevenseas.Enemy]}, {"rock", shapes[sevenseas.Rock]},
		{"wreck", shapes[sevenseas.Wreck]}, {"sank here", splash}, {"caught", noose},
	} {
		c.drawn += moved(x+cellSize/2, y, key.shape) + label(x+cellSize+6, y+4, key.name)
		x += 2*cellSize + int(charWidth*float64(len(key.name)))
	}
	c.y += cellSize + lineHeight/2
}

// An element is the text of some nodes of the SVG.
type element string

func label(x, y int, text string) element {
	return element(fmt.Sprintf("<text x=\"%d\" y=\"%d\">%s</text>\n", x, y, html.EscapeString(text)))
}

func path(d, fill, stroke string, width float64) element {
	return element(fmt.Sprintf("<path d=%q fill=%q stroke=%q stroke-width=\"%v\"/>\n", d, fill, stroke, width))
}

func group(attributes string, children element) element {
	return element(fmt.Sprintf("<g %s>\n%s</g>\n", attributes, children))
}

func bold(size int, text element) element {
	return group(fmt.Sprintf(`font-size="%d" font-weight="bold"`, size), text)
}

func moved(x, y int, children element) element {
	return group(fmt.Sprintf(`transform="translate(%d %d)"`, x, y), children)
}
