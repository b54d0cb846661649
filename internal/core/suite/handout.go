package suite

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/score"
)

var starters = []string{"main.c", "main.cpp", "Main.java", "main.py"}

// Starter returns the handout's starter that has the suffix, or "" if there is none. It calls every board a loss.
func Starter(suffix string) string {
	if i := slices.IndexFunc(starters, func(name string) bool { return path.Ext(name) == suffix }); i >= 0 {
		return text("handout/" + starters[i])
	}
	return ""
}

// handout returns what a teacher gives out. It has no solution, and no board but the sample's.
func handout() []File {
	var rows strings.Builder
	for _, g := range score.Groups {
		fmt.Fprintf(&rows, "<tr><td>%s<td>%d\n", g.Name, g.Most)
	}
	marking := strings.NewReplacer(
		"{groups}", rows.String(),
		"{accepted}", fmt.Sprint(score.ForAccepted),
		"{time-outs}", fmt.Sprint(score.MaxTimeOuts),
	).Replace(text("handout/marking.html"))
	files := []File{
		{"problem.html", statement(marking)},
		{"sample.in", judge.Input(Sample())},
		{"sample.out", judge.Output(Sample())},
	}
	for _, name := range starters {
		files = append(files, File{"starters/" + name, text("handout/" + name)})
	}
	return files
}
