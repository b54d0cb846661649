package program

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

// TestMain makes the test binary a program that misbehaves to order, on any system.
func TestMain(m *testing.M) {
	RunIfHelper()
	if len(os.Args) < 2 || os.Args[1] != "act" {
		os.Exit(m.Run())
	}
	switch act, rest := os.Args[2], os.Args[3:]; act {
	case "echo":
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		fmt.Print(line)
	case "exit":
		status, _ := strconv.ParseInt(rest[0], 0, 64)
		fmt.Fprint(os.Stderr, "not found")
		os.Exit(int(status))
	case "flood":
		for {
			fmt.Print(strings.Repeat("y\n", 1<<12))
		}
	case "hang":
		time.Sleep(time.Hour)
	case "eat":
		var held []string
		for range 40 {
			held = append(held, strings.Repeat("x", int(10*result.MiB)))
		}
		time.Sleep(time.Hour)
		runtime.KeepAlive(held)
	case "launch":
		time.Sleep(longestWait) // to be in its job by then
		_ = exec.Command(os.Args[0], "act", rest[0]).Run()
	}
}

func workspace(t *testing.T) Workspace {
	t.Helper()
	return Workspace{t.TempDir(), Limits{Memory: DefaultMemory}}
}

func worded(run result.Run) string {
	return report.Of(result.Facts{Confined: true, Failure: &result.Failure{Boards: suite.Sample(), Culprit: -1, Run: run}}, report.Shell{}).Text(1000)
}

func acting(t *testing.T, args ...string) Spec {
	t.Helper()
	return Workspace{t.TempDir(), Limits{Memory: 300 * result.MiB}}.Typed(append([]string{os.Args[0], "act"}, args...)...)
}

func TestEndings(t *testing.T) {
	type ending struct {
		act   string
		limit time.Duration
		want  result.Ending
		says  string
	}
	endings := []ending{
		{"echo", time.Minute, result.Finished, "line\n"},
		{"exit 3", time.Minute, result.Crashed, "exit status 3"},
		{"flood", time.Minute, result.Flooded, "y\ny\n"},
		{"hang", 100 * time.Millisecond, result.TimedOut, ""},
		{"eat", time.Minute, result.OutOfMemory, "more than 300 MiB"},
		{"launch eat", time.Minute, result.OutOfMemory, "more than 300 MiB"},
	}
	if runtime.GOOS == "windows" {
		endings = append(endings, ending{"exit 0xC00000FD", time.Minute, result.Crashed, "stack overflowed"})
	}
	for _, c := range endings {
		run, err := acting(t, strings.Fields(c.act)...).Run(t.Context(), strings.Repeat("line\n", 100_000), c.limit)
		if err != nil || run.Ending != c.want || !strings.Contains(worded(run)+run.Stdout, c.says) || len(run.Stdout) > int(result.MaxOutput) {
			t.Errorf("%s: ending %d, %.80q, %.80q, %q, %v", c.act, run.Ending, run.Stdout, run.Stderr, run.Status, err)
		}
	}
}

func TestAStubIsNotAProgram(t *testing.T) {
	status := map[bool]string{false: "127", true: "9009"}[runtime.GOOS == "windows"]
	if run, err := acting(t, "exit", status).Run(t.Context(), "", time.Minute); err == nil || !strings.Contains(err.Error(), "not found") {
		t.Errorf("%+v, %v", run, err)
	}
}

func TestOurMemoryIsNotTheProgramsMemory(t *testing.T) {
	held := strings.Repeat("x", int(200*result.MiB))
	if run, err := acting(t, "hang").Run(t.Context(), "", 300*time.Millisecond); err != nil || run.Memory == 0 || run.Memory > 150*result.MiB {
		t.Errorf("%v, %v", run.Memory, err)
	}
	runtime.KeepAlive(held)
}

func TestWindowsFindsAProgramInTheCurrentFolder(t *testing.T) {
	if runtime.GOOS != "windows" {
		t.Skip("other systems do not look there")
	}
	w := workspace(t)
	t.Chdir(filepath.Dir(os.Args[0]))
	if run, err := w.Typed(filepath.Base(os.Args[0]), "act", "echo").Run(t.Context(), "here\n", time.Minute); err != nil || run.Stdout != "here\n" {
		t.Errorf("%+v, %v", run, err)
	}
}
