package mark

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

func need(t *testing.T, tools ...string) {
	t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
}

func TestEachScoreHasACauseThatCanBeDefended(t *testing.T) {
	need(t, "gcc", "python3")
	want := map[string]struct {
		least, most int
		cause       string
	}{
		"blank-line-first":  {0, 0, "reads past the end of the input"},
		"guesses":           {0, 5, "for an unknown reason"},
		"never-resets":      {80, 80, "fails only with several boards"},
		"prints-yes-no":     {0, 0, "other words than the two answers"},
		"swaps-its-answers": {0, 0, "swaps the two answers"},
	}
	j := newJob("", "", "testdata/scores")
	j.Settings.Brief = true
	class := run(t, j)
	for _, row := range class.Counted {
		w, got := want[row.Student], row.Points.Total
		if got < w.least || got > w.most || !strings.Contains(row.Remark, w.cause) || (row.Doubt != "") != (got < 50) {
			t.Errorf("%s: got %d, %q and the doubt %q, want %+v, in doubt if it is low", row.Student, got, row.Remark, row.Doubt, w)
		}
	}
	if len(class.Counted) != len(want) {
		t.Errorf("got %d students, want %d", len(class.Counted), len(want))
	}
}

// Each starter is given a solution that tells whether it has read the whole board: its last cell is a rock.
func TestTheHandoutsStartersReadAndPrintExactly(t *testing.T) {
	need(t, "gcc", "g++", "javac", "python3")
	all := files{}
	solve := strings.NewReplacer(
		"here. */\n    return 0;", "here. */\n    return board[8][7] == '#';",
		"return false;", "return board[8][7] == '#';",
		"return False", "return board[8][7] == '#'")
	for _, f := range suite.Files(suite.Handout, 0) {
		all["handout/"+f.Path] = f.Text
		if name, isStarter := strings.CutPrefix(f.Path, "starters/"); isStarter {
			all["class/unchanged/"+name], all["class/"+filepath.Ext(name)[1:]+"/"+name] = f.Text, solve.Replace(f.Text)
		}
	}
	inFolder(t, all)
	j := newJob("", "", "class")
	j.Starter = "handout"
	j.Settings.Input = func(yield func(sevenseas.Board, error) bool) {
		for n := range 100 {
			b := gen.Seed(1).Varied(n)
			if b.Winnable() == (b.At(sevenseas.Cell{Row: 8, Col: 7}) == sevenseas.Rock) && !yield(b, nil) {
				return
			}
		}
	}
	class := run(t, j)
	for _, row := range class.Counted {
		isUnchanged := row.Student == "unchanged"
		if isUnchanged && (row.Points != nil || !strings.Contains(row.Remark, "starter code")) ||
			!isUnchanged && (row.Verdict != judge.Accepted || strings.Contains(row.ForStudent(), "would refuse")) {
			t.Errorf("%s: got\n%s", row.Student, row.ForStudent())
		}
	}
	if len(class.Counted) != 5 {
		t.Errorf("got %d students, want 5", len(class.Counted))
	}
}
