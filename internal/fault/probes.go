package fault

import (
	"embed"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/draw"
	"github.com/sevenseas/sevenseas/internal/judge"
)

// MaxProbes is the most boards that [Probes] may return.
const MaxProbes = 2500

//go:generate go run ../cmd/probes probes
//go:embed probes
var probeFiles embed.FS

// File returns the name of the file that holds f's probes.
func (f *Fault) File() string {
	return strings.TrimSuffix(string(f.ID)+"-"+strings.ToLower(f.Detail), "-") + ".in"
}

// Pairs returns f's probes, each followed by its twin. A probe is a small board
// whose verdict every form of f changes. Its twin is its mirror image, or differs
// in one piece, and has the same verdict, which no form changes.
func (f *Fault) Pairs() []sevenseas.Board {
	if f.ID == "" {
		return nil
	}
	return judge.MustLoad(probeFiles, "probes/"+f.File())
}

// Probes returns every fault's probes and twins, in rounds of one pair from each,
// so that the first few hundred ask about every fault. Each round is shuffled: with
// verdicts in no pattern, answers that are out of step can be seen to be.
func Probes() (boards []sevenseas.Board) {
	var rounds [][]sevenseas.Board
	for _, f := range All() {
		for i, pair := range slices.Collect(slices.Chunk(f.Pairs(), 2)) {
			if i == len(rounds) {
				rounds = append(rounds, nil)
			}
			rounds[i] = append(rounds[i], pair...)
		}
	}
	seen := map[sevenseas.Board]bool{}
	for n, round := range rounds {
		for dice := draw.NewDice(0, n); len(round) > 0; {
			i := dice.Roll(0, len(round)-1)
			if b := round[i]; !seen[b] {
				boards, seen[b] = append(boards, b), true
			}
			round = slices.Delete(round, i, i+1)
		}
	}
	return boards
}
