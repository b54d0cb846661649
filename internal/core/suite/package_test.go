package suite

import (
	"encoding/base64"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// packaged returns the text of the package's file at that path.
func packaged(t *testing.T, path string) string {
	t.Helper()
	for _, f := range aroundTheData(0) {
		if f.Path == path {
			return f.Text
		}
	}
	t.Fatalf("the package has no %s", path)
	return ""
}

func TestDOMjudgeFindsATimeLimitAndAWholeStatement(t *testing.T) {
	if got := packaged(t, "domjudge-problem.ini"); got != "timelimit = 5\n" {
		t.Errorf("the limit is %q, want 5 seconds", got)
	}
	page := packaged(t, "problem.html")
	picture := base64.StdEncoding.EncodeToString([]byte(packaged(t, "problem_statement/turns.png")))
	for _, want := range []string{
		"<pre>" + judge.Input(Sample()) + "</pre>",
		"<pre>" + judge.Output(Sample()) + "</pre>",
		`src="data:image/png;base64,` + picture + `"`,
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the statement lacks %.60q", want)
		}
	}
}

func TestBothStatementsHaveTheSameWords(t *testing.T) {
	words := func(text, markup string) string {
		text = regexp.MustCompile(markup).ReplaceAllString(text, " ")
		return strings.Join(regexp.MustCompile(`[\w#]+`).FindAllString(text, -1), " ")
	}
	page, _, _ := strings.Cut(packaged(t, "problem.html"), "<h2>Sample input")
	html := words(page, `(?s)^.*</style>|<[^>]*>`)
	tex := words(packaged(t, "problem_statement/problem.en.tex"), `\\(begin|end|includegraphics).*|\\[a-z]+`)
	if html != tex {
		t.Errorf("the page says\n%s\nand the LaTeX says\n%s", html, tex)
	}
}

// build returns a function that runs the package's source of that name, and gives its output and status.
func build(t *testing.T, name string) func(input string) (string, int) {
	t.Helper()
	if _, err := exec.LookPath("g++"); err != nil {
		t.Skip(err)
	}
	files := aroundTheData(0)
	source := slices.IndexFunc(files, func(f File) bool { return strings.HasSuffix(f.Path, "/"+name+".cpp") })
	binary := filepath.Join(t.TempDir(), "built.exe")
	compile := exec.Command("g++", "-std=c++11", "-O2", "-o", binary, "-xc++", "-")
	compile.Stdin = strings.NewReader(files[source].Text)
	if out, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return func(input string) (string, int) {
		run := exec.Command(binary)
		run.Stdin = strings.NewReader(input)
		out, err := run.Output()
		if _, ended := errors.AsType[*exec.ExitError](err); err != nil && !ended {
			t.Fatal(err)
		}
		return string(out), run.ProcessState.ExitCode()
	}
}

func TestThePackagesValidatorAgreesWithOurs(t *testing.T) {
	validate, sample := build(t, "validate"), judge.Input(Sample())
	inputs := []string{"", "0\n", "0" + sample, "+" + sample, sample + "\n", strings.Repeat("9", 30) + sample[1:]}
	names, _ := filepath.Glob("../../../testdata/*/*.in")
	for _, name := range append(names, "../../../testdata/boards.in") {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		inputs = append(inputs, string(text))
	}
	const strays = "SE#.\n\r 04\x00"
	for n := range 600 {
		dice := gen.Seed(1).Dice(n)
		at, stray := dice.Roll(0, len(sample)-1), dice.Roll(0, len(strays)-1)
		inputs = append(inputs, sample[:at]+strays[stray:stray+dice.Roll(0, 1)]+sample[at+dice.Roll(0, 1):])
	}
	for _, input := range inputs {
		_, err := judge.Validate(strings.NewReader(input))
		if _, status := validate(input); (status == 42) != (err == nil) {
			t.Errorf("got status %d where we find %v, want 42 only for no error, on %.300q", status, err, input)
		}
	}
}

func TestThePackagesSolutionIsRightAndEachCaseHasAPurpose(t *testing.T) {
	solve := build(t, "breadth-first")
	for _, c := range Cases(0) {
		got, _ := solve(judge.Input(c.Boards))
		if want := judge.Output(c.Boards); got != want {
			t.Errorf("%s: got %.200q, want %.200q", c.Name, got, want)
		}
		if c.Purpose() == "" {
			t.Errorf("%s has no purpose, want one", c.Name)
		}
	}
}

func TestEachFaultOfThePackageIsWhatItsNameSays(t *testing.T) {
	probes := fault.Probes()[:1200]
	for _, m := range mistakes {
		out, _ := build(t, string(m.id))(judge.Input(probes))
		d := diagnose.OfSaved(t.Context(), slices.Values(probes), out).Diagnosis
		if d == nil || len(d.Named) != 1 || d.Named[0].ID != m.id {
			t.Errorf("got %+v, want only %s named", d, m.id)
		}
	}
}
