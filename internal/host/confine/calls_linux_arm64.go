package confine

import "golang.org/x/sys/unix"

const architecture = unix.AUDIT_ARCH_AARCH64

// This architecture has no older forms of the calls in the lists.
var (
	olderAllowed, olderRefused []uint32
	olderExceptions            []exception
)
