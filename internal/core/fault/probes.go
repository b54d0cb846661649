package fault

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

//go:generate go run ../../cmd/probes probes
//go:embed probes
var probeFiles embed.FS

// Name tells f from the other faults that have its ID. Its file of probes has this name.
func (f *Fault) Name() string {
	return strings.TrimSuffix(string(f.ID)+"-"+strings.ToLower(f.Detail), "-")
}

// Pairs returns f's probes, each followed by its twin. A probe is a small board
// whose verdict every form of f changes. Its twin is its mirror image, or is one
// edit from it, and has the same verdict, which no form changes.
func (f *Fault) Pairs() []sevenseas.Board { return pairsByName()[f.Name()] }

var pairsByName = sync.OnceValue(func() map[string][]sevenseas.Board {
	pairs := map[string][]sevenseas.Board{}
	files, _ := fs.Glob(probeFiles, "probes/*.in") // The pattern is valid.
	for _, file := range files {
		name := strings.TrimSuffix(path.Base(file), ".in")
		pairs[name] = slices.Clip(judge.MustLoad(probeFiles, file))
	}
	return pairs
})

// Probes returns every fault's probes and twins, each board once. They come in rounds of
// one pair from each fault, so that a program which is stopped early has met every fault.
var Probes = sync.OnceValue(func() (boards []sevenseas.Board) {
	seen := map[sevenseas.Board]bool{}
	for n, round := range rounds() {
		// Shuffling leaves the verdicts in no regular order, so that answers which are out of step stand out.
		dice := draw.NewDice(0, n)
		for len(round) > 0 {
			i := dice.Roll(0, len(round)-1)
			if b := round[i]; !seen[b] {
				seen[b] = true
				boards = append(boards, b)
			}
			round = slices.Delete(round, i, i+1)
		}
	}
	return slices.Clip(boards)
})

// rounds returns a list of every fault's first pair, a list of every fault's second pair, and so on.
func rounds() (all [][]sevenseas.Board) {
	for _, f := range All() {
		for i, pair := range slices.Collect(slices.Chunk(f.Pairs(), 2)) {
			if i == len(all) {
				all = append(all, nil)
			}
			all[i] = append(all[i], pair...)
		}
	}
	return all
}
