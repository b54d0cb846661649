package check_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

func workspace(t *testing.T) program.Workspace {
	t.Helper()
	return program.Workspace{Dir: t.TempDir(), Limits: program.Limits{Memory: program.DefaultMemory, Timeout: time.Minute}}
}

func programAt(folder, name string) toolchain.Program {
	return toolchain.Programs(os.DirFS(folder), []string{name})[0]
}

// checkSource also wants the report to match says, and to speak of the judge only if says does.
func checkSource(t *testing.T, name string, boards int, verdict judge.Verdict, says string) {
	t.Helper()
	s := check.Settings{Boards: boards, Timeout: 4 * time.Second, Now: time.Now}
	r, err := check.Source(t.Context(), workspace(t), programAt("testdata/programs", name), s, new(check.Progress))
	if err != nil {
		t.Fatal(err)
	}
	if text := worded(r, 1000); r.Verdict != verdict || !regexp.MustCompile("(?s)"+says).MatchString(text) || strings.Contains(text, "judge") != strings.Contains(says, "judge") {
		t.Errorf("want %s and %s, got %s", verdict, says, text)
	}
}

func TestSourcesThatPeopleBring(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, needs string
		boards      int
		verdict     judge.Verdict
		says        string
	}{
		{"gets.cpp", "g++", 30, judge.Accepted, ""},
		{"big-stack.c", "gcc", 30, judge.Accepted, ""},
		{"modern.cpp", "g++", 30, judge.Accepted, `judge has C\+\+11 .* refuse line 5: .*optional`},
		{"line-comment.c", "gcc", 30, judge.Accepted, `judge has ANSI C .* refuse line 4: .*comments`},
		{"strdup.c", "gcc", 30, judge.Accepted, `judge has ANSI C .* not declare strdup`},
		{"named-move.cpp", "g++", 30, judge.Accepted, `At the judge, choose C\+\+ .*gnu\+\+98`},
		{"utf16.py", "python3", 30, judge.Accepted, `saved as UTF-16`},
		{"hungry.c", "gcc", 3, judge.Accepted, `Memory: 30\d MiB`},
		{"no-return.cpp", "g++", 30, judge.RuntimeError, `warns of line 7: .*return`},
		{"overrun.c", "gcc", 1000, judge.RuntimeError, `not its own.*error at line 10: index 8 out of bounds`},
		{"void-main.c", "gcc", 30, judge.RuntimeError, `answers here are right.*main must be int and return 0`},
		{"cxx20.cpp", "g++", 30, judge.Accepted, `judge has C\+\+11 .* would refuse`},
		{"Main.java", "javac", 6000, judge.WrongAnswer, `exception at line 9 of Main.java: \S+IndexOutOfBounds`},
		{"TwoScanners.java", "javac", 30, judge.RuntimeError, `more than one Scanner`},
		{"thread-throws.py", "python3", 6000, judge.WrongAnswer, `exception at line 17 of \S+ IndexError`},
		{"waits-for-enter.py", "python3", 30, judge.RuntimeError, `It reads past the input's end`},
		{"waits-for-enter.cpp", "g++", 30, judge.TimeLimit, `closing pause`},
		{"conio.c", "gcc", 30, judge.CompileError, `only on Windows, and the judge`},
		{"missing-module.py", "python3", 30, judge.RuntimeError, `needs "seas_helpers".*the judge has only`},
		{"fixed-file.c", "gcc", 30, judge.WrongAnswer, `line 3 of fixed-file.c, it opens the file "input.txt"`},
		{"python2.py", "python3", 30, judge.CompileError, `This is Python 2, and the judge runs Python 3`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			needGNU(t, c.needs)
			checkSource(t, c.name, c.boards, c.verdict, c.says)
		})
	}
}

func TestSourcesThatAreOrdinaryProjects(t *testing.T) {
	t.Parallel()
	for name, needs := range map[string]string{
		"maven-with-tests": "javac", "cmake-with-tests": "g++", "cargo-library": "rustc", "make-with-headers": "g++",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			need(t, needs)
			work := os.DirFS(filepath.Join("testdata/projects", name))
			var names []string
			_ = fs.WalkDir(work, ".", func(name string, _ fs.DirEntry, err error) error {
				names = append(names, name)
				return err
			})
			found := toolchain.Programs(work, names)
			s := check.Settings{Boards: 30, Timeout: time.Minute, Now: time.Now}
			r, err := check.Source(t.Context(), workspace(t), found[0], s, new(check.Progress))
			if len(found) != 1 || err != nil || r.Verdict != judge.Accepted {
				t.Errorf("got %d programs, %v and %s, want one that is accepted", len(found), err, worded(r, 80))
			}
		})
	}
}

// needGNU skips where gcc is clang by another name, whose verdicts on broken sources differ.
func needGNU(t *testing.T, name string) {
	t.Helper()
	if version, err := exec.Command(name, "--version").Output(); err != nil || strings.Contains(string(version), "clang") {
		t.Skip("no", name)
	}
}

func TestTheCompilerOfAMac(t *testing.T) {
	probe := exec.Command("clang++", "-stdlib=libc++", "-fsyntax-only", "-xc++", "-")
	probe.Stdin = strings.NewReader("#include <cstddef>\n")
	if err := probe.Run(); err != nil {
		t.Skip("no clang++ with libc++:", err)
	}
	t.Setenv("CXX", "clang++ -stdlib=libc++")
	checkSource(t, "bits.cpp", 30, judge.Accepted, "")
	t.Setenv("CC", "clang")
	checkSource(t, "line-comment.c", 30, judge.Accepted, `judge has ANSI C .* refuse line 4: .*comments`)
}

func TestStudentsProgramsWithNoListedFault(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, needs, says string }{
		{"no-corner-cutting.cpp", "g++", `one move north-west wins it.*where it drops that win\.\n.*print each state`},
		{"loses-last-row.cpp", "g++", `calls this board a win.*in its first turn`},
		{"slip-in-the-moves.cpp", "g++", `one move south-east wins it`},
		{"traced-goes-straight.cpp", "g++", `State \d+ .* no game can reach`},
		{"prints-its-states.cpp", "g++", `State \d+ .* no game can reach`},
		{"breaks-early.py", "python3", `one move south wins it`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			need(t, c.needs)
			s := check.Settings{Boards: 6000, Timeout: time.Minute, Now: time.Now}
			r, err := check.Source(t.Context(), workspace(t), programAt("testdata/unlisted", c.name), s, new(check.Progress))
			if text := worded(r, 1000); err != nil || !regexp.MustCompile("(?s)"+c.says).MatchString(text) || strings.Contains(text, "Suspected") {
				t.Error(text, err)
			}
		})
	}
}
