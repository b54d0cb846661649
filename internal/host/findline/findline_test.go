package findline

import (
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/suite"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// Every board of these tests is lost, so a right program prints one line for each. These print one too few.
var shortByOne = map[string]struct {
	needs, text string
	line        int
}{
	"a.c": {"gcc", "#include <stdio.h>\nint main(void) {\n  int i, n = 0;\n  scanf(\"%d\", &n);\n" +
		"  for (i = 1; i < n; i++) puts(LOSS); /* i < n */\n  return 0;\n}\n", 5},
	"a.cpp": {"g++", "#include <cstdio>\nconst int ONE = 1;\nint t[ONE] = {0};\nint main() {\n  int n = t[0];\n" +
		"  scanf(\"%d\", &n);\n  while (n-- > 1) puts(LOSS);\n}\n", 7},
	"a.java": {"javac", "public class Main {\n  public static void main(String[] a) {\n" +
		"    int n = new java.util.Scanner(System.in).nextInt();\n" +
		"    while (n-- > 1) System.out.println(LOSS);\n  }\n}\n", 4},
	"a.py": {"python3", "for _ in range(int(input()) - 1):  # - 1\r\n    print(LOSS)\r\n", 1},
}

func searched(t *testing.T, name, text string) *result.Search {
	t.Helper()
	text = strings.ReplaceAll(text, "LOSS", `"`+judge.Loss+`"`)
	p := toolchain.Programs(fstest.MapFS{name: {Data: []byte(text)}}, []string{name})[0]
	limits := program.Limits{Memory: program.DefaultMemory, Timeout: 5 * time.Second}
	built, err := toolchain.Build(t.Context(), program.Workspace{Dir: t.TempDir(), Limits: limits}, p)
	if err != nil {
		t.Fatalf("%#v", err)
	}
	lost := slices.DeleteFunc(suite.Sample(), sevenseas.Board.Winnable)[:1]
	found, err := Search(t.Context(), Task{
		Program: p, Built: built, Boards: slices.Repeat(lost, 300), Duration: time.Hour, Tried: new(atomic.Int64),
		Failure: &result.Failure{Boards: lost},
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestTheLineIsFoundInEachWayOfBuilding(t *testing.T) {
	for name, c := range shortByOne {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if _, err := exec.LookPath(c.needs); err != nil {
				t.Skip(err)
			}
			s := searched(t, name, c.text)
			if len(s.Found) != 1 || s.Found[0].Line != c.line || s.Cut {
				t.Fatalf("got %+v, want only line %d", s, c.line)
			}
			e := s.Found[0]
			before := strings.ReplaceAll(e.Head+e.Old+e.Tail, `"`+judge.Loss+`"`, "LOSS")
			if want := strings.TrimSuffix(strings.Split(c.text, "\n")[c.line-1], "\r"); before != want {
				t.Errorf("got the line %q, want %q", before, want)
			}
		})
	}
}

func TestASecondLineIsToldAndSoIsNone(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	if s := searched(t, "a.py", "k = 1\nfor _ in range(int(input()) - k * 1):\n    print(LOSS)\n"); len(s.Found) != 2 {
		t.Errorf("got %+v, want two lines", s)
	}
	// An edit that is right only on the failure is not shown.
	if s := searched(t, "a.py", "if 0:\n    print(LOSS)\n"); s.Found != nil || s.Tried == 0 || s.Cut {
		t.Errorf("got %+v, want every edit tried and none found", s)
	}
}

func TestCommentsAndPrintedTextAreLeftAlone(t *testing.T) {
	for name, text := range map[string]string{
		"a.c":  "#include <a1.h>\n/* 1 < 2\n*/ \"1 \\\" < 2\" // 3 == 4\n'<'",
		"a.py": "# 1 < 2\n'1 < 2' \"\"\"\n3 == 4\"\"\"",
		"a.js": "`\n1 < 2` '3 == 4' // 5",
	} {
		if likely, others := newSource(name, text).edits(); likely != nil || others != nil {
			t.Errorf("%s: got %d edits, want none", name, len(likely)+len(others))
		}
	}
}

func FuzzWeave(f *testing.F) {
	f.Add("int d[] = {-1, {0}}, e = f<a, b>(1);\nvoid g() { for (int i = 0; i < 8; i++) if (!x) y[i] = '#'; }")
	f.Add("int i = 0, *p = 0, a = b = 1, &c = d;")
	f.Fuzz(func(t *testing.T, text string) {
		s := newSource("a.cpp", text)
		likely, others := s.edits()
		for _, e := range append(likely, others...) {
			if r := e.result(); !strings.Contains(text, r.Head+r.Old+r.Tail) {
				t.Errorf("got %+v, want a line of the source", r)
			}
		}
		if w := s.weave(s.places(), likely); len(w.editAt) > len(likely) {
			t.Errorf("got %d choices, want at most %d", len(w.editAt), len(likely))
		}
	})
}
