//go:build !purego

package search

import "golang.org/x/sys/cpu"

func vectorKernels() []Kernel {
	if !cpu.X86.HasAVX2 {
		return nil
	}
	return []Kernel{{"avx2", expandAVX2}}
}

func expandAVX2(nodes, children []node, parts []set) {
	// Slicing proves that the assembly stays inside the arrays.
	padded := (len(nodes) + lanes - 1) / lanes * lanes
	splitAVX2(nodes[:padded], children[:padded], parts[:padded])
}

// splitAVX2 is node.split for four nodes at a time.
//
//go:noescape
func splitAVX2(nodes, children []node, parts []set)
