// Package x86 says which of the engine's assembly this processor runs.
//
// GODEBUG=cpu.avx512f=off hides AVX-512, and GODEBUG=cpu.avx2=off hides both.
package x86

import "golang.org/x/sys/cpu"

// HasAVX2 reports whether the processor has all that the AVX2 code uses.
func HasAVX2() bool { return cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT }

// HasAVX512 reports whether the processor has all that the AVX-512 code uses.
func HasAVX512() bool {
	return HasAVX2() && cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL
}
