package check_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// checkFaults runs a solver as a real process: right with no argument, and with
// each fault caught and given the name wanted, which may be none. A ? marks one that is only suspected.
func checkFaults(t *testing.T, command []string, names map[string]string) {
	t.Helper()
	names["none"] = ""
	for bug, name := range names {
		t.Run(bug, func(t *testing.T) {
			t.Parallel()
			r := checked(t, workspace(t).Typed(append(slices.Clip(command), bug)...))
			want := judge.WrongAnswer
			switch bug {
			case "none":
				want = judge.Accepted
			case "room-for-eight":
				want = judge.RuntimeError
			}
			f := r.Failure
			if r.Verdict != want || namedOrSuspected(r) != name ||
				f != nil && f.Leaks != strings.HasPrefix(bug, "keeps-") {
				t.Errorf("got %s\nwant %s naming %q, and a leak only if state is kept", worded(r, 80), want, name)
			}
		})
	}
}

// namedOrSuspected returns the IDs of the faults named, and then of those suspected, each with a ? after it.
func namedOrSuspected(facts result.Facts) string {
	r := report.Of(facts, report.Shell{})
	ids := r.Faults()
	for _, id := range r.Suspects {
		ids = append(ids, string(id)+"?")
	}
	return strings.Join(ids, " ")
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
	checkFaults(t, []string{binary}, map[string]string{
		"forgets-enemies":      "forgets-enemies",
		"dead-end-ends-search": "dead-end-stops?",
		"short-of-south":       "missing-edge",
		"short-of-west":        "missing-edge",
		"no-north-west":        "missing-move",
		"collision-saves-ship": "collide-on-ship",
		"rocks-wear-out":       "rocks-vanish",
		"wraps-sideways":       "wrap",
		"sails-on-rocks-only":  "sail-on-rocks",
		"no-move-wins":         "walled-in-wins",
		"keeps-memory":         "",
		"wrecks-sink-nobody":   "",
		"start-stays-taken":    "",
		"room-for-eight":       "",
		"sails-on-wrecks":      "",
		"forgets-wrecks":       "forgets-wrecks",
	})
}

func TestFaultsInPython(t *testing.T) {
	t.Parallel()
	need(t, "python3")
	// The name may be a launcher that is slow to start.
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		t.Fatal(err)
	}
	checkFaults(t, []string{string(python), "testdata/faulty.py"}, map[string]string{
		"forgets-enemies":      "forgets-enemies?",
		"dead-end-ends-search": "dead-end-stops?",
		"past-the-south":       "",
		"keeps-rocks":          "",
	})
}

// These were written with no sight of the probes or the models. Each file is named for its faults.
func TestStudentsPrograms(t *testing.T) {
	t.Parallel()
	sources, _ := filepath.Glob("testdata/students/*")
	if sources == nil {
		t.Fatal("no programs")
	}
	for _, source := range sources {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			stem, ext, _ := strings.Cut(filepath.Base(source), ".")
			need(t, map[string]string{"cpp": "g++", "java": "javac", "py": "python3"}[ext])
			p, err := toolchain.Build(t.Context(), workspace(t), programAt(filepath.Split(source)))
			if err != nil {
				t.Fatal(err)
			}
			want := strings.Split(stem, "+")
			r := checked(t, p)
			got := slices.Sorted(strings.FieldsSeq(namedOrSuspected(r)))
			// No model has the very search of these programs, so some answer of each is against its fault.
			switch filepath.Base(source) {
			case "keeps-wrecks.cpp":
				want[0] += "?"
			case "keeps-wrecks.py": // So many are that it is not even suspected.
				want = nil
			}
			if r.Verdict != judge.WrongAnswer || !slices.Equal(got, want) {
				t.Errorf("got %s\nwant WA naming %v", worded(r, 80), want)
			}
		})
	}
}
