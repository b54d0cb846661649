package search

// A Kernel is a way to search many boards. All kernels give the same results.
type Kernel string

// Portable dives into each board in turn. Every other kernel is vector code, which works on the queues.
const Portable Kernel = "portable"

// lanes is the most nodes that vector code takes at once.
const lanes = 4

// Kernels returns the kernels that this processor runs, fastest first.
func Kernels() []Kernel { return append(vectorKernels(), Portable) }
