//go:build !purego

package input

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/sevenseas/sevenseas/internal/cells"
)

// The assembly reads these through go_asm.h, which lists only this package's names.
//
//nolint:unused // the linter does not read assembly
const (
	shipOffset    = unsafe.Offsetof(cells.Layout{}.Ship)
	enemiesOffset = unsafe.Offsetof(cells.Layout{}.Enemies)
	rocksOffset   = unsafe.Offsetof(cells.Layout{}.Rocks)
	wrecksOffset  = unsafe.Offsetof(cells.Layout{}.Wrecks)
	layoutSize    = unsafe.Sizeof(cells.Layout{})
	loOffset      = unsafe.Offsetof(cells.Set{}.Lo)
	hiOffset      = unsafe.Offsetof(cells.Set{}.Hi)
	maxEnemies    = cells.MaxEnemies
)

func vectorScanners() []scanner {
	if !cpu.X86.HasAVX2 {
		return nil
	}
	return []scanner{scanAVX2}
}

//go:noescape
func scanAVX2(boards []cells.Layout, text []byte, s *spelling) int
