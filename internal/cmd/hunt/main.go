// Hunt climbs toward the board that costs the search the most nodes, and prints
// it in the judge's format. A seed always gives the same board.
//
//	go run ./internal/cmd/hunt -for nodes
package main

import (
	"flag"
	"fmt"
	"log"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/audit"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/engine/draw"
	"github.com/sevenseas/sevenseas/internal/engine/search"
)

var goals = map[string]search.Goal{"nodes": search.Verdicts, "plan-nodes": search.Plans}

func main() {
	name := flag.String("for", "nodes", "what to count: nodes or plan-nodes")
	seed := flag.Uint64("seed", 1, "the seed")
	climbs := flag.Int("climbs", 100, "how many boards to start from")
	steps := flag.Int("steps", 20_000, "how many changes to try on each")
	flag.Parse()
	log.SetFlags(0)
	goal, ok := goals[*name]
	if !ok || *climbs < 1 {
		log.Fatal("want -for nodes or plan-nodes, and -climbs of 1 or more")
	}

	worst, most := sevenseas.Board{}, -1
	for n := range *climbs {
		start, dice := gen.Seed(*seed).Board(draw.Mixed, n), gen.Seed(*seed).Dice(-n)
		if b, nodes := climb(start, goal, *steps, dice); nodes > most {
			worst, most = b, nodes
		}
	}
	log.Println(*name, most)
	fmt.Print(judge.Input([]sevenseas.Board{worst}))
}

// climb keeps each change that is not much worse. The slack shrinks to nothing,
// which lets it leave low peaks early on.
func climb(b sevenseas.Board, goal search.Goal, steps int, dice draw.Dice) (peak sevenseas.Board, height int) {
	height = audit.Nodes(goal, b)
	for left := steps - 1; left >= 0; left-- {
		next := gen.Changed(b, &dice)
		if next == b {
			continue
		}
		if h := audit.Nodes(goal, next); h >= height-height*left/steps/8 {
			b, height = next, h
		}
	}
	return b, height
}
