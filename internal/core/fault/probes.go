package fault

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

// An Edition is the probes that one release added, and the name of their folder.
// People keep their programs' output for the probes, so a released edition never changes.
type Edition int

// LatestEdition takes the probes of new faults. Raise it once it has been released.
const LatestEdition Edition = 2

//go:generate go run ../../cmd/probes probes
//go:embed probes
var probeFiles embed.FS

// Name tells f from the other faults that have its ID.
func (f *Fault) Name() string {
	return strings.TrimSuffix(string(f.ID)+"-"+strings.ToLower(f.Detail), "-")
}

// File returns where f's probes are, if they are in this edition.
func (e Edition) File(f *Fault) string { return fmt.Sprintf("%d/%s.in", e, f.Name()) }

// Faults returns those whose probes are in this edition.
func (e Edition) Faults() []*Fault {
	return slices.DeleteFunc(slices.Clone(All()), func(f *Fault) bool {
		_, err := fs.Stat(probeFiles, "probes/"+e.File(f))
		return err != nil
	})
}

// Pairs returns f's probes, each followed by its twin. A probe is a small board
// whose verdict every form of f changes. Its twin is its mirror image, or differs
// in one piece, and has the same verdict, which no form changes.
func (f *Fault) Pairs() []sevenseas.Board { return pairsByName()[f.Name()] }

var pairsByName = sync.OnceValue(func() map[string][]sevenseas.Board {
	pairs := map[string][]sevenseas.Board{}
	files, _ := fs.Glob(probeFiles, "probes/*/*.in") // the pattern is valid
	for _, file := range files {
		pairs[strings.TrimSuffix(path.Base(file), ".in")] = slices.Clip(judge.MustLoad(probeFiles, file))
	}
	return pairs
})

// Probes returns every fault's probes and twins.
var Probes = sync.OnceValue(LatestEdition.Probes)

// Probes returns the boards of this edition, after those of the earlier ones.
func (e Edition) Probes() (boards []sevenseas.Board) {
	if e > 1 {
		boards = (e - 1).Probes()
	}
	seen := map[sevenseas.Board]bool{}
	for _, b := range boards {
		seen[b] = true
	}
	// Each round is shuffled: with verdicts in no pattern, answers that are out of step can be seen to be.
	for n, round := range e.rounds() {
		for dice := draw.NewDice(0, n); len(round) > 0; {
			i := dice.Roll(0, len(round)-1)
			if b := round[i]; !seen[b] {
				boards, seen[b] = append(boards, b), true
			}
			round = slices.Delete(round, i, i+1)
		}
	}
	return slices.Clip(boards)
}

// rounds have one pair from each fault, so that the first few ask about them all.
func (e Edition) rounds() (rounds [][]sevenseas.Board) {
	for _, f := range e.Faults() {
		for i, pair := range slices.Collect(slices.Chunk(f.Pairs(), 2)) {
			if i == len(rounds) {
				rounds = append(rounds, nil)
			}
			rounds[i] = append(rounds[i], pair...)
		}
	}
	return rounds
}
