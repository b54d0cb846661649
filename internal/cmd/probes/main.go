// Probes finds each fault's probes and twins, and writes them in a folder. It
// always finds the same ones.
package main

import (
	"hash/crc32"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/sevenseas/sevenseas/internal/fault"
	"github.com/sevenseas/sevenseas/internal/gen"
	"github.com/sevenseas/sevenseas/internal/judge"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: probes DIR")
	}
	named := slices.DeleteFunc(slices.Clone(fault.All()), func(f *fault.Fault) bool { return f.ID == "" })
	var finders sync.WaitGroup
	for _, f := range named {
		finders.Go(func() {
			// Seeding by name leaves the other faults' dice alone when one is added.
			pairs := find(f, gen.Seed(crc32.ChecksumIEEE([]byte(f.File()))), fault.MaxProbes/len(named)/2)
			if err := os.WriteFile(filepath.Join(os.Args[1], f.File()), []byte(judge.Input(pairs)), 0o666); err != nil {
				log.Fatal(err)
			}
		})
	}
	finders.Wait()
}
