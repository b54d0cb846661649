package program

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/proc"
)

func TestAnUnprivilegedUserCannotWriteTheResultsOrOutliveTheRun(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can be another user")
	}
	results := filepath.Join(t.TempDir(), "results.json")
	if err := os.WriteFile(results, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	w, err := NewWorkspace(Limits{Memory: DefaultMemory, Guard: Guard{Kind: Unprivileged}})
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	const script = `echo forged >"$0"; echo >../new; echo >mine && setsid sh -c 'echo $$ >pid; exec sleep 600' &
		until [ -s pid ]; do sleep 0.01; done; cat pid`
	p := w.Typed("/bin/sh", "-c", script, results)
	p.Role = Solution
	run, err := p.Run(t.Context(), "", time.Minute)
	pid, _ := strconv.Atoi(strings.TrimSpace(run.Stdout))
	if err != nil || pid == 0 || strings.Count(run.Stderr, "Permission denied") != 2 {
		t.Fatalf("got %+v and %v, want a process's id and two writes refused", run, err)
	}
	for proc.Peak(pid) > 0 { // This hangs if it lives on.
		time.Sleep(time.Millisecond)
	}
}

func TestTheLimitIsOnCPUTimeAndSleepHasALooserOne(t *testing.T) {
	w := workspace(t)
	for _, c := range []struct {
		script  string
		timeout time.Duration
		ending  result.Ending
		asleep  bool
	}{
		{"sleep 0.6", time.Hour, result.Finished, false},
		{"while :; do :; done", time.Hour, result.TimedOut, false},
		{"while :; do :; done & wait", time.Hour, result.TimedOut, false},
		{"sleep 600", 0, result.TimedOut, true},
	} {
		w.Timeout = c.timeout
		run, err := w.Typed("sh", "-c", c.script).Run(t.Context(), "", 200*time.Millisecond)
		if err != nil || run.Ending != c.ending || run.Asleep != c.asleep {
			t.Errorf("%s: got %+v and %v, want %+v", c.script, run, err, c)
		}
	}
}
