package search

import "github.com/sevenseas/sevenseas/internal/engine/cells"

//go:generate go run ../../cmd/kernels

// A Kernel is a way to search many boards. All kernels give the same results.
type Kernel string

// Portable dives into each board in turn. Every other kernel is vector code, which works on the queues.
const Portable Kernel = "portable"

// Kernels returns the kernels that this processor runs, fastest first.
func Kernels() []Kernel {
	var kernels []Kernel
	for _, v := range vectorKernels() {
		kernels = append(kernels, v.name)
	}
	return append(kernels, Portable)
}

// A vectorKernel is one processor's routines. Each takes a padded queue of one or more nodes,
// and leaves at its front those that are not dead ends. None checks that it has room for what it writes.
type vectorKernel struct {
	name Kernel

	// begin takes labels alone, padded with zeros, and makes the first nodes of their boards.
	// A label's window is 0 for the board's first window, and 1 for its other.
	begin func(w *workspace, q *queue, boards *cells.Pieces)

	// prune drops the nodes that can no longer better their board's result.
	prune func(w *workspace, q *queue)

	// split has a routine for each queue, which splits every node once. It adds the children
	// that lost one enemy to the next queue, which must have room for one from each node.
	split [cells.MaxEnemies]func(w *workspace, q *queue)
}
