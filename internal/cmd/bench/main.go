// Bench times sevenseas, wc -l and any peer programs as whole processes, side by side, and fails if any answer differs.
// A peer reads the judge's input from standard input.
//
//	go run ./internal/cmd/bench [PEER...]
//	go run ./internal/cmd/bench -against COMMIT [-checks]
package main

import (
	"flag"
	"log"
)

func main() {
	var b bench
	flag.IntVar(&b.boards, "boards", 1_000_000, "boards in each workload")
	flag.IntVar(&b.slowBoards, "slow-boards", 10_000, "how many of those the peers get")
	flag.IntVar(&b.rounds, "rounds", 7, "runs of each program, of which the median counts")
	flag.StringVar(&b.commit, "against", "", "compare with this `commit` instead, from the top of the repository")
	flag.BoolVar(&b.onlyChecks, "checks", false, "with -against, compare the marking of a class, which needs g++, javac and python3")
	flag.Parse()
	log.SetFlags(0)
	if err := b.run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}
