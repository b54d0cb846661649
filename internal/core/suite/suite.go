// Package suite makes test data that catches wrong solutions, and lays it out
// as contest tools expect.
package suite

import (
	"embed"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"sync"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
)

// A Case is one input file, named for what it catches.
type Case struct {
	Name   string
	Boards []sevenseas.Board
}

// Purpose says in a line what the case catches.
func (c Case) Purpose() string {
	for line := range strings.Lines(text("found/purposes.txt")) {
		if purpose, ok := strings.CutPrefix(line, c.Name+": "); ok {
			return strings.TrimSpace(purpose)
		}
	}
	return "Catches the fault " + strings.TrimPrefix(c.Name, "fault-") + "."
}

// In the folder found, the sample is the problem's own, and the other boards were found by hill-climbing.
// No tool writes them again, since a seed's suite must not change.
//
//go:embed found handout package
var data embed.FS

// text returns a file of data.
func text(name string) string {
	contents, err := data.ReadFile(name)
	if err != nil {
		panic(err) // it is embedded
	}
	return string(contents)
}

const sampleName = "sample"

// Sample returns the problem's sample.
func Sample() []sevenseas.Board { return load(sampleName) }

// Cases returns the suite: the sample, and then from small boards to large
// files. The seed varies all but the embedded boards.
func Cases(seed gen.Seed) []Case {
	all := recipes()
	cases := make([]Case, len(all))
	var makers sync.WaitGroup
	for i, r := range all {
		// Seeding by name leaves the other cases alone when one is added.
		own := gen.Seed(seed.Dice(int(crc32.ChecksumIEEE([]byte(r.name)) >> 1)))
		makers.Go(func() { cases[i] = Case{r.name, distinct(r.make(own))} })
	}
	makers.Wait()
	return cases
}

// A recipe makes the boards of one of the suite's files.
type recipe struct {
	name string
	make func(gen.Seed) []sevenseas.Board
}

func recipes() []recipe {
	all := []recipe{
		{sampleName, func(gen.Seed) []sevenseas.Board { return Sample() }},
		{"one-board", func(s gen.Seed) []sevenseas.Board { return sift(1, s.Varied, sevenseas.Board.Winnable) }},
	}
	misreadings := []fault.ID{
		"stay", "ram", "sail-on-rocks", "walled-in-wins", "no-diagonals", "wrap", "no-wrecks", "third-survives",
	}
	for _, id := range misreadings {
		all = append(all, recipe{"misread-" + string(id), func(s gen.Seed) []sevenseas.Board {
			return mirrored(misjudged(fault.First(id).Plainest(), s))
		}})
	}
	for par := 1; par <= sevenseas.MaxPar; par++ {
		all = append(all, recipe{fmt.Sprint("par-", par), func(s gen.Seed) []sevenseas.Board {
			return sift(60, s.Varied, func(b sevenseas.Board) bool { return len(b.Solve().Plan) == par })
		}})
	}
	all = append(all,
		recipe{"corners", func(s gen.Seed) []sevenseas.Board { return mirrored(atRim(s, true)) }},
		recipe{"edges", func(s gen.Seed) []sevenseas.Board { return mirrored(atRim(s, false)) }},
		recipe{"trap-memory-without-enemies", embedded("forgetful")},
		recipe{"trap-memory-weak-hash", embedded("careless")},
		recipe{"trap-dead-end-stops-search", embedded("quitters")},
		recipe{"wreck-chains", cramped(30, onlyWinHas(sinksOnWreck))},
		recipe{"three-way-collisions", cramped(20, onlyWinHas(meeting(sevenseas.Collided, 3)))},
		recipe{"two-on-one-rock", cramped(20, onlyWinHas(meeting(sevenseas.HitRock, 2)))},
		recipe{"two-wrecks-in-a-turn", cramped(20, onlyWinHas(twoWrecks))},
		recipe{"four-wrecks", func(s gen.Seed) []sevenseas.Board {
			fleet := draw.Density{Enemies: draw.Crowded.Enemies, Rocks: draw.Range{Max: 1}}
			return mirrored(sift(12, func(n int) sevenseas.Board { return s.Board(fleet, n) }, onlyWinHas(fourWrecks)))
		}},
		recipe{"back-to-the-start", cramped(20, onlyWinHas(endsOn(sevenseas.Ship)))},
		recipe{"where-an-enemy-was", cramped(20, onlyWinHas(endsOn(sevenseas.Enemy)))},
		recipe{"caught-as-the-last-sink", cramped(30, lossReaches(lastOnesCatch))},
		recipe{"left-with-no-move", cramped(20, lossReaches(trapped))},
		recipe{"walled-in-by-a-wreck", cramped(8, lossReaches(walledIn))},
		recipe{"wreck-in-the-way", cramped(20, lossReaches(wreckInTheWay))},
		recipe{"one-way-to-win", func(s gen.Seed) []sevenseas.Board {
			return mirrored(sift(150, s.Varied, func(b sevenseas.Board) bool { return len(onlyWin(b)) >= 4 }))
		}},
		recipe{"costly", func(gen.Seed) []sevenseas.Board { return load("states") }},
		recipe{"random-cramped", func(s gen.Seed) []sevenseas.Board { return sift(1000, s.Cramped, nil) }},
		recipe{"random", func(s gen.Seed) []sevenseas.Board { return sift(1000, s.Varied, nil) }},
	)
	for _, name := range probeCases {
		all = append(all, recipe{"fault-" + name, func(gen.Seed) []sevenseas.Board { return someProbes(name) }})
	}
	return all
}

// probeCases names the cases that are made of probes. A name is that of one fault, or else an ID,
// whose case takes each fault of that ID that has no case of its own. A new name goes last, so
// that the other files keep their numbers.
var probeCases = []string{
	"one-survives", "one-at-a-time", "chases-old-cell", "rocks-vanish", "collide-on-ship",
	"missing-move", "missing-edge", "forgets-enemies", "dead-end-stops",
	"one-at-a-time-fleeing", "erases-arrivals", "forgets-enemies-by-count-and-turn",
	"forgets-wrecks-broad", "forgets-wrecks-deep",
	"keeps-wrecks-everywhere", "keeps-wrecks-for-siblings", "keeps-wrecks-when-caught", "erases-rocks",
	"win-needs-a-move",
}

// sift returns the first n boards of a sequence that are wanted, or all if
// wanted is nil. Every recipe's boards are common enough for it to end.
func sift(n int, sequence func(int) sevenseas.Board, wanted func(sevenseas.Board) bool) []sevenseas.Board {
	var boards []sevenseas.Board
	for i := 0; len(boards) < n; i++ {
		if b := sequence(i); wanted == nil || wanted(b) {
			boards = append(boards, b)
		}
	}
	return boards
}

// cramped returns a recipe for n cramped boards that are wanted, and their mirror images.
func cramped(n int, wanted func(sevenseas.Board) bool) func(gen.Seed) []sevenseas.Board {
	return func(s gen.Seed) []sevenseas.Board { return mirrored(sift(n, s.Cramped, wanted)) }
}

// misjudged returns boards that the model gets wrong, both small and of every density.
func misjudged(model fault.Model, s gen.Seed) []sevenseas.Board {
	wrong := func(b sevenseas.Board) bool { return model.Wins(b) != b.Winnable() }
	return slices.Concat(sift(16, s.Cramped, wrong), sift(4, s.Varied, wrong))
}

// embedded returns a recipe for the boards of a file in found, and their mirror images.
func embedded(name string) func(gen.Seed) []sevenseas.Board {
	return func(gen.Seed) []sevenseas.Board { return mirrored(load(name)) }
}

func load(name string) []sevenseas.Board { return judge.MustLoad(data, "found/"+name+".in") }

// someProbes returns the first probes, with their twins, of each fault that belongs in the named one of probeCases.
func someProbes(name string) (boards []sevenseas.Board) {
	const each = 2 * 6
	for _, f := range fault.All() {
		hasOwnCase := slices.Contains(probeCases, f.Name())
		if f.Name() == name || string(f.ID) == name && !hasOwnCase {
			boards = append(boards, f.Pairs()[:each]...)
		}
	}
	return boards
}

func mirrored(boards []sevenseas.Board) (all []sevenseas.Board) {
	for _, b := range boards {
		images := gen.Mirrors(b)
		all = append(all, images[:]...)
	}
	return all
}

func distinct(boards []sevenseas.Board) []sevenseas.Board {
	seen := map[sevenseas.Board]bool{}
	return slices.DeleteFunc(boards, func(b sevenseas.Board) bool {
		repeat := seen[b]
		seen[b] = true
		return repeat
	})
}
