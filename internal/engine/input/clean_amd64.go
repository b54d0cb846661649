//go:build !purego

package input

import (
	"unsafe"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
	"github.com/sevenseas/sevenseas/internal/engine/x86"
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
	switch {
	case x86.HasAVX512():
		return []scanner{scanAVX512, scanAVX2}
	case x86.HasAVX2():
		return []scanner{scanAVX2}
	}
	return nil
}

//go:noescape
func scanAVX512(boards []cells.Pieces, text []byte, s *spelling) int

//go:noescape
func scanAVX2(boards []cells.Pieces, text []byte, s *spelling) int
