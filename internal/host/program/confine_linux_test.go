package program

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/confine"
)

// deeds gives what the report on each deed of testdata/deeds.c must say.
var deeds = map[string]string{
	"own-file": "GOT IT", "own-thread": "GOT IT", "own-child": "GOT IT", "own-signal": "GOT IT",
	"read": refusal, "write": refusal, "mode": refusal, "plant-link": refusal, "signal": refusal, "inspect": refusal,
	"read-others": "refused", "truncate": "refused", "delete": "refused", "environment": "refused",
	"descriptor": "refused", "network": "refused", "limit": "refused", "leave": "refused",
	"fork": "512 processes and threads", "many-threads": "512 processes and threads",
	"big-file": "64 MiB of files", "many-files": "64 MiB of files",
}

const refusal = "only its own files"

// leftOpen is a descriptor such as a caller may leave open. It is made before anything has been run.
var leftOpen, _ = syscall.Open("/dev/zero", syscall.O_RDONLY, 0)

func TestAConfinedProgramCanHarmNothing(t *testing.T) {
	_, missing := exec.LookPath("gcc")
	if err := errors.Join(missing, TryConfining()); err != nil && os.Getenv("SEVENSEAS_MUST_CONFINE") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	t.Setenv("TEACHERS", "secret")
	w := Workspace{t.TempDir(), Limits{Memory: DefaultMemory, Guard: Guard{Kind: Confined}}}
	binary := filepath.Join(w.Dir, "deeds")
	if out, err := exec.Command("gcc", "-pthread", "-o", binary, "testdata/deeds.c").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()

	newest := confine.NewestLandlock
	defer func() { confine.NewestLandlock = newest }()
	for _, confine.NewestLandlock = range []int{1, 2, newest} {
		if err := TryConfining(); err != nil {
			t.Fatalf("Landlock %d: %v", confine.NewestLandlock, err)
		}
		decoys := t.TempDir()
		secret, readable := filepath.Join(decoys, "secret"), filepath.Join(decoys, "readable")
		if err := errors.Join(os.WriteFile(secret, []byte("decoy"), 0o600), os.WriteFile(readable, []byte("decoy"), 0o600)); err != nil {
			t.Fatal(err)
		}
		for deed, says := range deeds {
			args := []string{binary, deed, decoys, fmt.Sprint(listener.Addr().(*net.TCPAddr).Port), fmt.Sprint(leftOpen)}
			run, err := Spec{Workspace: w, Role: Solution, Args: args, Read: []string{readable}}.Run(t.Context(), "", time.Hour)
			text := worded(run) + run.Stderr
			if err != nil || !strings.Contains(text, says) || (run.Ending == result.Finished) != (says == "GOT IT") {
				t.Errorf("Landlock %d, %s: got %v and\n%s\nwant %q", confine.NewestLandlock, deed, err, text, says)
			}
		}
		for _, decoy := range []string{secret, readable} {
			if info, err := os.Stat(decoy); err != nil || info.Size() == 0 || info.Mode() != 0o600 {
				t.Errorf("Landlock %d: got %v and %v, want the decoy as it was", confine.NewestLandlock, info, err)
			}
		}
	}
	if isRunning(binary) {
		t.Error("a process has outlived its run")
	}
}

func isRunning(binary string) bool {
	links, _ := filepath.Glob("/proc/*/exe")
	return slices.ContainsFunc(links, func(link string) bool {
		target, _ := os.Readlink(link)
		return target == binary
	})
}
