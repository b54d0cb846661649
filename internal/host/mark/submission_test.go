package mark

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/roster"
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

// inFolder makes the files in a new current folder.
func inFolder(t *testing.T, all files) {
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
}

func one(t *testing.T, paths ...string) *roster.Class {
	t.Helper()
	class, err := roster.ReadOne(t.Context(), paths)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { class.Close() })
	return class
}

func find(t *testing.T, o roster.Options, paths ...string) ([]*Submission, []result.PassedOver) {
	t.Helper()
	class, err := roster.Read(t.Context(), paths, o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { class.Close() })
	var starter *roster.Student
	if o.Starter != nil {
		starter = one(t, o.Starter.Name()).Students[0]
	}
	students, passed := Submissions(class, starter)
	return slices.Concat(students...), passed
}

func programsIn(t *testing.T, paths ...string) []*Submission {
	t.Helper()
	students, _ := Submissions(one(t, paths...), nil)
	return students[0]
}

func baseNames(s *Submission) (names string) {
	for _, name := range s.Program.Files() {
		names += " " + filepath.Base(name)
	}
	return names
}

// expect takes each row as its student and the names of its program's files.
// It also wants check to find just that program again, from the paths that repeat it.
func expect(t *testing.T, found []*Submission, want string) {
	t.Helper()
	var rows []string
	for _, s := range found {
		rows = append(rows, s.Name+":"+baseNames(s))
		if s.Program.Sources == nil {
			continue
		}
		again := programsIn(t, s.Repeat...)
		if len(again) != 1 || again[0].Path != s.Path || len(again[0].Paths) != len(s.Paths) {
			t.Errorf("%q gives %d programs, the first of %q; want only that of %q",
				s.Repeat, len(again), again[0].Paths, s.Paths)
		}
	}
	if got := strings.Join(rows, "; "); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

const (
	includer = "#include \"sea.h\"\n" + mainC
	uuid     = "0f8fad5b-d9cb-469f-a165-70867728950e"
)

func TestEachShapeAsAZipAndAsAFolder(t *testing.T) {
	project := zipped(t, files{
		"p/main.c": mainC, "p/help.c": helperC, "p/cmake-build-debug/id.c": mainC, "__MACOSX/p/._main.c": "",
	})
	for shape, c := range map[string]struct {
		files
		from, want string
	}{
		"Moodle": {files{
			"Student A_1_assignsubmission_file/p.zip":                 project,
			"Student A_1_assignsubmission_onlinetext/onlinetext.html": "",
			"Student A_2_assignsubmission_file_/a.hs":                 "",
			"Student B_3_assignsubmission_file_b.py":                  mainPy,
			"Default group_assignsubmission_file/main.c":              mainC,
			"Default group_assignsubmission_onlinetext/text.html":     "",
		}, "", "Default group: main.c; Student A (1): main.c help.c; Student A (2):; Student B: b.py"},
		"Canvas": {files{
			"a_1_998_main-1.c": includer, "a_1_999_sea-" + uuid + ".h": "",
			"b_LATE_2_500_p.zip": project,
			"c_3_text.html":      "",
			"d_4_1_seas.py":      mainPy, "d_4_2_seas-2.py": mainPy,
			"e_5_3_e.c": "#include \"s-2.c\"\n" + mainC, "e_5_4_s-2.c": helperC,
		}, "", "a: main.c sea.h; b: main.c help.c; c:; d: seas.py; d: seas-2.py; e: e.c s-2.c"},
		"anonymous Canvas": {files{
			"anon_a1B2c_7_main.c": includer, "LATE_anon_a1B2c_8_sea.h": "", "anon_12345_9_b.py": mainPy,
		}, "", "anon_a1B2c: main.c sea.h; anon_12345: b.py"},
		"Gradescope": {files{
			"e/submission_1/a.py": mainPy, "e/submission_1/env/pyvenv.cfg": "", "e/submission_1/env/x.py": mainPy,
			"e/submission_metadata.yml": "---\nsubmission_1:\n  :submitters:\n  - :name: Student A\n    :sid: '1'\n" +
				"  - :name: \"Student \\xC9\"\n  :score: 0.0\nsubmission_2:\n  :submitters:\n  - :name: !binary |-\n      U3R1ZMOpbnQgQw==\n",
		}, "", "Student A & Student É: a.py; Studént C:"},
		"Blackboard": {files{
			"Lab_3_1001_attempt_2026-03-01-10-15-00_old.c":  mainC,
			"Lab_3_1001_attempt_2026-03-02-09-00-00_main.c": includer,
			"Lab_3_1001_attempt_2026-03-02-09-00-00_sea.h":  "",
			"Lab_3_1001_attempt_2026-03-02-09-00-00.txt":    "",
			"Lab_3_s_1002_attempt_2026-03-01-10-15-00.txt":  "",
		}, "", "Lab_3_1001: main.c sea.h; Lab_3_s_1002:"},
		"Blackboard in German": {files{
			"Lab_ann_lee_Versuch_2026-03-01-10-15-00_a.c": mainC, "Lab_bob_lee_Versuch_2026-03-01-10-15-00_b.c": mainC,
		}, "", "Lab_ann_lee: a.c; Lab_bob_lee: b.c"},
		"anonymous Moodle": {files{
			"Participant_1_assignsubmission_file/a.c": mainC, "Participant_2_assignsubmission_file/b.c": mainC,
		}, "", "Participant (1): a.c; Participant (2): b.c"},
		"Canvas's groups and suffixes": {files{
			"team_1_11_501_main.c": "#include \"sea.impl.h\"\n" + mainC, "team_1_11_502_sea-1.impl.h": "",
			"team_2_LATE_12_503_b.py": mainPy,
			"x_3_504_10923_seas.c":    includer, "x_3_505_sea.h": "",
		}, "", "team_1: main.c sea.impl.h; team_2: b.py; x: 10923_seas.c sea.h"},
		"Brightspace's other dates": {files{
			"1-9 - A - 01 March 2026 905 AM/old.c": mainC, "1-9 - A - 01 March 2026 1005 AM/new.c": mainC,
			"1-9 - A - 01 March 2026 1006 AM/essay.pdf": "",
			"2-9 - B - C - Mar 2, 2026 1415 - new.c":    mainC, "2-9 - B - C - Mar 2, 2026 915 - old.c": mainC,
			"3-9 - D - 2 mars 2026 1415/a.c": mainC, "3-9 - D - 3 mars 2026 915 - a.c": mainC,
		}, "", "A: new.c; B - C: new.c; D: a.c; D: a.c"},
		"Brightspace": {files{
			"1-9 - Student A - Mar 1, 2026 1015 AM/old.c":    mainC,
			"1-9 - Student A - Mar 1, 2026 115 PM/new.c":     mainC,
			"1-9 - Student A - Feb 28, 2026 1159 PM/older.c": mainC,
			"2-9 - Student B - Mar 1, 2026 1205 AM - main.c": includer,
			"2-9 - Student B - Mar 1, 2026 1205 AM - sea.h":  "",
			"index.html": "",
		}, "", "Student A: new.c; Student B: main.c sea.h"},
		"an export with an added student": {
			files{"A_1_assignsubmission_file/a.c": mainC, "late/b.c": mainC}, "moodle", "A: a.c; late: b.c",
		},
		"an empty source":   {files{"s1/main.c": mainC, "s2/main.c": ""}, "", "s1: main.c; s2: main.c"},
		"the teacher's src": {files{"src/main.c": mainC, "s1/a.pdf": ""}, "", "s1:; src: main.c"},
		"a shared header":   {files{"a.c": includer, "sea.h": "", "b.c": helperC}, "", "a: a.c sea.h; b: b.c; sea:"},
		"names like Canvas's": {
			files{"lab_3_1001_seas.c": mainC, "lab_3_1002_seas.c": mainC}, "plain",
			"lab_3_1001_seas: lab_3_1001_seas.c; lab_3_1002_seas: lab_3_1002_seas.c",
		},
		"one student": {files{"a/main.c": mainC, "a/bin/gen.py": mainPy}, "plain", "a: gen.py; a: main.c"},
	} {
		t.Run(shape, func(t *testing.T) {
			for name, all := range map[string]files{".": c.files, "e.zip": {"e.zip": zipped(t, c.files)}} {
				inFolder(t, all)
				found, _ := find(t, roster.Options{From: c.from}, name)
				expect(t, found, c.want)
			}
		})
	}
}

func TestNamesThatLeaveDoubtAreRefused(t *testing.T) {
	for _, names := range []string{
		"lab_3_1001_seas.c lab_3_1002_seas.c",
		"hw_1_2024_s1.c hw_1_2024_s2.c hw_2_2024_s1.c",
		"a_1_2_a.c b_3_4_b.c c.c",
		"A_1_assignsubmission_file/a.c B_2_assignsubmission_file/b.c c_3_4_c.c",
		"class/a/a.c class/b/b.c",
		"e/A_1_assignsubmission_file/a.c e/B_2_assignsubmission_file/b.c notes.txt",
	} {
		all := files{}
		for name := range strings.FieldsSeq(names) {
			all[name] = mainC
		}
		inFolder(t, all)
		_, err := roster.Read(t.Context(), []string{"."}, roster.Options{})
		if err == nil || !strings.Contains(err.Error(), "--from") {
			t.Errorf("%s: got %v, want an error that names --from", names, err)
		}
	}
}

func TestSectionsAreNamedOneByOne(t *testing.T) {
	inFolder(t, files{"a/s1.c": mainC, "a/s2.c": mainC, "b/s1/x.c": mainC, "b/s4.c": "", "s5.c": mainC})
	found, _ := find(t, roster.Options{}, "a", "b", "s5.c", "./a")
	expect(t, found, "s1 (a/s1.c): s1.c; s2: s2.c; s1 (b/s1): x.c; s4: s4.c; s5: s5.c")
}

func TestAStudentInTwoExportsIsRefused(t *testing.T) {
	inFolder(t, files{"a/A_1_assignsubmission_file/a.c": mainC, "b/A_1_assignsubmission_file/a.c": ""})
	_, err := roster.Read(t.Context(), []string{"a", "b"}, roster.Options{})
	if err == nil || !strings.Contains(err.Error(), "two exports") {
		t.Errorf("got %v, want the student refused", err)
	}
}

func TestOnlyWhatIsNamedIsStarterCode(t *testing.T) {
	inFolder(t, files{
		"given/main.c": includer, "given/sea.h": "/* Write it here. */\n", "given/gen.py": mainPy,
		"a/main.c": includer, "a/sea.h": helperC, "a/gen.py": mainPy,
		"b/main.c": includer, "b/sea.h": "/* Write it here. */\r\n",
		"c/same.c": mainC, "d/same.c": mainC, "e/same.c": mainC,
	})
	given, err := os.Stat("given")
	if err != nil {
		t.Fatal(err)
	}
	found, _ := find(t, roster.Options{Starter: given}, ".")
	expect(t, found, "a: main.c sea.h; b:; c: same.c; d: same.c; e: same.c")
	if !found[1].Besides.OnlyStarter {
		t.Errorf("got %+v, want only starter code", found[1].Besides)
	}
}

func TestASourceIsLentWhatItImportsButNothingOfAnyoneElses(t *testing.T) {
	inFolder(t, files{
		"a/m.c": "#include \"sea.h\"\n#include \"own.c\"\n#include \"../b/m.c\"\n#include \"notes.txt\"\n" +
			"#include \"../private/key.h\"\n#include \"link.h\"\n#include \"up/key.h\"\n" + mainC,
		"private/key.h": "",
		"a/own.c":       "", "a/notes.txt": "", "b/m.c": mainC, "include/sea.h": "",
	})
	if err := errors.Join(os.Symlink("../private/key.h", "a/link.h"), os.Symlink("../private", "a/up")); err != nil {
		t.Skip(err)
	}
	found := programsIn(t, "a/m.c")
	expect(t, found, ": m.c notes.txt own.c sea.h")
}

func TestNamesThatAreNotUTF8StayDistinct(t *testing.T) {
	inFolder(t, files{"e.zip": zipped(t, files{"Stud\x82nt/a.c": mainC, "Studént/a.c": mainC})})
	found, _ := find(t, roster.Options{}, "e.zip")
	expect(t, found, "Studént: a.c; Studént~2: a.c")
}

func TestNoEntryLeadsOutside(t *testing.T) {
	link := zip.FileHeader{Name: "link.c"}
	link.SetMode(fs.ModeSymlink)
	inFolder(t, files{"a.zip": zipped(t, files{"../../a.c": mainC, "/b.c": mainC, `C:\..\c.c`: mainC}, link)})
	class := one(t, "a.zip")
	var names []string
	for _, f := range class.Students[0].Files {
		names = append(names, f.Name)
	}
	if want := []string{"C_/__/c.c", "__/__/a.c", "b.c"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
	if len(class.PassedOver) != 1 || class.PassedOver[0].Reason != result.Link {
		t.Errorf("got %v passed over, want the link", class.PassedOver)
	}
}

func TestAnObstacleStopsOnlyOneStudent(t *testing.T) {
	deep, many := zipped(t, files{"a.c": mainC}), files{}
	for range 4 {
		deep = zipped(t, files{"in.zip": deep})
	}
	for i := range 10_000 {
		many[fmt.Sprint(i, "/")] = ""
	}
	for kind, archive := range map[result.ObstacleKind]string{
		result.Damaged:      "PK",
		result.Encrypted:    zipped(t, nil, zip.FileHeader{Name: "a.c", Flags: 1}),
		result.TooLarge:     zipped(t, nil, zip.FileHeader{Name: "a.c", UncompressedSize64: 1 << 40}),
		result.TooManyFiles: zipped(t, many),
		result.TooDeep:      deep,
		result.PathTooLong:  zipped(t, files{strings.Repeat("d/", 1000) + "a.c": mainC}),
	} {
		inFolder(t, files{"e.zip": zipped(t, files{"a.zip": archive, "b.c": mainC})})
		found, _ := find(t, roster.Options{}, "e.zip")
		expect(t, found, "a:; b: b.c")
		if got := found[0].Besides.Obstacle; got == nil || got.Kind != kind {
			t.Errorf("got %v, want an obstacle of kind %d", got, kind)
		}
	}
}
