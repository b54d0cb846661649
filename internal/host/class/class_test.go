package class

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

func TestFind(t *testing.T) {
	files := fstest.MapFS{}
	for name := range strings.FieldsSeq("a/src/Main.java a/notes.txt b/essay.pdf c.cpp c.h d.zip .git/x.c __MACOSX/._c.cpp marks/c.cpp/report.txt old/c.cpp/report.txt e/only.hpp f/.hidden") {
		files["export/"+name] = &fstest.MapFile{}
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", files); err != nil {
		t.Fatal(err)
	}
	for want, paths := range map[string][]string{
		"a/src/Main.java b/essay.pdf c.cpp d.zip e/only.hpp f":                                           {"export"},
		"export/a/src/Main.java export/b/essay.pdf export/c.cpp export/d.zip export/e/only.hpp export/f": {"."},
		"export/c.cpp export/b/essay.pdf":                                                                {"export/c.cpp", "export/b", "./export/a/../c.cpp"},
	} {
		found, err := Find(t.Context(), paths, Options{SaveDir: "export/marks"})
		if err != nil {
			t.Fatal(err)
		}
		found.Close()
		var names []string
		for _, s := range found.Submissions {
			names = append(names, filepath.ToSlash(s.Name))
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

var three = []*Submission{{Path: "slow"}, {Path: "broken"}, {Path: "hangs"}}

func TestATimeOutCountsOnlyOnAQuietMachine(t *testing.T) {
	var slowRuns atomic.Int32
	verdicts := map[string]judge.Verdict{}
	for row := range Mark(t.Context(), three, func(_ context.Context, s *Submission) (result.Facts, error) {
		switch {
		case s.Path == "broken":
			return result.Facts{Verdict: judge.Accepted}, errors.New("no compiler")
		case s.Path == "hangs", slowRuns.Add(1) == 1:
			return result.Facts{Verdict: judge.TimeLimit}, nil
		}
		return result.Facts{Verdict: judge.Accepted}, nil
	}, 2) {
		verdicts[row.Path] += row.Verdict
	}
	if len(verdicts) != 3 || verdicts["slow"] != judge.Accepted || verdicts["hangs"] != judge.TimeLimit || verdicts["broken"] != judge.NoVerdict {
		t.Error(verdicts)
	}
}

func TestAnInterruptKeepsTheRowsThatAreDone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var done []string
	for row := range Mark(ctx, three, func(ctx context.Context, s *Submission) (result.Facts, error) {
		if s.Path != "slow" {
			<-ctx.Done()
		}
		return result.Facts{Verdict: judge.Accepted}, ctx.Err()
	}, 2) {
		done = append(done, row.Path)
		cancel()
	}
	if !slices.Equal(done, []string{"slow"}) {
		t.Error(done)
	}
}
