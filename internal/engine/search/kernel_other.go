//go:build !(amd64 || arm64) || purego

package search

func vectorKernels() []*vectorKernel { return nil }
