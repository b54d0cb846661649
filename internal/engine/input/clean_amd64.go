//go:build !purego

package input

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// The assembly reads these through go_asm.h, which lists only this package's names.
//
//nolint:unused // the linter does not read assembly
const (
	shipOffset    = unsafe.Offsetof(cells.Pieces{}.Ship)
	enemiesOffset = unsafe.Offsetof(cells.Pieces{}.Enemies)
	rocksOffset   = unsafe.Offsetof(cells.Pieces{}.Rocks)
	wrecksOffset  = unsafe.Offsetof(cells.Pieces{}.Wrecks)
	piecesSize    = unsafe.Sizeof(cells.Pieces{})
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
func scanAVX2(boards []cells.Pieces, text []byte, s *spelling) int
