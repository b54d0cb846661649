// Bench times sevenseas, the reference, wc -l and any peer programs as whole
// processes, side by side, and fails if any answer differs. A peer reads the
// judge's input from standard input.
//
//	go run ./internal/cmd/bench [PEER...]
//	go run ./internal/cmd/bench -against COMMIT [-checks]
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/reference"
)

func main() {
	var b bench
	flag.IntVar(&b.boards, "boards", 2_000_000, "boards in each workload")
	flag.IntVar(&b.slowBoards, "slow-boards", 10_000, "how many of those the reference and the peers get")
	flag.IntVar(&b.rounds, "rounds", 7, "runs of each program, of which the median counts")
	flag.StringVar(&b.commit, "against", "", "only compare with this `commit`, from the top of the repository")
	flag.BoolVar(&b.onlyChecks, "checks", false,
		"with -against, compare the diagnosis and the marking of a class instead, which needs g++, javac and python3")
	asReference := flag.Bool("reference", false,
		"only solve standard input with the reference, as the benchmark has itself do")
	flag.Parse()
	log.SetFlags(0)

	run := func() error { return b.run(flag.Args()) }
	if *asReference {
		run = solvePlainly
	}
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func solvePlainly() error {
	out := bufio.NewWriter(os.Stdout)
	for b, err := range sevenseas.Boards(os.Stdin) {
		if err != nil {
			return err
		}
		fmt.Fprintln(out, judge.Line(reference.Solve(reference.StateOf(b)).Win))
	}
	return out.Flush()
}
