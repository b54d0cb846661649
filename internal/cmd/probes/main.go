// Probes finds probes and twins for each fault that has none, and writes them in
// the folder that it is given. It changes no file.
package main

import (
	"hash/crc32"
	"log"
	"os"
	"path/filepath"
	"sync"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/host/save"
)

const probesEach = 31

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: probes DIR")
	}
	var finders sync.WaitGroup
	for _, f := range fault.All() {
		if f.ID == "" || f.Pairs() != nil {
			continue
		}
		finders.Go(func() {
			pairs := find(f, gen.Seed(crc32.ChecksumIEEE([]byte(f.Name()))), probesEach)
			path := filepath.Join(os.Args[1], f.Name()+".in")
			if err := save.All(save.File{Path: path, Text: judge.Input(pairs)}); err != nil {
				log.Fatal(err)
			}
		})
	}
	finders.Wait()
}
