package toolchain

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/confine"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

func workspace(t *testing.T) program.Workspace {
	t.Helper()
	w := program.Workspace{Dir: t.TempDir(), Limits: program.Limits{Memory: program.DefaultMemory}}
	if canConfine {
		w.Guard.Kind = program.Confined
	}
	return w
}

var canConfine bool

func TestMain(m *testing.M) {
	program.RunIfHelper()
	canConfine = program.TryConfining() == nil || os.Getenv("SEVENSEAS_MUST_CONFINE") != ""
	os.Exit(m.Run())
}

// Landlock's first version lets no file move between folders, which a compiler might need.
func TestEachToolchainWorksUnderTheOldestLandlock(t *testing.T) {
	defer func(newest int) { confine.NewestLandlock = newest }(confine.NewestLandlock)
	confine.NewestLandlock = 1
	for _, l := range languages {
		t.Run(l.name, func(t *testing.T) {
			p := lone("a"+l.suffixes[0], "")
			if _, err := p.CompilerVersion(t.Context()); err != nil {
				t.Skip(err)
			}
			limits := workspace(t).Limits
			limits.Timeout = time.Minute
			if err := p.CheckSetUp(t.Context(), limits); err != nil {
				t.Error(err)
			}
		})
	}
}

func worded(remarks []result.Remark) string {
	return strings.Join(report.Of(result.Facts{Remarks: remarks}, report.Shell{}).Notes, " ")
}

// lone returns the program that is one source.
func lone(name, text string) Program {
	return Programs(fstest.MapFS{name: {Data: []byte(text)}}, []string{name})[0]
}

func TestEachLanguage(t *testing.T) {
	const c = "#include <stdio.h>\n#ifdef ONLINE_JUDGE\nint main() { fclose(fopen(\"litter\", \"w\")); puts(\"judged\"); }\n#endif\n"
	for _, source := range []struct{ needs, name, text string }{
		{"gcc", "my solution.c", c},
		{"g++", "-my solution.cpp", c},
		{"python3", "my solution.py", "import os\nopen('litter', 'w')\nif os.environ['ONLINE_JUDGE']: print('judged')\n"},
		{"javac", "my solution.java", "\ufeffpackage uva.v109;\n/* Jo\xe3o's\npublic class Old { */\nclass Helper { public static class Inner { char c = '{'; } }\n" +
			`public final class SevenSeas { public static void main(String[] a) throws Exception { new java.io.File("litter").createNewFile();` +
			` if (System.getProperty("ONLINE_JUDGE") != null) System.out.println("judged"); } }`},
	} {
		t.Run(source.needs, func(t *testing.T) {
			t.Parallel()
			need(t, source.needs)
			p, err := Build(t.Context(), workspace(t), lone(source.name, source.text))
			if err != nil {
				t.Fatalf("%#v", err)
			}
			run, err := p.Run(t.Context(), "", time.Minute)
			if err != nil || strings.TrimSpace(run.Stdout) != "judged" {
				t.Errorf("got %+v and %v, want judged", run, err)
			}

			_, err = Build(t.Context(), workspace(t), lone(source.name, source.text+"\n)("))
			if refused, ok := errors.AsType[*CompileError](err); !ok || refused.Output == "" {
				t.Errorf("a broken source gives %#v", err)
			}
		})
	}
}

func TestAMissingCompilerIsNamed(t *testing.T) {
	t.Setenv("PATH", "")
	t.Setenv("CC", "")
	t.Setenv("CXX", "my-compiler -std=c++11")
	for name, want := range map[string]string{"a.c": "gcc", "a.cpp": "no my-compiler on", "a.java": "javac", "a.py": "python3"} {
		if _, err := Build(t.Context(), workspace(t), lone(name, "")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func need(t *testing.T, name string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skip(err)
	}
}

func TestWhatTheJudgeWouldRefuse(t *testing.T) {
	for _, c := range []struct{ needs, name, text, says string }{
		{"g++", "old.cpp", "int main() { auto f = [] { return 0; }; return f(); }\n", ""},
		{"g++", "new.cpp", "struct P { int r, c; };\nint main() { auto [r, c] = P{0, 0}; return r + c; }\n", "C++11 (g++ 5.3), and would refuse line 2: "},
		{"g++", "older.cpp", "int main() { typeof(1) n = 0; return n; }\n", "choose C++ (g++ 5.3 with gnu++98). Only that option takes line 1: "},
		{"g++", "neither.cpp", "int main() { typeof(1) n = 0; auto m = n; return m; }\n", "would refuse line 1: "},
		{"python3", "old.py", "print('{}'.format(1))\n", ""},
		{"python3", "new.py", "n = 1\n\nprint(f'{n}')\n", "Python 3.5, and would refuse line 3: f-strings"},
		{"javac", "Old.java", "class Main { " + javaMain + " }\n", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			need(t, c.needs)
			p, err := Build(t.Context(), workspace(t), lone(c.name, c.text))
			if err != nil {
				t.Fatalf("%#v", err)
			}
			if said := worded(p.Remarks); !strings.Contains(said, c.says) || (said == "") != (c.says == "") {
				t.Errorf("got %q, want %q", said, c.says)
			}
		})
	}
}

func TestAnUnusableScratchFolderIsNoCompileError(t *testing.T) {
	need(t, "gcc")
	_, err := Build(t.Context(), program.Workspace{Dir: os.Args[0]}, lone("a.c", "int main(void) { return 0; }\n"))
	if err == nil || !strings.Contains(err.Error(), "scratch folder") {
		t.Errorf("got %v, want an error of the scratch folder", err)
	}
}

func TestInspectionPointsPastTheLibraryIntoTheSource(t *testing.T) {
	if need(t, "g++"); runtime.GOOS != "linux" {
		t.Skip("sanitizers may be missing")
	}
	const source = "#include <vector>\nint main(int n, char **) {\n  std::vector<int> v(1);\n  v.reserve(9);\n  return v[n];\n}\n"
	p, err := Build(t.Context(), workspace(t), lone("a b.cpp", source))
	if err != nil {
		t.Fatal(err)
	}
	if found := p.Inspect(t.Context(), "", time.Minute).Findings; len(found) != 1 || !strings.Contains(worded(found), "line 5: the library's check") {
		t.Error(found)
	}
}
