package program

import (
	"os"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

const (
	firstWait time.Duration = 0
	toMeasure               = windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
)

// look adds up the times and the peaks of the job's processes. Windows does not say which are runnable.
func (g *group) look(int) (u usage) {
	var list struct { // JOBOBJECT_BASIC_PROCESS_ID_LIST
		_, count uint32
		ids      [64]uintptr
	}
	// With more processes than that, it fails and still lists the first.
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectBasicProcessIdList,
		uintptr(unsafe.Pointer(&list)), uint32(unsafe.Sizeof(list)), nil)
	for _, id := range list.ids[:list.count] {
		if process, err := windows.OpenProcess(toMeasure, false, uint32(id)); err == nil {
			u.memory += peak(process)
			u.cpu += cpu(process)
			_ = windows.CloseHandle(process)
		}
	}
	return u
}

// cpu returns 0 if it cannot be read.
func cpu(process windows.Handle) time.Duration {
	var start, end, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(process, &start, &end, &kernel, &user)
	return time.Duration(kernel.Nanoseconds() + user.Nanoseconds() - 2*new(windows.Filetime).Nanoseconds())
}

// finalMemory returns the peak of the process that we started.
func (g *group) finalMemory(*os.ProcessState) result.Size { return peak(g.first) }

var memoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")

// peak returns 0 if it cannot be read.
func peak(process windows.Handle) result.Size {
	var counters struct { // PROCESS_MEMORY_COUNTERS
		_              [2]uint32
		peakWorkingSet uintptr
		_              [7]uintptr
	}
	_, _, _ = memoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return result.Size(counters.peakWorkingSet)
}
