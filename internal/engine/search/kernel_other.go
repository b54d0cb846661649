//go:build !(amd64 || arm64) || purego

package search

import "github.com/sevenseas/sevenseas/internal/engine/cells"

func vectorKernels() []Kernel { return nil }

func splitAll(_, _ []node, _ []set) (kept, made int) { panic("no vector kernel") }
func beginGroups([]cells.Pieces, []node)             { panic("no vector kernel") }
