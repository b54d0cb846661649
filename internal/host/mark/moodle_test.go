package mark

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/report"
)

// The files in testdata/moodle were made by Moodle 4.5.6, for made-up students. Those named -2 were downloaded
// after the first round had been uploaded.
func TestRealMoodleFiles(t *testing.T) {
	need(t, "g++")
	// All are marked into one folder, which the last release saved.
	released, err := os.ReadFile("testdata/b63a018-marks.zip")
	if err != nil {
		t.Fatal(err)
	}
	folder, before := t.TempDir(), unzipped(t, string(released))
	for name, text := range before {
		write(t, filepath.Join(folder, name), text)
	}

	for _, c := range []struct{ name, round, grades, feedback, says string }{
		{"individuals", "", "4 full, 3 some, 6 zero, 2 zero", "2 3 4 5 6", "Student D E-F: There is no"},
		{"no-folders", "", "14 full, 15 some, 17 zero, 13 zero", "13 14 15 16 17", "report 4 changed grades"},
		{"online-text", "", "1031 full, 1032 zero, 1035 zero", "1031 1032 1035 1036", "Stüdént Bé: There is no"},
		{"groups", "", "46 full, 43 full, 45 zero, 48 some, 47 some, 44 zero", "1 2 3", "Default group/report.txt"},
		{"anonymous", "", "1019 full, 1024 some, 1023 zero", "1019 1020 1023 1024", "Participant (1021)"},
		{"anonymous", "-2", "1022 zero", "1020 1022", "Student A (1019): has 100.00, and earns 0.00"},
		{"locked-and-draft", "", "41 zero, 42 zero, 38 zero", "38 41 42", "\"Draft (not submitted)\":\n  Student C (41)\n"},
		{"second-round", "-2", "9 some, 8 some", "8 9", "Student C (12): has 30.00, and earns 0.00"},
		{"reopened", "", "52 some, 50 some, 53 some, 51 zero, 54 some", "50 51 52 53 54", "5 reports"},
		{"reopened", "-2", "52 full, 51 zero", "51 52 53", "not in the export:\n  Stüdént Bé (50)"},
		{"rounded", "-2", "1015 zero", "1015", "already has the grade that the work earns for 3 students"},
	} {
		at := func(stem, suffix string) string { return filepath.Join("testdata/moodle", c.name, stem+c.round+suffix) }
		summary := run(t, newJob(folder, at("sheet", ".csv"), at("export", ".zip"))).Summary(false)
		saved := contents(t, os.DirFS(folder))
		if got := gradesIn(saved[report.GradebookFile]); got != c.grades {
			t.Errorf("%s%s: got the grades %s, want %s", c.name, c.round, got, c.grades)
		}
		var numbers []string
		for name := range unzipped(t, saved[report.FeedbackFile]) {
			numbers = append(numbers, strings.Split(name, "_")[1])
		}
		if got := strings.Join(slices.Sorted(slices.Values(numbers)), " "); got != c.feedback {
			t.Errorf("%s%s: got feedback for %s, want %s", c.name, c.round, got, c.feedback)
		}
		if !strings.Contains(filepath.ToSlash(summary), c.says) {
			t.Errorf("%s%s: got\n%s\nwant %q", c.name, c.round, summary, c.says)
		}
	}

	_, err = newJob(folder, "testdata/moodle/scale/sheet.csv", "testdata/moodle/scale/export.zip").Run(t.Context(), new(Progress))
	if err == nil || !strings.Contains(err.Error(), "scale of words") {
		t.Errorf("got %v, want the scale refused", err)
	}
	after := slices.Collect(maps.Values(contents(t, os.DirFS(folder))))
	for name, text := range before {
		if !slices.Contains(after, text) {
			t.Errorf("the release's %s is lost", name)
		}
	}
}

// gradesIn returns each participant's number in a sheet, and whether they get all, some or none of 100 points.
func gradesIn(sheet string) string {
	var grades []string
	for _, row := range strings.Split(strings.TrimSpace(sheet), "\n")[1:] {
		cells := strings.Split(strings.TrimPrefix(row, "Participant "), ",")
		word := map[string]string{"100.00": "full", "0.000001": "zero"}[cells[1]]
		grades = append(grades, cells[0]+" "+cmp.Or(word, "some"))
	}
	return strings.Join(grades, ", ")
}
