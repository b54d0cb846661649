package program

import (
	"os"
	"syscall"
)

const (
	badMemory   = "It used memory that is not its own, as with an index out of range, a bad pointer or recursion without end."
	badCode     = "It reached code that the compiler took to be unreachable, as when a function ends without returning its value."
	badDivision = "It divided by zero, or took a remainder by zero."
	aborted     = "It aborted, as after a failed assertion, an exception that nothing caught, or a write past the end of an array."
)

var signalMeanings = map[syscall.Signal]string{
	syscall.SIGSEGV: badMemory,
	syscall.SIGBUS:  badMemory,
	syscall.SIGILL:  badCode,
	syscall.SIGTRAP: badCode,
	syscall.SIGFPE:  badDivision,
	syscall.SIGABRT: aborted,
	syscall.SIGKILL: "Something killed it, as the system does when memory runs out.",
}

// A crashCode is an exit status by which Windows reports a crash.
type crashCode uint32

const missingLibrary crashCode = 0xC0000135

var codeMeanings = map[crashCode]string{
	0xC0000005:     badMemory,
	0xC00000FD:     "Its stack overflowed, as with recursion without end or a very large local array.",
	0xC000001D:     badCode,
	0x80000003:     badCode,
	0xC0000094:     badDivision,
	0xC0000409:     aborted,
	0xC0000374:     "Its heap was damaged, as by a write past the end of a vector, or by freeing something twice.",
	missingLibrary: "A DLL that it needs was not found. Build it with -static.",
}

// meaning says in words what a crash was. An ordinary exit status has none.
func meaning(state *os.ProcessState) string {
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		return signalMeanings[status.Signal()]
	}
	return codeMeanings[crashCode(state.ExitCode())]
}

// neverStarted reports whether a shell, a loader or a stub failed in the program's place.
func (p *Program) neverStarted(state *os.ProcessState, run Run) bool {
	const notFound, notFoundOnWindows = 127, 9009
	code, built := state.ExitCode(), p.dir != ""
	return crashCode(code) == missingLibrary || !built && (code == notFound || code == notFoundOnWindows) && run.Stdout == "" && run.Stderr != ""
}
