// Verify holds the verdicts and plans of every kernel that the processor runs against
// the reference, on every board of a few pieces and on seeded boards of all densities.
//
//	go run ./internal/cmd/verify -boards 30000000
package main

import (
	"flag"
	"fmt"
	"iter"
	"log"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/audit"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/engine/search"
)

func main() {
	pieces := flag.Int("pieces", 4, "check every board of up to this many pieces, ship included")
	boards := flag.Int("boards", 1_000_000, "then check this many seeded boards")
	seed := flag.Uint64("seed", 1, "their seed")
	flag.Parse()
	log.SetFlags(0)
	if *pieces > 1+sevenseas.MaxEnemies || *boards < 0 || flag.NArg() > 0 {
		log.Fatalf("want only flags: -boards of 0 or more, and -pieces of at most %d", 1+sevenseas.MaxEnemies)
	}

	for _, k := range search.Kernels() {
		fmt.Println("kernel:", k)
	}
	for n := 2; n <= *pieces; n++ {
		verify(fmt.Sprintf("every board of %d pieces", n), everyBoard(n))
	}
	verify(fmt.Sprint("seed ", *seed), func(yield func(sevenseas.Board) bool) {
		for n := range *boards {
			if !yield(gen.Seed(*seed).Varied(n)) {
				return
			}
		}
	})
}

// verify checks the boards on all cores, and exits if any differs.
func verify(name string, boards iter.Seq[sevenseas.Board]) {
	var (
		checkers errgroup.Group
		group    []sevenseas.Board
		checked  int
	)
	checkers.SetLimit(runtime.GOMAXPROCS(0))
	check := func(group []sevenseas.Board) {
		checkers.Go(func() error { return audit.Check(group) })
	}
	for b := range boards {
		group, checked = append(group, b), checked+1
		if len(group) == search.MaxBoards {
			check(group)
			group = nil
		}
	}
	check(group)
	if err := checkers.Wait(); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %d boards agree\n", name, checked)
}
