//go:build !purego

package search

import "github.com/sevenseas/sevenseas/internal/engine/cells"

func vectorKernels() []*vectorKernel { return []*vectorKernel{&neon} }

var neon = vectorKernel{
	name:  "neon",
	begin: beginNEON,
	prune: pruneNEON,
	split: [...]func(*workspace, *queue){
		split1NEON, split2NEON, split3NEON, split4NEON, split5NEON,
		split6NEON, split7NEON, split8NEON, split9NEON,
	},
}

func beginNEON(w *workspace, q *queue, boards *cells.Pieces)
func pruneNEON(w *workspace, q *queue)
func split1NEON(w *workspace, q *queue)
func split2NEON(w *workspace, q *queue)
func split3NEON(w *workspace, q *queue)
func split4NEON(w *workspace, q *queue)
func split5NEON(w *workspace, q *queue)
func split6NEON(w *workspace, q *queue)
func split7NEON(w *workspace, q *queue)
func split8NEON(w *workspace, q *queue)
func split9NEON(w *workspace, q *queue)
