//go:build !amd64 || purego

package search

func vectorKernels() []Kernel { return nil }
