//go:build (amd64 || arm64) && !purego

package search

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

//go:generate go run ../../cmd/kernels

const nodeSize = 32

// The assembly moves a node as four words. This compiles only while it can.
var (
	_ [nodeSize]byte = [unsafe.Sizeof(node{})]byte{}
	_ [0]byte        = [unsafe.Offsetof(node{}.ship)]byte{}
	_ [8]byte        = [unsafe.Offsetof(node{}.turn)]byte{}
	_ [9]byte        = [unsafe.Offsetof(node{}.afloat)]byte{}
	_ [16]byte       = [unsafe.Offsetof(node{}.rocks)]byte{}
	_ [24]byte       = [unsafe.Offsetof(node{}.fleet)]byte{}
)

func vectorKernels() []Kernel {
	switch {
	case runtime.GOARCH == "arm64":
		return []Kernel{"neon"}
	case cpu.X86.HasAVX2:
		return []Kernel{"avx2"}
	}
	return nil
}

// splitAll splits each of one or more nodes once, noting its part. It packs the nodes and
// the children that are not dead ends at the front of their slices, and counts them.
//
// The nodes must have equal numbers of enemies afloat, and the slices spare
// capacity up to a multiple of lanes, which may be overwritten.
func splitAll(nodes, children []node, parts []set) (kept, made int) {
	// Dead ends pad the last group. Slicing proves that there is room for them.
	padded := (len(nodes) + lanes - 1) / lanes * lanes
	clear(nodes[len(nodes):padded])
	kept, made = splits[nodes[0].afloat](nodes[:padded], children[:padded], parts[:padded])
	return kept / nodeSize, made / nodeSize
}

var splits = [...]func(from, children []node, parts []set) (keptBytes, madeBytes int){
	1: split1, split2, split3, split4, split5, split6, split7, split8, split9,
}

// beginGroups writes the first node of each board, in its first window, but for its fleet and
// board. It takes one or more whole groups of lanes.
//
//go:noescape
func beginGroups(from []cells.Pieces, children []node)

func split1(from, children []node, parts []set) (keptBytes, madeBytes int)
func split2(from, children []node, parts []set) (keptBytes, madeBytes int)
func split3(from, children []node, parts []set) (keptBytes, madeBytes int)
func split4(from, children []node, parts []set) (keptBytes, madeBytes int)
func split5(from, children []node, parts []set) (keptBytes, madeBytes int)
func split6(from, children []node, parts []set) (keptBytes, madeBytes int)
func split7(from, children []node, parts []set) (keptBytes, madeBytes int)
func split8(from, children []node, parts []set) (keptBytes, madeBytes int)
func split9(from, children []node, parts []set) (keptBytes, madeBytes int)
