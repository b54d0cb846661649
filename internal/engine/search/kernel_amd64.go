//go:build !purego

package search

import (
	"github.com/sevenseas/sevenseas/internal/engine/cells"
	"github.com/sevenseas/sevenseas/internal/engine/x86"
)

func vectorKernels() []*vectorKernel {
	switch {
	case x86.HasAVX512():
		return []*vectorKernel{&avx512, &avx2}
	case x86.HasAVX2():
		return []*vectorKernel{&avx2}
	}
	return nil
}

var avx512 = vectorKernel{
	name:  "avx512",
	begin: beginAVX512,
	prune: pruneAVX512,
	split: [...]func(*workspace, *queue){
		split1AVX512, split2AVX512, split3AVX512, split4AVX512, split5AVX512,
		split6AVX512, split7AVX512, split8AVX512, split9AVX512,
	},
}

func beginAVX512(w *workspace, q *queue, boards *cells.Pieces)
func pruneAVX512(w *workspace, q *queue)
func split1AVX512(w *workspace, q *queue)
func split2AVX512(w *workspace, q *queue)
func split3AVX512(w *workspace, q *queue)
func split4AVX512(w *workspace, q *queue)
func split5AVX512(w *workspace, q *queue)
func split6AVX512(w *workspace, q *queue)
func split7AVX512(w *workspace, q *queue)
func split8AVX512(w *workspace, q *queue)
func split9AVX512(w *workspace, q *queue)

var avx2 = vectorKernel{
	name:  "avx2",
	begin: beginAVX2,
	prune: pruneAVX2,
	split: [...]func(*workspace, *queue){
		split1AVX2, split2AVX2, split3AVX2, split4AVX2, split5AVX2,
		split6AVX2, split7AVX2, split8AVX2, split9AVX2,
	},
}

func beginAVX2(w *workspace, q *queue, boards *cells.Pieces)
func pruneAVX2(w *workspace, q *queue)
func split1AVX2(w *workspace, q *queue)
func split2AVX2(w *workspace, q *queue)
func split3AVX2(w *workspace, q *queue)
func split4AVX2(w *workspace, q *queue)
func split5AVX2(w *workspace, q *queue)
func split6AVX2(w *workspace, q *queue)
func split7AVX2(w *workspace, q *queue)
func split8AVX2(w *workspace, q *queue)
func split9AVX2(w *workspace, q *queue)
