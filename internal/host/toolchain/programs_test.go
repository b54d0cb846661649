package toolchain

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"
)

// programsIn returns those of a txtar archive, whose files are saved in UTF-16 if asked.
func programsIn(archive string, utf16 bool) []Program {
	work := fstest.MapFS{}
	var names []string
	for _, f := range txtar.Parse([]byte(archive)).Files {
		if utf16 && f.Name != "go.mod" {
			f.Data, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(f.Data)
		}
		work[f.Name], names = &fstest.MapFile{Data: f.Data}, append(names, f.Name)
	}
	return Programs(work, names)
}

func TestPrograms(t *testing.T) {
	const main = "int main() {}\n"
	for want, archive := range map[string]string{
		"":                         "-- notes.txt --\n",
		"b.c a.c":                  "-- a.c --\n// int main() {}\nint main();\n-- a.h --\n-- b.c --\n" + main,
		"a.cpp c.c; b.CPP c.c":     "-- a.cpp --\n" + main + "-- b.CPP --\n" + main + "-- c.c --\n",
		"c.py; a.c b.c":            "-- a.c --\n-- b.c --\n-- c.py --\nprint()\n",
		"1/m.c 1/a.c; 2/m.c 2/a.c": "-- 1/a.c --\n-- 1/m.c --\n" + main + "-- 2/a.c --\n-- 2/m.c --\n" + main,
		"b.py a.py":                "-- a.py --\nprint()\n-- b.py --\nimport os, a as x\nx.go()\n",
		"a.py b.py":                "-- a.py --\nimport b\nprint()\n-- b.py --\nimport a\nprint()\n",
		"a.py":                     "-- a.py --\nprint()\n-- test_a.py --\nimport unittest, a\nunittest.main()\n",
		"a.py; b.py a.py":          "-- a.py --\nif __name__ == '__main__': go()\n-- b.py --\nimport a\nprint()\n",
		"main.py a.py":             "-- a.py --\nif __name__ == '__main__': go()\n-- main.py --\nimport a\nprint()\n",
		"run.py board.py main.py":  "-- board.py --\nif __name__ == '__main__': go()\n-- main.py --\nimport board\nprint()\n-- run.py --\nimport main\nmain.go()\n",
		"seas.py __init__.py":      "-- __init__.py --\n-- seas.py --\nimport unittest\nprint()\n",
		"b.js a.js":                "-- a.js --\nconsole.log()\n-- b.js --\nrequire('./a')\n",
		"A.java; B.java A.java":    "-- A.java --\nclass A { " + javaMain + " }\n-- B.java --\nclass B { A a; " + javaMain + " }\n",
	} {
		var programs []string
		for _, p := range programsIn(archive, false) {
			programs = append(programs, strings.Join(p.Files(), " "))
		}
		if got := strings.Join(programs, "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// saysOK wants the files to be one program that prints ok, and returns the notes on it.
func saysOK(t *testing.T, archive string, utf16 bool) string {
	t.Helper()
	programs := programsIn(archive, utf16)
	if len(programs) != 1 {
		t.Fatal(programs)
	}
	p, err := Build(t.Context(), workspace(t), programs[0])
	if err != nil {
		t.Fatalf("%#v", err)
	}
	if run, err := p.Run(t.Context(), "", time.Minute); err != nil || strings.TrimSpace(run.Stdout) != "ok" {
		t.Errorf("%+v, %v", run, err)
	}
	return worded(p.Remarks)
}

func TestProgramsInSeveralFiles(t *testing.T) {
	for _, c := range []struct{ needs, archive, says string }{
		{"gcc", "-- src/a.c --\nchar *word(void) { return \"ok\"; }\n-- include/a.h --\nchar *word(void);\n" +
			"-- src/m.c --\n#include <stdio.h>\n#include \"a.h\"\nint main(void) { puts(word()); return 0; }\n", ""},
		{"g++", "-- a.cpp --\nchar o = 'o';\n-- b.CC --\nchar k = 'k';\n" +
			"-- m.CPP --\n#include <cstdio>\n#include \"a.cpp\"\nextern char k;\nint main() { std::printf(\"%c%c\", o, k); }\n", ""},
		{"javac", "-- p/q/Word.java --\npackage p.q; public class Word { public static String s = \"ok\"; }\n" +
			"-- p/Main.JAVA --\npackage p; class Main { public static void main(String[] a) { System.out.print(p.q.Word.s); } }\n", "no package"},
		{"python3", "-- p/__init__.py --\n-- p/a.py --\nfrom .b import s\n-- p/b.py --\ns = 'ok'\n-- m.PY --\nfrom p import a\nprint(a.s)\n", ""},
		{"go", "-- go.mod --\nmodule seas\n-- p/p.go --\npackage p\nconst S = \"ok\"\n-- a.go --\npackage main\nimport \"seas/p\"\nconst s = p.S\n" +
			"-- m.GO --\npackage main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(s) }\n", "does not take Go"},
		{"rustc", "-- a.rs --\npub const S: &'static str = \"ok\";\n-- my main.rs --\nmod a;\nfn main() { print!(\"{}\", a::S) }\n", "does not take Rust"},
		{"node", "-- a.js --\nexports.s = 'ok'\n-- m.JS --\nconsole.log(require('./a').s)\n", "does not take JavaScript"},
	} {
		t.Run(c.needs, func(t *testing.T) {
			t.Parallel()
			need(t, c.needs)
			if said := saysOK(t, c.archive, false); !strings.Contains(said, c.says) || (said == "") != (c.says == "") {
				t.Errorf("got %q, want %q", said, c.says)
			}
			if said := saysOK(t, c.archive, true); !strings.Contains(said, "saved as UTF-16") {
				t.Errorf("in UTF-16, got %q", said)
			}
		})
	}
}

func TestAHeaderInIncludeComesBeforeABackup(t *testing.T) {
	need(t, "gcc")
	saysOK(t, "-- backup/a.h --\n#define WORD \"old\"\n-- include/a.h --\n#define WORD \"ok\"\n"+
		"-- src/m.c --\n#include <stdio.h>\n#include \"a.h\"\nint main(void) { puts(WORD); return 0; }\n", false)
}

func TestADraftBesideAProgramDoesNoHarm(t *testing.T) {
	need(t, "gcc")
	saysOK(t, "-- draft.c --\n)(\n-- m.c --\n#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }\n", false)
}

func TestCFunctionsThatANSILeavesUndeclared(t *testing.T) {
	if need(t, "gcc"); runtime.GOOS != "linux" {
		t.Skip("other headers may declare them")
	}
	const start = "-- m.c --\n#include <math.h>\n#include <stdio.h>\n#include <string.h>\n"
	for text, says := range map[string]string{
		"int y1;\nint main(void) { volatile double x = 1.6; puts(round(x) == 2 ? strdup(\"ok\") : \"\"); return 0; }\n": "not declare round, called at line 5",
		"int getline;\nint main(void) { puts(strdup(\"ok\")); return 0; }\n":                                            "",
		"int main(void) { char s[3]; snprintf(s, 3, \"ok\"); puts(s); return 0; }\n":                                    "",
	} {
		if said := saysOK(t, start+text, false); !strings.Contains(said, says) || (said == "") != (says == "") {
			t.Errorf("got %q, want %q", said, says)
		}
	}
}

func TestJavaWithAccentsNoLocaleAndAWarning(t *testing.T) {
	need(t, "javac")
	t.Setenv("LC_ALL", "C")
	t.Setenv("JAVA_TOOL_OPTIONS", "-XX:+UseLargePages") // which few machines have
	saysOK(t, "-- a.java --\npublic class Soluci\xf3n { static class A\xf1o {}\n"+
		"public static void main(String[] a) { new A\xf1o(); System.out.print(\"ok\"); } }\n", false)
}

func TestPythonFilesNamedLikeStandardModules(t *testing.T) {
	need(t, "python3")
	const user = "from queue import Queue\nimport code\nprint(code.word)\n-- code.py --\nword = 'ok'\n"
	saysOK(t, "-- queue.py --\n"+user, false)
	saysOK(t, "-- m.py --\n"+user+"-- heapq.py --\n-- queue.py --\n", false)
}

func TestAModuleThatGoLacksIsACompileError(t *testing.T) {
	need(t, "go")
	found := programsIn("-- go.mod --\nmodule seas\n-- m.go --\npackage main\nimport _ \"example.invalid/x\"\nfunc main() {}\n", false)
	if _, err := Build(t.Context(), workspace(t), found[0]); !errors.As(err, new(*CompileError)) {
		t.Errorf("%#v", err)
	}
}

func FuzzPrograms(f *testing.F) {
	f.Add("-- a.py --\nfrom ..b import (c as d)\n-- m.c --\n#include \"../a.h\"\nint main() {}\n-- a.h --\n")
	f.Fuzz(func(t *testing.T, archive string) {
		for _, p := range programsIn(archive, false) {
			if slices.Contains(p.Imports, p.Entry()) || !IsSource(p.Entry()) {
				t.Errorf("got %q, want one source as the entry", p.Files())
			}
		}
	})
}
