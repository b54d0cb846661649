package search

// A Kernel is a way to expand nodes. All kernels give the same results.
type Kernel struct {
	Name string

	// expand splits each node once, noting its part. It packs the nodes and the
	// children that are not dead ends at the front of their slices, and counts them.
	//
	// The nodes must have equal numbers of enemies afloat, and the slices spare
	// capacity up to a multiple of lanes, which may be overwritten.
	expand func(nodes, children []node, parts []set) (kept, made int)
}

// lanes is how many nodes the vector kernel takes at once.
const lanes = 4

// Kernels returns the kernels that this processor runs, fastest first.
func Kernels() []Kernel {
	return append(vectorKernels(), Kernel{Name: "portable"})
}
