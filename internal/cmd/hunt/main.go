// Hunt climbs toward the boards that score highest, and prints them in the
// judge's format, best first. A seed always gives the same boards.
//
//	go run ./internal/cmd/hunt -for nodes
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"maps"
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/audit"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
	"github.com/sevenseas/sevenseas/internal/engine/search"
)

type score func(sevenseas.Board) int

var scores = map[string]score{
	"nodes":      func(b sevenseas.Board) int { return audit.Nodes(search.Verdicts, b) },
	"plan-nodes": func(b sevenseas.Board) int { return audit.Nodes(search.Plans, b) },
	"states":     func(b sevenseas.Board) int { return reference.Solve(reference.StateOf(b)).States },
}

func main() {
	name := flag.String("for", "nodes", fmt.Sprint("what to score: one of ", slices.Sorted(maps.Keys(scores))))
	seed := flag.Uint64("seed", 1, "the seed")
	climbs := flag.Int("climbs", 100, "how many boards to start from")
	steps := flag.Int("steps", 20_000, "how many changes to try on each")
	keep := flag.Int("keep", 1, "how many boards to print")
	flag.Parse()
	log.SetFlags(0)
	score, ok := scores[*name]
	if !ok || *climbs < 1 || *keep < 1 {
		flag.Usage()
		log.Fatal("want a known score, and -climbs and -keep of 1 or more")
	}

	var peaks []sevenseas.Board
	for n := range *climbs {
		if peak := climb(gen.Seed(*seed).Board(draw.Mixed, n), score, *steps, gen.Seed(*seed).Dice(-n)); !slices.Contains(peaks, peak) {
			peaks = append(peaks, peak)
		}
	}
	slices.SortStableFunc(peaks, func(a, b sevenseas.Board) int { return cmp.Compare(score(b), score(a)) })
	peaks = peaks[:min(*keep, len(peaks))]
	for _, b := range peaks {
		log.Println(*name, score(b))
	}
	fmt.Print(judge.Input(peaks))
}

// climb keeps each change that is not much worse. The slack shrinks to nothing,
// which lets it leave low peaks early on.
func climb(b sevenseas.Board, score score, steps int, dice draw.Dice) sevenseas.Board {
	height := score(b)
	for left := steps - 1; left >= 0; left-- {
		next := gen.Changed(b, &dice)
		if next == b {
			continue
		}
		if h := score(next); h >= height-height*left/steps/8 {
			b, height = next, h
		}
	}
	return b
}
