package program

import (
	"os"
	"syscall"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

var signalCrashes = map[syscall.Signal]result.Crash{
	syscall.SIGSEGV: result.BadMemory,
	syscall.SIGBUS:  result.BadMemory,
	syscall.SIGILL:  result.BadCode,
	syscall.SIGTRAP: result.BadCode,
	syscall.SIGFPE:  result.BadDivision,
	syscall.SIGABRT: result.Aborted,
	syscall.SIGKILL: result.Killed,
}

// A crashCode is an exit status by which Windows reports a crash.
type crashCode uint32

const missingLibrary crashCode = 0xC0000135

var codeCrashes = map[crashCode]result.Crash{
	0xC0000005: result.BadMemory,
	0xC00000FD: result.StackOverflow,
	0xC000001D: result.BadCode,
	0x80000003: result.BadCode,
	0xC0000094: result.BadDivision,
	0xC0000409: result.Aborted,
	0xC0000374: result.BadHeap,
}

func crashOf(state *os.ProcessState) result.Crash {
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		return signalCrashes[status.Signal()]
	}
	return codeCrashes[crashCode(state.ExitCode())]
}

// notFound reports whether a shell or a stub failed in the place of a command that the user typed.
func notFound(state *os.ProcessState, run result.Run) bool {
	const onUnix, onWindows = 127, 9009
	code := state.ExitCode()
	return (code == onUnix || code == onWindows) && run.Stdout == "" && run.Stderr != ""
}
