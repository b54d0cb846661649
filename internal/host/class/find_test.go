package class

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

type files map[string]string

const (
	mainC   = "int main(void) { return 0; }"
	helperC = "int help(void) { return 0; }"
	mainPy  = "print(input())"
)

// zipped also takes headers for entries that need more than a name.
func zipped(t *testing.T, all files, odd ...zip.FileHeader) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(w, all[name])
	}
	for _, header := range odd {
		if _, err := archive.CreateRaw(&header); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func find(t *testing.T, all files, paths ...string) *Class {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range all {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	found, err := Find(t.Context(), paths, Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { found.Close() })
	return found
}

// expect takes each row as its student, its saved name and the names of its sources.
func expect(t *testing.T, found *Class, want ...string) {
	t.Helper()
	var got []string
	for _, s := range found.Submissions {
		row := s.Student + ": " + filepath.ToSlash(s.Name) + ":"
		for _, source := range s.sources {
			row += " " + filepath.Base(source)
		}
		got = append(got, row)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestEachShapeAsAZipAndAsAFolder(t *testing.T) {
	project := zipped(t, files{"p/main.c": mainC, "p/help.c": helperC, "p/cmake-build-debug/id.c": mainC, "p/out/x.c": mainC, "__MACOSX/p/._main.c": ""})
	for shape, c := range map[string]struct {
		files
		want []string
	}{
		"Moodle": {files{
			"Student A_1_assignsubmission_file/p.zip": project, "Student A_1_assignsubmission_onlinetext/onlinetext.html": "",
			"Student A_2_assignsubmission_file_/a.hs": "", "Student B_3_assignsubmission_file_b.py": mainPy,
		}, []string{
			"Student A (1): Student A_1_assignsubmission_file/p.zip/p/main.c: main.c help.c",
			"Student A (2): Student A_2_assignsubmission_file_/a.hs:",
			"Student B: Student B_3_assignsubmission_file_b.py: b.py",
		}},
		"Canvas": {files{
			"studenta_1_998_main.c": mainC, "studenta_1_999_help.c": helperC, "studenta_1_1000_main-1.c": mainC,
			"studentb_LATE_2_500_p.zip": project, "studentc_3_text.html": "",
		}, []string{
			"studenta: studenta_1_1000_main-1.c: main.c help.c",
			"studentb: studentb_LATE_2_500_p.zip/p/main.c: main.c help.c",
			"studentc: studentc_3_text.html:",
		}},
		"Gradescope": {files{
			"e/submission_1/a.py": mainPy, "e/submission_1/b.c": mainC, "e/submission_1/env/pyvenv.cfg": "", "e/submission_1/env/x.py": mainPy,
			"e/submission_metadata.yml": "---\nsubmission_1:\n  :submitters:\n  - :name: Student A\n    :sid: '1'\n  - :name: \"Student \\xC9\"\n  :score: 0.0\n" +
				"submission_2:\n  :submitters:\n  - :name: Student C\n",
		}, []string{"Student A & Student É: e/submission_1/a.py: a.py", "Student A & Student É: e/submission_1/b.c: b.c", "Student C: e/submission_2:"}},
		"GitHub Classroom": {files{
			"s-submissions/s-a/try.py": mainPy, "s-submissions/s-a/README.md": "", "s-submissions/s-a/src/a.c": mainC,
			"s-submissions/s-b/try.py": mainPy, "s-submissions/s-b/README.md": "", "s-submissions/s-b/bin/.keep": "", "s-submissions/s-b/b.c": mainC,
			"s-submissions/s-c/try.py": mainPy, "s-submissions/s-c/README.md": "", "s-submissions/s-c/.git/x.c": mainC, "s-submissions/s-c/c.hs": "",
		}, []string{"a: s-submissions/s-a/src/a.c: a.c", "b: s-submissions/s-b/b.c: b.c", "c: s-submissions/s-c:"}},
		"sections": {files{"x/a/a.c": mainC, "x/b/build/b.c": mainC, "x/c/c.pdf": "", "y/d/d.c": mainC, "y/e/e.c": mainC}, []string{
			"a: x/a/a.c: a.c", "b: x/b/build/b.c: b.c", "c: x/c/c.pdf:", "d: y/d/d.c: d.c", "e: y/e/e.c: e.c",
		}},
		"sections of any size": {files{"x/a/a.c": mainC, "x/b/a.rb": "", "x/README": "", "y/c.rar": "", "y/d/a.pdf": "", "z/e/a.c": mainC}, []string{
			"a: x/a/a.c: a.c", "b: x/b/a.rb:", "c: y/c.rar:", "d: y/d/a.pdf:", "e: z/e/a.c: a.c",
		}},
		"a section among students": {files{"a/a.c": mainC, "b/p/b.c": mainC, "late/c/c.c": mainC, "late/d/d.rb": ""}, []string{
			"a: a/a.c: a.c", "b: b/p/b.c: b.c", "late/c: late/c/c.c: c.c", "late/d: late/d/d.rb:",
		}},
		"folders that are no students": {files{"a/app/a.c": "// help\n" + mainC, "a/core/help.c": helperC, "b/code/b.c": mainC, "b/docs/b.pdf": ""}, []string{
			"a: a/app/a.c: a.c help.c", "b: b/code/b.c: b.c",
		}},
		"a class with a project file": {files{"CMakeLists.txt": "", "a/main.c": mainC, "b/b.rb": "", "c/c.pdf": ""}, []string{
			"a: a/main.c: main.c", "b: b/b.rb:", "c: c/c.pdf:",
		}},
		"a class with a main": {files{"main.c": mainC, "b.pdf": ""}, []string{"b: b.pdf:", "main: main.c: main.c"}},
		"a project":           {files{"a/CMakeLists.txt": "", "a/a.c": mainC, "a/tests/in.txt": ""}, []string{"a: a/a.c: a.c"}},
		"a solution in a build folder": {files{"a/bin/a.c": mainC, "a/gen.c": mainC, "b/out/b.c": mainC, "b/tests/t.c": mainC, "c/c.py": mainPy, "c/build/c.py": mainPy}, []string{
			"a: a/bin/a.c: a.c", "a: a/gen.c: gen.c", "b: b/out/b.c: b.c", "b: b/tests/t.c: t.c", "c: c/c.py: c.py",
		}},
		"Canvas names with numbers": {files{
			"a_1_101_try-1.c": mainC, "a_1_102_try-2.c": mainC, "b_2_103_b.c": `#include "s-2.c"` + "\n" + mainC, "b_2_104_s-2.c": helperC, "c_3_105_Main-1.java": "",
		}, []string{"a: a_1_101_try-1.c: try-1.c", "a: a_1_102_try-2.c: try.c", "b: b_2_103_b.c: b.c s-2.c", "c: c_3_105_Main-1.java: Main.java"}},
		"loose files, one with no main": {files{"a.c": mainC, "b.c": helperC}, []string{"a: a.c: a.c", "b: b.c: b.c"}},
		"one student with a tool":       {files{"a/a.py": "import sea\n" + mainPy, "a/sea.py": "", "a/tools/t.c": mainC}, []string{"a: a/a.py: a.py sea.py", "a: a/tools/t.c: t.c"}},
		"one student":                   {files{"a/main.c": mainC, "a/help.c": helperC, "a/notes.txt": ""}, []string{"a: a/main.c: main.c help.c"}},
	} {
		t.Run(shape, func(t *testing.T) {
			expect(t, find(t, c.files, "."), c.want...)
			expect(t, find(t, files{"export.zip": zipped(t, c.files)}, "export.zip"), c.want...)
		})
	}
}

func TestARowNamesTheSourcesThatAreNotMarked(t *testing.T) {
	work := find(t, files{"a/gen.py": mainPy, "a/a.rb": "", "a/out/x.py": mainPy, "b/b.c": mainC}, ".").Submissions[0].work
	if work.OtherLanguage != "a.rb" || !slices.Equal(work.TakenForBuilt, []string{"x.py"}) {
		t.Errorf("got %+v", work)
	}
}

func TestARowsPathFindsItAgain(t *testing.T) {
	export := files{"e.zip": zipped(t, files{"a/p.zip": zipped(t, files{"main.c": mainC, "help.c": helperC, "other.py": mainPy}), "b/b.c": mainC})}
	expect(t, find(t, export, find(t, export, "e.zip").Submissions[0].Repeat...), "a: e.zip/a/p.zip/main.c: main.c help.c")
}

func TestLegacyNames(t *testing.T) {
	for raw, want := range map[string]string{"Stud\x82nt": "Studént", "Stud\xe9nt": "Studént", "Solu\x87\xc6o": "Solução", "Solu\xe7\xe3o": "Solução", "\x91\xe2\xe3\xa4\xa5\xad\xe2": "Студент"} {
		if got := decoded(raw); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	export := zipped(t, files{"Stud\x82nt/a.c": mainC, "Studént/a.c": mainC})
	expect(t, find(t, files{"e.zip": export}, "e.zip"), "Studént: Studént/a.c: a.c", "Studént~2: Studént~2/a.c: a.c")
}

func TestNoEntryLeadsOutside(t *testing.T) {
	link := zip.FileHeader{Name: "link.c"}
	link.SetMode(fs.ModeSymlink)
	found := find(t, files{"c/a.zip": zipped(t, files{"../../a.c": mainC, "/b.c": mainC, `C:\..\c.c`: mainC}, link), "c/b.c": mainC}, "c")
	expect(t, found, "a: a.zip/C_/__/c.c: c.c", "a: a.zip/__/__/a.c: a.c", "a: a.zip/b.c: b.c", "b: b.c: b.c")
	if len(found.PassedOver) != 1 || found.PassedOver[0].Reason != result.Link {
		t.Error(found.PassedOver)
	}
}

func TestAnObstacleStopsOnlyOneStudent(t *testing.T) {
	deep, many := zipped(t, files{"a.c": mainC}), files{}
	for range maxNesting {
		deep = zipped(t, files{"in.zip": deep})
	}
	for i := range maxStudentFiles {
		many[fmt.Sprint(i, "/")] = ""
	}
	for kind, archive := range map[result.ObstacleKind]string{
		result.Damaged:      "PK",
		result.Encrypted:    zipped(t, nil, zip.FileHeader{Name: "a.c", Flags: 1}),
		result.TooLarge:     zipped(t, nil, zip.FileHeader{Name: "a.c", UncompressedSize64: 1 << 40}),
		result.TooManyFiles: zipped(t, many),
		result.TooDeep:      deep,
		result.PathTooLong:  zipped(t, files{strings.Repeat("d/", maxPath) + "a.c": mainC}),
	} {
		found := find(t, files{"e.zip": zipped(t, files{"a.zip": archive, "b.c": mainC})}, "e.zip")
		if o := found.Submissions[0].work.Obstacle; o == nil || o.Kind != kind || len(found.Submissions) != 2 || found.Submissions[1].sources == nil {
			t.Errorf("got %+v in %d rows, want kind %d", o, len(found.Submissions), kind)
		}
	}
}
