//go:build !purego

package search

import "golang.org/x/sys/cpu"

func vectorKernels() []Kernel {
	if !cpu.X86.HasAVX2 {
		return nil
	}
	return []Kernel{{"avx2", expandAVX2}}
}

func expandAVX2(nodes, children []node, parts []set) (kept, born int) {
	// Dead ends pad the last group. Slicing proves that there is room for them.
	padded := (len(nodes) + lanes - 1) / lanes * lanes
	clear(nodes[len(nodes):padded])
	return splitAVX2(nodes[:padded], children[:padded], parts[:padded])
}

// splitAVX2 is expandPortable for whole groups of four nodes.
//
//go:noescape
func splitAVX2(nodes, children []node, parts []set) (kept, born int)
