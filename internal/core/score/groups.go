package score

import (
	"cmp"
	"embed"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

// A Group is some boards that points are given for.
type Group struct {
	Name string
	Most int    // These are its points.
	File string // This has its boards.
}

// Groups are those of the usual score.
var Groups = []Group{
	{"the sample", 5, "sample.in"}, {"the rules", 30, "rules.in"}, {"long wins", 20, "long-wins.in"},
	{"random boards", 15, "random.in"}, {"costly boards", 10, "costly.in"},
}

// Input is the only group when the boards are the user's.
var Input = Group{Name: "the input", Most: Full - ForAccepted}

const (
	// MaxInput is how many of the user's boards count, from the first.
	MaxInput = 200
	// MaxTimeOuts is how many end a group. Without it, a program that hangs would take minutes to score.
	MaxTimeOuts = 2
)

// The boards are few, since each takes a run of its own. Between them, they catch every form of every listed fault.
// Outside the sample and the costly boards, each is quick even for a search with no memory, and has a twin with
// the other verdict and one piece moved. So counting pieces earns nothing.
//
//go:embed boards
var files embed.FS

// Boards returns the boards of one of [Groups].
func (g Group) Boards() []sevenseas.Board {
	return judge.MustLoad(files, "boards/"+g.File)
}

// CheapestFirst orders boards by the states that a plain search meets, so that time-outs come last.
func CheapestFirst(boards []sevenseas.Board) []sevenseas.Board {
	states := map[sevenseas.Board]int{}
	for _, b := range boards {
		states[b] = reference.Solve(reference.StateOf(b)).States
	}
	return slices.SortedStableFunc(slices.Values(boards), func(a, b sevenseas.Board) int {
		return cmp.Compare(states[a], states[b])
	})
}
