// Kernels writes package search's assembly, for each processor, from one description.
//
// The description is steps.go. It builds straight-line code (code.go), whose values
// get registers (allocate.go) and then a processor's instructions (amd64.go, arm64.go).
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// A processor writes instructions for one vector extension.
type processor interface {
	registers() int
	// fromMemory reports whether the op may take its last operand from memory.
	fromMemory(op) bool

	// open begins a function, and a loop over groups of nodes, and close ends them.
	open(l *listing, r routine, spills int)
	close(l *listing, r routine)
	load(l *listing, to register, from place)
	store(l *listing, from register, to place)
	do(l *listing, s step, to register, operands []place)
}

// A routine is one function of the assembly.
type routine struct {
	name   string
	begins bool // it makes boards' first nodes, and does not split nodes
	code   *code
}

func main() {
	log.SetFlags(0)
	for name, p := range map[string]processor{"kernel_amd64.s": avx2{}, "kernel_arm64.s": neon{}} {
		l := &listing{}
		write(l, p, routine{"beginGroups", true, begin()})
		for afloat := 1; afloat <= cells.MaxEnemies; afloat++ {
			write(l, p, routine{fmt.Sprint("split", afloat), false, split(afloat)})
		}
		if err := os.WriteFile(name, l.file(), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}

// recordSize is that of what the routine reads.
func (r routine) recordSize() int {
	if r.begins {
		return boardSize
	}
	return nodeSize
}
