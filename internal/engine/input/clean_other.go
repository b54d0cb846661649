//go:build !amd64 || purego

package input

func vectorScanners() []scanner { return nil }
