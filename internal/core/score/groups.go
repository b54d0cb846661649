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
	Most int // These are its points.
}

// Groups are those of the usual score.
var Groups = []Group{{"the sample", 5}, {"the rules", 30}, {"long wins", 20}, {"random boards", 15}, {"costly boards", 10}}

// Input is the only group when the boards are the user's.
var Input = Group{"the input", Full - ForAccepted}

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

var fileNames = []string{"sample", "rules", "long-wins", "random", "costly"}

// Boards returns the boards of one of [Groups].
func (g Group) Boards() []sevenseas.Board {
	return judge.MustLoad(files, "boards/"+fileNames[slices.Index(Groups, g)]+".in")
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
