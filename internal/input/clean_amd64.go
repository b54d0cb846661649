//go:build !purego

package input

import (
	"golang.org/x/sys/cpu"

	"github.com/sevenseas/sevenseas/internal/cells"
)

func vectorScanners() []scanner {
	if !cpu.X86.HasAVX2 {
		return nil
	}
	return []scanner{scanAVX2}
}

//go:noescape
func scanAVX2(boards []cells.Layout, text []byte, s *spelling) int
