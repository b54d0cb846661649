package mark

import (
	"context"
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

var three = [][]*Submission{{{Path: "slow"}}, {{Path: "broken"}}, {{Path: "hangs"}}}

func TestEachSubmissionGetsOneResult(t *testing.T) {
	checker := func(s *Submission) (result.Facts, error) {
		switch s.Path {
		case "broken":
			return result.Facts{Verdict: judge.Accepted}, errors.New("no compiler")
		case "hangs":
			return result.Facts{Verdict: judge.TimeLimit}, nil
		}
		return result.Facts{Verdict: judge.Accepted}, nil
	}
	got := map[string]judge.Verdict{}
	All(t.Context(), three, 2, checker, func(i int, facts []result.Facts) { got[three[i][0].Path] += facts[0].Verdict })
	want := map[string]judge.Verdict{"slow": judge.Accepted, "hangs": judge.TimeLimit, "broken": judge.NoVerdict}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnInterruptKeepsTheRowsThatAreDone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	checker := func(s *Submission) (result.Facts, error) {
		if s.Path != "slow" {
			<-ctx.Done()
		}
		return result.Facts{Verdict: judge.Accepted}, ctx.Err()
	}
	var done []string
	All(ctx, three, 2, checker, func(i int, _ []result.Facts) {
		done = append(done, three[i][0].Path)
		cancel()
	})
	if want := []string{"slow"}; !slices.Equal(done, want) {
		t.Errorf("got %q, want %q", done, want)
	}
}
