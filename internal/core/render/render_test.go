package render

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

// The golden files are in the command's scripts, and docs/story.svg.

func TestTextFitsItsWidthAndEndsInTheJudgesLine(t *testing.T) {
	for n := range 500 {
		s, width := story.Tell(gen.Seed(21).Varied(n)), 34+n%150
		text := Text("Board 1", s, width)
		if !strings.HasSuffix(text, "\n"+judge.Line(s.Solution.Win)+"\n") {
			t.Fatalf("the judge's line does not end\n%s", text)
		}
		for line := range strings.SplitSeq(text, "\n") {
			if len(line) > width || strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' }) {
				t.Fatalf("%q is not plain text of up to %d columns", line, width)
			}
		}
	}
}

func TestAFailureNamesEveryEndingThatCanCome(t *testing.T) {
	for want, outlook := range map[string]story.Outlook{
		"caught after at most 3 turns":                      {Turns: 3, Caught: true},
		"left with no move after at most 1 turn":            {Turns: 1, Trapped: true},
		"caught or left with no move after at most 2 turns": {Turns: 2, Caught: true, Trapped: true},
	} {
		if got := ending(outlook); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	const name = `<script>&"`
	var picture strings.Builder
	if err := SVG(&picture, name, story.Tell(gen.Seed(21).Varied(0))); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Title string `xml:"title"`
	}
	if err := xml.Unmarshal([]byte(picture.String()), &svg); err != nil || !strings.HasPrefix(svg.Title, name+" is a") {
		t.Errorf("title %q: %v", svg.Title, err)
	}
}
