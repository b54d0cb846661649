//go:build linux && (amd64 || arm64)

package confine

import (
	"errors"
	"math"
	"os"
	"slices"
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// allowed are the system calls that reach nothing but the process itself, or files that Landlock guards.
// Any call that is on no list fails as if the kernel lacked it, which libraries are ready for.
var allowed = []uint32{
	// Memory
	unix.SYS_BRK, unix.SYS_MMAP, unix.SYS_MUNMAP, unix.SYS_MREMAP, unix.SYS_MPROTECT, unix.SYS_MADVISE,
	unix.SYS_MSYNC, unix.SYS_MINCORE, unix.SYS_MEMBARRIER,
	// Open files
	unix.SYS_READ, unix.SYS_READV, unix.SYS_PREAD64, unix.SYS_PREADV, unix.SYS_WRITE, unix.SYS_WRITEV,
	unix.SYS_PWRITE64, unix.SYS_PWRITEV, unix.SYS_LSEEK, unix.SYS_CLOSE, unix.SYS_CLOSE_RANGE, unix.SYS_DUP,
	unix.SYS_DUP3, unix.SYS_FCNTL, unix.SYS_FLOCK, unix.SYS_FSYNC, unix.SYS_FDATASYNC, unix.SYS_FTRUNCATE,
	unix.SYS_FSTAT, unix.SYS_FSTATFS, unix.SYS_GETDENTS64, unix.SYS_SENDFILE, unix.SYS_FADVISE64,
	// Paths
	unix.SYS_OPENAT, unix.SYS_NEWFSTATAT, unix.SYS_STATX, unix.SYS_STATFS, unix.SYS_FACCESSAT, unix.SYS_FACCESSAT2,
	unix.SYS_READLINKAT, unix.SYS_MKDIRAT, unix.SYS_MKNODAT, unix.SYS_UNLINKAT, unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2,
	unix.SYS_LINKAT, unix.SYS_SYMLINKAT, unix.SYS_GETCWD, unix.SYS_CHDIR, unix.SYS_FCHDIR,
	unix.SYS_UMASK,
	// Pipes, and pairs of sockets that serve as pipes
	unix.SYS_PIPE2, unix.SYS_EVENTFD2, unix.SYS_PPOLL, unix.SYS_PSELECT6, unix.SYS_EPOLL_CREATE1, unix.SYS_EPOLL_CTL,
	unix.SYS_EPOLL_PWAIT, unix.SYS_SENDTO, unix.SYS_SENDMSG, unix.SYS_RECVFROM, unix.SYS_RECVMSG, unix.SYS_SHUTDOWN,
	unix.SYS_GETSOCKOPT, unix.SYS_SETSOCKOPT, unix.SYS_GETSOCKNAME,
	// Threads and children
	unix.SYS_CLONE, unix.SYS_EXECVE, unix.SYS_EXIT, unix.SYS_EXIT_GROUP, unix.SYS_WAIT4, unix.SYS_WAITID, unix.SYS_FUTEX,
	unix.SYS_SET_TID_ADDRESS, unix.SYS_SET_ROBUST_LIST, unix.SYS_RSEQ, unix.SYS_SCHED_YIELD, unix.SYS_PRCTL,
	// Its own signals
	unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK, unix.SYS_RT_SIGRETURN, unix.SYS_RT_SIGSUSPEND,
	unix.SYS_RT_SIGPENDING, unix.SYS_RT_SIGTIMEDWAIT, unix.SYS_SIGALTSTACK, unix.SYS_RESTART_SYSCALL,
	// Time
	unix.SYS_CLOCK_GETTIME, unix.SYS_CLOCK_GETRES, unix.SYS_CLOCK_NANOSLEEP, unix.SYS_NANOSLEEP, unix.SYS_GETTIMEOFDAY,
	unix.SYS_TIMES, unix.SYS_GETITIMER, unix.SYS_SETITIMER, unix.SYS_TIMER_CREATE, unix.SYS_TIMER_SETTIME,
	unix.SYS_TIMER_DELETE, unix.SYS_TIMERFD_CREATE, unix.SYS_TIMERFD_SETTIME,
	// Facts about itself and the machine
	unix.SYS_GETPID, unix.SYS_GETPPID, unix.SYS_GETTID, unix.SYS_GETPGID, unix.SYS_GETUID, unix.SYS_GETEUID,
	unix.SYS_GETGID, unix.SYS_GETEGID, unix.SYS_GETRESUID, unix.SYS_GETRESGID, unix.SYS_GETGROUPS, unix.SYS_GETRUSAGE,
	unix.SYS_GETRLIMIT, unix.SYS_SETRLIMIT, unix.SYS_GETPRIORITY, unix.SYS_GETCPU, unix.SYS_GETRANDOM, unix.SYS_UNAME,
	unix.SYS_SYSINFO, unix.SYS_CAPGET, unix.SYS_SCHED_GETAFFINITY, unix.SYS_SCHED_GETPARAM, unix.SYS_SCHED_GETSCHEDULER,
	// With no capability, these can only choose among the ids that it has. Make resets them in each child.
	unix.SYS_SETRESUID, unix.SYS_SETRESGID,
}

// refused are calls that change a file in ways which Landlock may not guard, leave the process group, or reach
// other processes or the network. They fail plainly, so that the program's own message names the cause.
var refused = []uint32{
	unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
	unix.SYS_TRUNCATE, unix.SYS_SETSID, unix.SYS_SETPGID, unix.SYS_SOCKET,
	unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL,
}

// These are what the filter may do with a call.
const (
	allow       = unix.SECCOMP_RET_ALLOW
	refuse      = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
	lack        = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)
	unsupported = unix.SECCOMP_RET_ERRNO | uint32(unix.EOPNOTSUPP)
)

// An exception decides a call if some bits of one argument have one of some values. It comes before the lists.
type exception struct {
	call, argument, bits uint32
	values               []uint32
	action               uint32
}

const allBits = math.MaxUint32

var exceptions = []exception{
	// It may not change another process's limits, or have the kernel signal one.
	{unix.SYS_PRLIMIT64, 0, allBits, []uint32{0}, allow},
	{unix.SYS_FCNTL, 1, allBits, []uint32{unix.F_SETOWN, unix.F_SETOWN_EX, unix.F_SETLEASE}, refuse},
	// Its children must stay its descendants, or they would not count toward its limits.
	{unix.SYS_PRCTL, 0, allBits, []uint32{unix.PR_SET_CHILD_SUBREAPER}, refuse},
	{unix.SYS_CLONE, 0, unix.CLONE_PARENT, []uint32{unix.CLONE_PARENT}, refuse},
	// In a namespace of its own, it would have capabilities again.
	{unix.SYS_CLONE, 0, unix.CLONE_NEWUSER, []uint32{unix.CLONE_NEWUSER}, refuse},
	noTruncation(unix.SYS_OPENAT, 2),
	// Some other requests would change the flags of a file that it may only read.
	{unix.SYS_IOCTL, 1, allBits, []uint32{
		unix.TCGETS, unix.TCGETS2, unix.TIOCGWINSZ, unix.TIOCINQ, fionbio, fioclex, fionclex,
	}, allow},
	// A pair of datagram sockets could send to others.
	{unix.SYS_SOCKETPAIR, 1, ^uint32(unix.SOCK_CLOEXEC | unix.SOCK_NONBLOCK), []uint32{unix.SOCK_STREAM, unix.SOCK_SEQPACKET}, allow},
}

// noTruncation refuses to empty a file that is opened only for reading, since an old Landlock then asks for no right
// to write. It also refuses the mode that is neither for reading nor for writing, which needs no right at all.
func noTruncation(call, flags uint32) exception {
	const bits = unix.O_TRUNC | unix.O_ACCMODE
	return exception{call, flags, bits, []uint32{unix.O_TRUNC | unix.O_RDONLY, unix.O_ACCMODE, bits}, refuse}
}

// ownSignals allows every signal if Landlock is seen to guard them. Otherwise it allows only those to this process,
// whose id the program keeps.
func ownSignals() (all []exception) {
	bits, target := uint32(allBits), uint32(os.Getpid())
	if errors.Is(unix.Kill(os.Getppid(), 0), unix.EPERM) {
		bits, target = 0, 0 // With no bit compared, every target matches.
	}
	for _, call := range []uint32{unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL} {
		all = append(all, exception{call, 0, bits, []uint32{target}, allow})
	}
	return all
}

// Package unix has no names for these requests.
const fionbio, fionclex, fioclex = 0x5421, 0x5450, 0x5451

// filter returns the program that the kernel runs on each system call.
func filter() []bpf.Instruction {
	const callAt, architectureAt, argumentsAt = 0, 4, 16 // in struct seccomp_data
	load := func(offset uint32) bpf.Instruction { return bpf.LoadAbsolute{Off: offset, Size: 4} }
	program := []bpf.Instruction{
		load(architectureAt), // Another architecture's calls have other numbers.
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: architecture, SkipTrue: 1},
		bpf.RetConstant{Val: lack},
	}
	for _, e := range slices.Concat(exceptions, olderExceptions, ownSignals()) {
		test := []bpf.Instruction{load(argumentsAt + 8*e.argument), bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: e.bits}}
		test = append(test, ifAmong(e.values, e.action)...)
		skip := bpf.JumpIf{Cond: bpf.JumpEqual, Val: e.call, SkipFalse: uint8(len(test))}
		program = append(program, load(callAt), skip)
		program = append(program, test...)
	}
	return slices.Concat(program, []bpf.Instruction{load(callAt)},
		ifAmong(slices.Concat(allowed, olderAllowed), allow),
		ifAmong(slices.Concat(refused, olderRefused), refuse),
		ifAmong([]uint32{unix.SYS_FALLOCATE}, unsupported), // It would fill a disk in an instant.
		[]bpf.Instruction{bpf.RetConstant{Val: lack}})
}

// ifAmong returns instructions that take the action if the number that was loaded is one of up to 255 values.
func ifAmong(values []uint32, action uint32) (program []bpf.Instruction) {
	for i, value := range values {
		program = append(program, bpf.JumpIf{Cond: bpf.JumpEqual, Val: value, SkipTrue: uint8(len(values) - i)})
	}
	return append(program, bpf.Jump{Skip: 1}, bpf.RetConstant{Val: action})
}

// restrictCalls puts the filter on this thread, once Landlock has restricted it.
func restrictCalls() error {
	raw, err := bpf.Assemble(filter())
	if err != nil {
		return err
	}
	program := unix.SockFprog{Len: uint16(len(raw)), Filter: (*unix.SockFilter)(unsafe.Pointer(&raw[0]))}
	// Without this flag, some kernels slow a filtered process down, to guard it against Spectre.
	const flags = unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return os.NewSyscallError("seccomp", errno)
	}
	return nil
}
