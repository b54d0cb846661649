//go:build !purego

package search

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

// nodeShift turns nodes into bytes.
const nodeShift = 5

// The kernel moves a node as four words, two at a time. This compiles only while it can.
var (
	_ [1 << nodeShift]byte = [unsafe.Sizeof(node{})]byte{}
	_ [0]byte              = [unsafe.Offsetof(node{}.ship)]byte{}
	_ [8]byte              = [unsafe.Offsetof(node{}.turn)]byte{}
	_ [16]byte             = [unsafe.Offsetof(node{}.rocks)]byte{}
	_ [24]byte             = [unsafe.Offsetof(node{}.fleet)]byte{}
)

func vectorKernels() []Kernel {
	if !cpu.X86.HasAVX2 {
		return nil
	}
	return []Kernel{{"avx2", expandAVX2}}
}

func expandAVX2(nodes, children []node, parts []set) (kept, made int) {
	// Dead ends pad the last group. Slicing proves that there is room for them.
	padded := (len(nodes) + lanes - 1) / lanes * lanes
	clear(nodes[len(nodes):padded])
	return splitAVX2(nodes[:padded], children[:padded], parts[:padded])
}

// splitAVX2 is expandPortable for whole groups of four nodes.
//
//go:noescape
func splitAVX2(nodes, children []node, parts []set) (kept, made int)
