// Kernels writes package search's assembly, for each processor, from one description.
//
// The description is steps.go and begin.go, in the words of sets.go. It builds straight-line code (code.go),
// whose values get registers (allocate.go) and then a processor's instructions (avx2.go, avx512.go, neon.go).
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// A processor writes instructions for one vector extension.
type processor interface {
	traits() traits
	// fromMemory reports whether the op may take its last operand from that place.
	fromMemory(op, place) bool

	// open begins a function, and a loop over vectors of nodes, and close ends them.
	open(l *listing, r routine, spills int)
	close(l *listing, r routine)
	load(l *listing, to register, from place)
	store(l *listing, from register, to place)
	do(l *listing, s step, to register, operands []place)
}

// The traits of a processor are what the rest of the generator knows of it.
type traits struct {
	name, arch string
	registers  int
	masks      int  // If it has registers for masks, a mask is no vector.
	formulas   bool // One instruction does any logic on three values.
}

// A routine is one function of the assembly.
type routine struct {
	name string
	*code
}

func main() {
	log.SetFlags(0)
	for _, p := range []processor{newAVX2(), newAVX512(), neon{}} {
		t, l := p.traits(), &listing{}
		add := func(name string, describe func(*code)) {
			c := &code{hasMasks: t.masks > 0}
			describe(c)
			if t.formulas {
				c.fuse()
			}
			write(l, p, routine{name + t.name, c})
		}
		add("begin", (*code).begin)
		add("prune", (*code).prune)
		add("split1", (*code).duel)
		for afloat := 2; afloat <= cells.MaxEnemies; afloat++ {
			add(fmt.Sprint("split", afloat), func(c *code) { c.split(afloat) })
		}
		name := fmt.Sprintf("%s_%s.s", strings.ToLower(t.name), t.arch)
		if err := os.WriteFile(name, l.file(), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
