package findline

import (
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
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
	"my own.c": {"gcc", "#include <stdio.h>\nint main(void) {\n  int i, n = 0;\n  scanf(\"%d\", &n);\n" +
		"  for (i = 1; i < n; i++) puts(LOSS); /* i < n */\n  return 0;\n}\n", 5},
	"a.cpp": {"g++", "#include <cstdio>\nconst int ONE = 1;\nint t[ONE] = {0};\nint main() {\n  int n = t[0];\n" +
		"  scanf(\"%d\", &n);\n  while (n-- > 1) puts(LOSS);\n}\n", 7},
	"a.java": {"javac", "public class Main {\n  public static void main(String[] a) {\n" +
		"    int n = new java.util.Scanner(System.in).nextInt();\n" +
		"    while (n-- > 1) System.out.println(LOSS);\n  }\n}\n", 4},
	"a.py": {"python3", "for _ in range(int(input()) - 1):  # - 1\r\n    print(LOSS)\r\n", 1},
}

var lost = slices.DeleteFunc(suite.Sample(), sevenseas.Board.Winnable)[:1]

func searched(t *testing.T, name, text string) *result.Search {
	t.Helper()
	return searchedOn(t, name, text, slices.Repeat(lost, 2), slices.Repeat(lost, 300))
}

func searchedOn(t *testing.T, name, text string, nearby, boards []sevenseas.Board) *result.Search {
	t.Helper()
	text = strings.ReplaceAll(text, "LOSS", `"`+judge.Loss+`"`)
	p := toolchain.Programs(fstest.MapFS{name: {Data: []byte(text)}}, []string{name})[0]
	limits := program.Limits{Memory: program.DefaultMemory, Timeout: 5 * time.Second}
	built, err := toolchain.Build(t.Context(), program.Workspace{Dir: t.TempDir(), Limits: limits}, p)
	if err != nil {
		t.Fatalf("%#v", err)
	}
	found, err := Search(t.Context(), Task{
		Program: p, Built: built, Failure: lost, Nearby: nearby, Small: boards, Duration: time.Hour, Tried: new(atomic.Int64),
		Check: func(ctx context.Context, edited *toolchain.Built, _ time.Duration) (int, []sevenseas.Board, error) {
			if run, err := edited.Run(ctx, judge.Input(boards), time.Minute); run.Stdout != judge.Output(boards) {
				return 0, boards, err
			}
			return len(boards), nil, nil
		},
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
			if s.Fix == nil || s.Fix.Line != c.line || s.Cut {
				t.Fatalf("got %+v, want only line %d", s, c.line)
			}
			e := s.Fix
			before := strings.ReplaceAll(e.Head+e.Old+e.Tail, `"`+judge.Loss+`"`, "LOSS")
			if want := strings.TrimSuffix(strings.Split(c.text, "\n")[c.line-1], "\r"); before != want {
				t.Errorf("got the line %q, want %q", before, want)
			}
		})
	}
}

func TestAnEditThatWorksOnlyByLuckIsNotShown(t *testing.T) {
	if _, err := exec.LookPath("gcc"); err != nil || runtime.GOOS != "linux" {
		t.Skip("this needs gcc's sanitizers")
	}
	// The likeliest edit, 2 for 1, works by reading past the array.
	const text = "#include <stdio.h>\nchar a[3] = \"\\7\\7\\7\";\nint main(int one, char **v) {\n  int n = getchar() - '0', c;\n" +
		"  while ((c = getchar()) != '\\n') n = n * 10 + c - '0';\n" +
		"  while (n--) if (a[one + 1] != '\\7') puts(LOSS);\n  return 0;\n}\n"
	if s := searched(t, "a.c", text); s.Fix == nil || s.Fix.New != "==" || s.Fix.Remains != nil {
		t.Errorf("got %+v, want == in the place of !=", s.Fix)
	}
}

func TestAnEditThatIsFarSlowerIsStillFound(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	if s := searched(t, "a.py", "import time\nif False:\n    time.sleep(.9)\n    print((LOSS + '\\n') * int(input()), end='')\n"); s.Fix == nil {
		t.Errorf("got %+v, want True for False", s)
	}
}

// The program looks its answers up. One clause makes false wins, and no edit can supply the win that its list lacks.
func TestOneOfTwoBugsIsMendedAndTheRestCounted(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	listed := map[bool]string{}
	for _, b := range append(gen.Nearby(lost[0]), lost[0]) {
		listed[b.Winnable()] += strings.ReplaceAll(b.String(), "\n", "") + " "
	}
	const text = "import sys\nrows = sys.stdin.read().split()[1:]\nfor i in range(0, len(rows), 9):\n" +
		"    b = ''.join(rows[i:i + 9])\n    print(%q if b in %q or b in %q else LOSS)\n"
	unlisted := slices.DeleteFunc(slices.Clone(fault.Probes()[:20]), sevenseas.Board.Winnable)
	boards := slices.Concat(suite.Sample()[:1], unlisted, slices.Repeat(lost, 300))
	s := searchedOn(t, "a.py", fmt.Sprintf(text, judge.Win, listed[true], listed[false]), gen.Nearby(lost[0]), boards)
	if f := s.Fix; f == nil || f.Line != 5 || f.Left != 1 {
		t.Errorf("got %+v, want an edit of line 5 that leaves one answer wrong", f)
	}
}

func TestAClauseIsDroppedWhole(t *testing.T) {
	var got []string
	for _, e := range newSource("a.c", "if (f(a, b) || c[1] && !d) x = -1;").edits() {
		if e.kind == strayClause {
			got = append(got, strings.Join(strings.Fields(e.applied()), ""))
		}
	}
	want := []string{"if(c[1]&&!d)x=-1;", "if(f(a,b))x=-1;", "if(f(a,b)||!d)x=-1;", "if(f(a,b)||c[1])x=-1;"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoEditIsShownUnlessItMendsMoreThanTheFailure(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	// An edit that is right only on the failure is not shown.
	if s := searched(t, "a.py", "if 0:\n    print(LOSS)\n"); s.Fix != nil || s.Tried == 0 || s.Cut {
		t.Errorf("got %+v, want every edit tried and none found", s)
	}
}

func TestCommentsAndPrintedTextAreLeftAlone(t *testing.T) {
	for name, text := range map[string]string{
		"a.c":  "#include <a1.h>\n/* 1 < 2\n*/ \"1 \\\" < 2\" // 3 == 4\n'<'",
		"a.py": "# 1 < 2\n'1 < 2' \"\"\"\n3 == 4\"\"\"",
		"a.js": "`\n1 < 2` '3 == 4' // 5",
	} {
		if edits := newSource(name, text).edits(); edits != nil {
			t.Errorf("%s: got %d edits, want none", name, len(edits))
		}
	}
}

func FuzzWeave(f *testing.F) {
	f.Add("int d[] = {-1, {0}}, e = f<a, b>(1);\nvoid g() { for (int i = 0; i < 8; i++) if (!x) y[i] = '#'; }")
	f.Add("int i = 0, *p = 0, a = b = 1, &c = d;")
	f.Fuzz(func(t *testing.T, text string) {
		s := newSource("a.cpp", text)
		edits := s.edits()
		w := s.weave(s.places(), edits)
		// A compiler's error is blamed on an edit by its line, so each must be on the line that is noted for it.
		lines := strings.Split(w.String(), "\n")
		for line, number := range w.editAt {
			if !strings.Contains(lines[line-1], fmt.Sprint("()==", number)) {
				t.Errorf("line %d is %q, want the choice of edit %d", line, lines[line-1], number)
			}
		}
		// With no edit chosen it must be the same program, so it has all of the source's tokens in order.
		left := s.tokens
		for _, token := range newSource("a.cpp", w.String()).tokens {
			if len(left) > 0 && token.text == left[0].text {
				left = left[1:]
			}
		}
		if len(left) > 0 && !strings.ContainsAny(text, `"'/#`) { // Weaving may move where an open literal or comment ends.
			t.Errorf("the woven program lacks %q:\n%s", left[0].text, w)
		}
	})
}
