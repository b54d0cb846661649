package program

import (
	"errors"
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A group is a job object. Its processes end when it is closed, as it is however we end.
type group struct {
	job   windows.Handle
	first windows.Handle // the process that we started, held so that its figures outlast it
}

func newGroup() (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// A crash would otherwise wait on a dialog, and look like a hang.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	return &group{job: job}, nil
}

// start misses any child that cmd starts in the instant before it joins the job.
func (g *group) start(cmd *exec.Cmd) error {
	if err := cmd.Start(); err != nil {
		return err
	}
	const rights = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | toMeasure
	// These fail only if cmd has ended already.
	g.first, _ = windows.OpenProcess(rights, false, uint32(cmd.Process.Pid))
	_ = windows.AssignProcessToJobObject(g.job, g.first)
	return nil
}

func (g *group) kill() { _ = windows.TerminateJobObject(g.job, 1) }

func (g *group) close() {
	_ = windows.CloseHandle(g.first)
	_ = windows.CloseHandle(g.job)
}

func (*group) startUnprivileged(*exec.Cmd, string, string) error { return errors.ErrUnsupported }

func endUnprivileged(string) {}
