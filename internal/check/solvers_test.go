package check_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/program"
	"github.com/sevenseas/sevenseas/internal/report"
)

// checkFaults runs a solver as a real process: right with no argument, and
// caught but not diagnosed with each fault.
func checkFaults(t *testing.T, command []string, faults ...string) {
	t.Helper()
	for _, fault := range append(faults, "none") {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			r, want := checked(t, program.Command(append(slices.Clip(command), fault), t.TempDir())), judge.WrongAnswer
			switch fault {
			case "none":
				want = judge.Accepted
			case "room-for-eight":
				want = judge.RuntimeError
			}
			if f := r.Failure; r.Verdict != want || f != nil && (named(r) != "" || f.Leaks != strings.HasPrefix(fault, "keeps-")) {
				t.Error(report.Text(r, 80))
			}
		})
	}
}

func need(t *testing.T, name string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skip(err)
	}
}

func TestFaultsInCPlusPlus(t *testing.T) {
	t.Parallel()
	need(t, "g++")
	binary := filepath.Join(t.TempDir(), "faulty.exe")
	if out, err := exec.Command("g++", "-O2", "-o", binary, "testdata/faulty.cpp").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	checkFaults(t, []string{binary},
		"forgets-enemies", "dead-end-ends-search", "keeps-memory", "short-of-south", "short-of-west", "no-north-west",
		"collision-saves-ship", "rocks-wear-out", "wrecks-sink-nobody", "start-stays-taken", "room-for-eight",
		"wraps-sideways", "sails-on-wrecks", "sails-on-rocks-only", "no-move-wins", "forgets-wrecks")
}

func TestFaultsInPython(t *testing.T) {
	t.Parallel()
	need(t, "python3")
	// The name may be a launcher that is slow to start.
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		t.Fatal(err)
	}
	checkFaults(t, []string{string(python), "testdata/faulty.py"}, "forgets-enemies", "dead-end-ends-search", "past-the-south", "keeps-rocks")
}
