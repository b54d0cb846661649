//go:build linux && (amd64 || arm64)

package confine

import (
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/proc"
)

// A question is the kernel's struct seccomp_notif: a system call that waits for our answer.
type question struct {
	id        uint64
	_         [2]uint32
	call      uint32
	_         uint32
	_         uint64
	arguments [6]uint64
}

// An answer is the kernel's struct seccomp_notif_resp.
type answer struct {
	id    uint64
	_     int64
	errno int32 // It is negative.
	flags uint32
}

// A supervisor decides the system calls that the filter cannot, for one program and all that it starts.
type supervisor struct {
	first, group int
	tasks        int // The program has no more than this many. It is counted again only at the limit.
	overstep     atomic.Uint32
	finished     atomic.Bool
}

// supervise answers the listener's questions until finish is called, which returns the worst overstep.
func supervise(listener, pid int) (finish func() result.Overstep) {
	s := &supervisor{first: pid, tasks: 1}
	s.group, _ = unix.Getpgid(pid) // We have not waited for it, so it is there.
	go s.serve(listener)
	return func() result.Overstep {
		s.finished.Store(true)
		return result.Overstep(s.overstep.Load())
	}
}

func (s *supervisor) serve(listener int) {
	defer unix.Close(listener)
	const patience = 100 // in milliseconds, between looks at s.finished
	for !s.finished.Load() {
		ready := []unix.PollFd{{Fd: int32(listener), Events: unix.POLLIN}}
		_, _ = unix.Poll(ready, patience)
		if ready[0].Revents&unix.POLLHUP != 0 {
			return
		}
		var q question
		if ready[0].Revents&unix.POLLIN == 0 || !ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&q)) {
			continue
		}
		a := answer{id: q.id, errno: -int32(unix.EPERM)}
		if s.allows(q) {
			a = answer{id: q.id, flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE}
		}
		ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&a))
	}
}

// ioctl reports whether it worked. These fail only if a signal has interrupted the call that was asked about.
func ioctl(listener int, request uintptr, data unsafe.Pointer) bool {
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(listener), request, uintptr(data))
	return errno == 0
}

// allows decides a call by numbers alone, since the program could change what a pointer leads to.
func (s *supervisor) allows(q question) bool {
	first := q.arguments[0]
	switch q.call {
	case unix.SYS_SETSID, unix.SYS_SETPGID:
		return s.refuse(result.LeftGroup)
	case unix.SYS_SOCKET:
		// The C library asks for a local socket to look up users, and does without.
		return int32(first) != unix.AF_UNIX && s.refuse(result.UsedNetwork)
	case unix.SYS_KILL, unix.SYS_TKILL, unix.SYS_TGKILL:
		return s.owns(int(int32(first))) || s.refuse(result.SignalledOther)
	case unix.SYS_CLONE:
		const escapes = unix.CLONE_PARENT | unix.CLONE_NEWUSER
		return first&escapes == 0 && s.hasRoom()
	default: // It is fork or vfork.
		return s.hasRoom()
	}
}

// owns reports whether a signal to the task would reach only the program. The group's leader is ours, not its.
func (s *supervisor) owns(task int) bool {
	if task <= 0 || task == s.group {
		return false
	}
	group, err := unix.Getpgid(task)
	return err != nil || group == s.group
}

// hasRoom reports whether the program may start another task.
func (s *supervisor) hasRoom() bool {
	if s.tasks >= result.MaxTasks {
		s.tasks = len(proc.Tasks(proc.Family(s.first)))
	}
	s.tasks++
	return s.tasks <= result.MaxTasks || s.refuse(result.TooManyTasks)
}

// refuse notes the overstep, ends the program if that is a limit, and returns false.
func (s *supervisor) refuse(o result.Overstep) bool {
	s.overstep.Store(max(s.overstep.Load(), uint32(o)))
	if o.Stops() {
		_ = unix.Kill(-s.group, unix.SIGKILL)
	}
	return false
}
