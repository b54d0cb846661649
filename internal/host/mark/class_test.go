package mark

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/identify"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/score"
	"github.com/sevenseas/sevenseas/internal/core/suite"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/save"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

func newJob(folder, sheet string, paths ...string) Job {
	j := Job{Paths: paths, Save: folder, Sheet: sheet}
	j.Settings = check.Settings{Seed: 1, Boards: 300, Timeout: time.Minute, Now: time.Now, Score: true}
	j.Limits = program.Limits{Memory: program.DefaultMemory, Timeout: time.Minute}
	j.Repeat = func(input string, program []string) string { return fmt.Sprint(input, program) }
	return j
}

func run(t *testing.T, j Job) report.Class {
	t.Helper()
	class, err := j.Run(t.Context(), new(Progress))
	if err != nil {
		t.Fatal(err)
	}
	return class
}

// contents returns every file of a folder or a zip.
func contents(t *testing.T, folder fs.FS) files {
	t.Helper()
	all := files{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(folder, name)
		all[name] = string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func unzipped(t *testing.T, data string) files {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return contents(t, archive)
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := (save.File{Path: name, Text: text}).Replace(); err != nil {
		t.Fatal(err)
	}
}

// pretend has programs judged by their text and the seed, and calls each before every check.
// They are in Go, since that is the one compiler which the tests are sure to have.
func pretend(t *testing.T, each func()) {
	t.Helper()
	t.Cleanup(func() { checkSource = check.Source })
	checkSource = func(
		ctx context.Context, _ program.Workspace, p toolchain.Program, s check.Settings, _ *check.Progress,
	) (result.Facts, error) {
		each()
		text, _ := p.Text(p.Entry())
		facts := result.Facts{Verdict: judge.CompileError, Seed: s.Seed, Compiler: text}
		switch text[0] {
		case '0':
			facts.Verdict, facts.Parts = judge.Accepted, []score.Part{{Group: score.Input}}
		case '1':
			facts.Verdict, facts.Parts = judge.RuntimeError, []score.Part{{Group: score.Groups[1]}}
			facts.Compiler, facts.Failure = "", &result.Failure{Boards: suite.Sample(), Run: result.Run{Stdout: "\xe9" + text}}
		case '2':
			return result.Facts{}, errors.New("the compiler is broken")
		}
		return facts, ctx.Err()
	}
}

const sheetHeader = "Identifier,Full name,Grade,Maximum grade,Last modified (grade)\n"

// madeUpRound writes an export and a sheet, and returns the students whose cells have a grade.
func madeUpRound(t *testing.T, dice *rand.Rand) (graded []string) {
	t.Helper()
	export, sheet := files{}, sheetHeader
	for id := range 6 {
		name, grade := fmt.Sprint("Student ", id%2), ""
		if id == 0 || dice.IntN(3) > 0 {
			export[fmt.Sprintf("%s_%d_assignsubmission_file/main.go", name, id)] = fmt.Sprint(dice.IntN(4), dice.IntN(2))
		}
		if dice.IntN(3) == 0 {
			grade = fmt.Sprint(dice.IntN(11))
			graded = append(graded, fmt.Sprint(id))
		}
		sheet += fmt.Sprintf("Participant %d,%s,%s,10,-\n", id, name, grade)
	}
	write(t, "export.zip", zipped(t, export))
	write(t, "sheet.csv", sheet)
	return graded
}

func TestAUsedFolderGivesWhatAFreshOneDoesAndLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	dice := rand.New(rand.NewPCG(3, 4))
	var (
		checksLeft atomic.Int64 // The marking is interrupted when this comes to 0.
		interrupt  context.CancelFunc
	)
	pretend(t, func() {
		if checksLeft.Add(-1) == 0 {
			interrupt()
		}
	})
	held := map[string]bool{} // These are the texts of all files that the folder has ever had.
	for round := range 40 {
		graded := madeUpRound(t, dice)
		j := newJob("used", []string{"", "sheet.csv", "sheet.csv"}[dice.IntN(3)], "export.zip")
		j.Settings.Seed += gen.Seed(dice.IntN(2))
		if dice.IntN(4) == 0 {
			if err := os.RemoveAll("used/.sevenseas"); err != nil {
				t.Fatal(err)
			}
		}
		var ctx context.Context
		ctx, interrupt = context.WithCancel(t.Context())
		checksLeft.Store(dice.Int64N(4))
		if _, err := j.Run(ctx, new(Progress)); !errors.Is(err, ctx.Err()) {
			t.Fatalf("round %d: got %v, want %v", round, err, ctx.Err())
		}
		interrupt()
		checksLeft.Store(0)
		run(t, j)
		j.Save = fmt.Sprint("fresh", round)
		run(t, j)

		used, fresh := contents(t, os.DirFS("used")), contents(t, os.DirFS(j.Save))
		for _, name := range []string{report.MarksFile, report.GradebookFile, report.FeedbackFile} {
			if used[name] != fresh[name] {
				t.Fatalf("round %d: %s is\n%q\nbut in a fresh folder\n%q", round, name, used[name], fresh[name])
			}
		}
		for _, id := range graded {
			feedback := fmt.Sprint(slices.Collect(maps.Keys(unzipped(t, used[report.FeedbackFile]))))
			if strings.Contains(used[report.GradebookFile], "Participant "+id) || j.Sheet != "" && strings.Contains(feedback, "_"+id+"_") {
				t.Fatalf("round %d: %s has a grade, but is in\n%s%s", round, id, used[report.GradebookFile], feedback)
			}
		}
		write(t, "used/"+report.MarksFile, fmt.Sprint("The teacher's, of round ", round))
		maps.DeleteFunc(used, func(name, _ string) bool { return strings.HasPrefix(name, ".sevenseas") })
		for text := range held {
			if !slices.Contains(slices.Collect(maps.Values(used)), text) {
				t.Fatalf("round %d: this file is lost:\n%s", round, text)
			}
		}
		used[report.MarksFile] = fmt.Sprint("The teacher's, of round ", round)
		for _, text := range used {
			held[text] = true
		}
	}
}

func TestWorkIsRunAgainOnlyIfSomethingThatItDependsOnChanges(t *testing.T) {
	inFolder(t, files{"class/a.go": "0", "class/b/a.go": "0", "class/c.go": "1"})
	var checks atomic.Int64
	pretend(t, func() { checks.Add(1) })
	j := newJob("class/marks", "", "class")
	for _, step := range []struct {
		name   string
		change func()
		want   int64
	}{
		{"the first marking", func() {}, 2},
		{"nothing", func() {}, 0},
		{"naming the folder too", func() { j.Paths = append(j.Paths, "class/marks") }, 0},
		{"one student's work", func() { write(t, "class/c.go", "1 ") }, 1},
		{"the seed", func() { j.Settings.Seed++ }, 2},
		{"the time", func() { j.Settings.Timeout++ }, 2},
		{"the memory", func() { j.Limits.Memory++ }, 2},
		{"the input", func() { j.Settings.Input = sevenseas.Boards(strings.NewReader(judge.Input(suite.Sample()))) }, 2},
		{"the confinement", func() { j.Settings.Input, j.Limits.Guard.Kind = nil, program.Confined }, 2},
		{"a damaged cache", func() {
			entries, _ := filepath.Glob("class/marks/.sevenseas/*")
			for _, name := range entries {
				write(t, name, "{}")
			}
		}, 2},
	} {
		step.change()
		checks.Store(0)
		if class := run(t, j); checks.Load() != step.want || len(class.Counted) != 3 {
			t.Errorf("%s: got %d checks of %d students, want %d of 3", step.name, checks.Load(), len(class.Counted), step.want)
		}
	}
}

func TestATeachersWordsReachTheFeedbackUntilTheWorkChanges(t *testing.T) {
	const work, path, words = "e/A_1_assignsubmission_file/a.go", "marks/A (1)/report.txt", "See me.\n"
	inFolder(t, files{work: "0"})
	pretend(t, func() {})
	feedback := func() string {
		run(t, newJob("marks", "", "e"))
		return unzipped(t, contents(t, os.DirFS("marks"))[report.FeedbackFile])["A_1_assignsubmission_file/report.txt"]
	}
	ours := feedback()
	write(t, path, words+ours)
	write(t, "e/A_2_assignsubmission_file/a.go", "1")
	if err := os.RemoveAll("marks/.sevenseas"); err != nil {
		t.Fatal(err)
	}
	if got := feedback(); got != words+ours {
		t.Errorf("got %q, want the teacher's words, with a namesake in the class and no cache", got)
	}
	write(t, "sheet.csv", sheetHeader+"Participant 1,A,3,10,-\n")
	if got := run(t, newJob("marks", "sheet.csv", "e")).Saved.Unreached; !slices.Equal(got, []string{filepath.FromSlash(path)}) {
		t.Errorf("got %q, want the edited report listed, since its grade stays", got)
	}
	write(t, work, "0 again")
	if got := feedback(); strings.Contains(got, words) || !strings.Contains(got, "AC") {
		t.Errorf("got %q, want only the report on the new work", got)
	}
	if got := contents(t, os.DirFS("marks"))["earlier/3/A (1)/report.txt"]; got != words+ours {
		t.Errorf("got %q set aside, want the teacher's file", got)
	}
}

func TestOneRunAtATimeHoldsTheFolder(t *testing.T) {
	inFolder(t, files{"a.go": "0"})
	j := newJob("marks", "", "a.go")
	var second error
	pretend(t, func() { _, second = j.Run(t.Context(), new(Progress)) })
	run(t, j)
	if second == nil || !strings.Contains(second.Error(), "another run") {
		t.Errorf("got %v, want the second run refused", second)
	}
	j.Paths = []string{"marks/a"}
	if _, err := j.Run(t.Context(), new(Progress)); err == nil || !strings.Contains(err.Error(), "never read") {
		t.Errorf("got %v, want a path in the folder refused", err)
	}
}

func TestCanvasGetsAReportThatOpensUnderItsName(t *testing.T) {
	inFolder(t, files{
		"e/a_1_10_essay.pdf": "", "e/a_1_11_main.go": "1",
		"e/b_2_20_work.zip":  zipped(t, files{"main.go": "0"}),
		"e/c_3_30_essay.pdf": "",
	})
	pretend(t, func() {})
	class := run(t, newJob("marks", "", "e"))
	got := unzipped(t, contents(t, os.DirFS("marks"))[report.FeedbackFile])
	if len(got) != 2 || !strings.Contains(got["a_1_11_main.go"], judge.Input(suite.Sample())) ||
		!strings.Contains(unzipped(t, got["b_2_20_work.zip"])["report.txt"], "AC") {
		t.Errorf("got %q, want a text with the failing input, and a zip", got)
	}
	if want := []string{filepath.FromSlash("marks/c (3)/report.txt")}; !slices.Equal(class.Saved.Unreached, want) {
		t.Errorf("got %q unreached, want %q", class.Saved.Unreached, want)
	}
}

func TestTheCacheKeepsAllThatAReportSaysOfEachFault(t *testing.T) {
	path := filepath.Join(t.TempDir(), "entry")
	for _, id := range []fault.ID{"stay", "ram", "sail-on-rocks", "keeps-wrecks", "third-survives", "walled-in-wins"} {
		var answers []judge.Answer
		for _, b := range fault.Probes()[:identify.EnoughAnswers] {
			answers = append(answers, judge.Answer{Board: b, Win: fault.First(id).Plainest().Wins(b)})
		}
		d := diagnose.Of(t.Context(), answers, nil)
		facts := result.SavedFacts(diagnose.Saved{Diagnosis: &d})
		facts.Verdict, facts.Output.Flaws = judge.WrongAnswer, []printout.Flaw{{Kind: printout.Stray, Text: "\xe9"}}
		facts.Cost = &result.Cost{PerBoard: 5, Plain: 7, TooSlow: true}
		store(path, facts)
		loaded, _ := load(path)
		if got, want := report.Of(loaded, report.Shell{}), report.Of(facts, report.Shell{}); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got\n%s\nwant\n%s", id, got.Text(80), want.Text(80))
		}
	}
}
