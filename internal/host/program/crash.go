package program

import (
	"os"
	"syscall"

	"github.com/sevenseas/sevenseas/internal/core/judge"
)

var signalCrashes = map[syscall.Signal]judge.Crash{
	syscall.SIGSEGV: judge.BadMemory,
	syscall.SIGBUS:  judge.BadMemory,
	syscall.SIGILL:  judge.BadCode,
	syscall.SIGTRAP: judge.BadCode,
	syscall.SIGFPE:  judge.BadDivision,
	syscall.SIGABRT: judge.Aborted,
	syscall.SIGKILL: judge.Killed,
}

// A crashCode is an exit status by which Windows reports a crash.
type crashCode uint32

const missingLibrary crashCode = 0xC0000135

var codeCrashes = map[crashCode]judge.Crash{
	0xC0000005: judge.BadMemory,
	0xC00000FD: judge.StackOverflow,
	0xC000001D: judge.BadCode,
	0x80000003: judge.BadCode,
	0xC0000094: judge.BadDivision,
	0xC0000409: judge.Aborted,
	0xC0000374: judge.BadHeap,
}

func crashOf(state *os.ProcessState) judge.Crash {
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		return signalCrashes[status.Signal()]
	}
	return codeCrashes[crashCode(state.ExitCode())]
}

// notFound reports whether a shell or a stub failed in the place of a command that the user typed.
func (p *Program) notFound(state *os.ProcessState, run judge.Run) bool {
	const onUnix, onWindows = 127, 9009
	code, typed := state.ExitCode(), p.Dir == ""
	return typed && (code == onUnix || code == onWindows) && run.Stdout == "" && run.Stderr != ""
}
