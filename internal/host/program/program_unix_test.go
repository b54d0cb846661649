//go:build unix

package program

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

func TestEndingsOfScripts(t *testing.T) {
	for _, c := range []struct {
		script string
		limit  time.Duration
		want   result.Ending
		says   string
	}{
		{"echo never read", time.Minute, result.Finished, "never read"},
		{"echo gone; sleep 600 &", time.Minute, result.Finished, "gone"},
		{"yes | head -c 50000000 >&2; echo last >&2", time.Minute, result.Finished, "y\nlast\n"},
		{"kill -SEGV $$", time.Minute, result.Crashed, "memory that is not its own"},
		{"trap '' TERM; sleep 600", 100 * time.Millisecond, result.TimedOut, ""},
		{"yes >&2", 100 * time.Millisecond, result.TimedOut, ""},
	} {
		run, err := workspace(t).Typed("sh", "-c", c.script).Run(t.Context(), strings.Repeat("line\n", 100_000), c.limit)
		if err != nil || run.Ending != c.want || !strings.Contains(run.Stdout+run.Stderr+worded(run), c.says) || len(run.Stdout) > int(result.MaxOutput) || len(run.Stderr) > 2*keptStart {
			t.Errorf("%s: ending %d, %.80q, %.80q, %q, %v", c.script, run.Ending, run.Stdout, run.Stderr, run.Status, err)
		}
	}
}

// A child holds a FIFO open, so reading that to its end hangs unless the child is dead.
func TestNoChildOutlivesTheRun(t *testing.T) {
	for _, interrupt := range []bool{false, true} {
		dir := t.TempDir()
		fifo, script := filepath.Join(dir, "a fifo"), `exec 3>"$0"; sleep 6000 & echo >&3`
		if err := syscall.Mkfifo(fifo, 0o600); err != nil {
			t.Fatal(err)
		}
		if interrupt {
			script += "; wait"
		}
		ctx, cancel := context.WithCancel(t.Context())
		ended := make(chan error)
		go func() {
			_, err := Workspace{dir, Limits{Memory: DefaultMemory}}.Typed("sh", "-c", script, fifo).Run(ctx, "", time.Hour)
			ended <- err
		}()

		held, err := os.Open(fifo)
		if err != nil {
			t.Fatal(err)
		}
		_, started := held.Read(make([]byte, 1))
		if interrupt {
			cancel()
		}
		_, closed := io.ReadAll(held)
		if err := <-ended; errors.Is(err, context.Canceled) != interrupt || errors.Join(started, closed, held.Close()) != nil {
			t.Errorf("interrupt %v: %v, %v, %v", interrupt, err, started, closed)
		}
		cancel()
	}
}
