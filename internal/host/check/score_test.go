package check_test

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/score"
	"github.com/sevenseas/sevenseas/internal/host/check"
)

func scored(t *testing.T, p check.Runner) report.Report {
	t.Helper()
	s := check.Settings{Seed: 1, Boards: 6000, Timeout: 5 * time.Second, Score: true, Brief: true}
	facts, _ := checkedWith(t, p, s)
	return report.Of(facts, report.Shell{})
}

func TestScoresRankPrograms(t *testing.T) {
	for name, c := range map[string]struct {
		program     fake
		least, most int
	}{
		"right":        {right, 100, 100},
		"rare fault":   {having("third-survives"), 70, 80},
		"common fault": {having("no-diagonals"), 10, 60},
		"always wins":  {answering(func([]sevenseas.Board, int) bool { return true }), 0, 0},
		"always loses": {answering(func([]sevenseas.Board, int) bool { return false }), 0, 0},
		"hangs":        {taking(time.Hour, 0, right), 0, 0},
		"keeps a flag": {answering(func(boards []sevenseas.Board, i int) bool {
			return slices.ContainsFunc(boards[:i+1], sevenseas.Board.Winnable)
		}), 80, 80},
		"stray space": {func(boards []sevenseas.Board) result.Run {
			return result.Run{Stdout: judge.Output(boards) + " "}
		}, 80, 80},
		"exit status 1": {func(boards []sevenseas.Board) result.Run {
			return result.Run{Stdout: judge.Output(boards), Ending: result.Crashed}
		}, 80, 80},
		"rare crash": {func(boards []sevenseas.Board) result.Run {
			if slices.ContainsFunc(boards, func(b sevenseas.Board) bool { return count(b, sevenseas.Enemy) == 9 }) {
				return result.Run{Ending: result.Crashed}
			}
			return right(boards)
		}, 30, 79},
	} {
		if score := scored(t, c.program).Points.Total; score < c.least || score > c.most {
			t.Errorf("%s scores %d, want %d to %d", name, score, c.least, c.most)
		}
	}
}

func TestEachScoredBoardGetsOneRunAndAGroupEndsAfterItsTimeOuts(t *testing.T) {
	boards := score.CheapestFirst(varied(20))
	const quick = 15
	var runs []sevenseas.Board
	p := fake(func(in []sevenseas.Board) result.Run {
		if len(in) > 1 {
			return result.Run{Ending: result.Flooded}
		}
		runs = append(runs, in[0])
		if slices.Index(boards, in[0]) >= quick {
			return result.Run{Took: time.Hour}
		}
		return right(in)
	})
	s := withInput(varied(20))
	s.Score, s.Brief = true, true
	facts, _ := checkedWith(t, p, s)
	part, tried := facts.Parts[0], quick+score.MaxTimeOuts
	if !slices.Equal(runs[len(runs)-tried:], boards[:tried]) || part.Wins.Agree+part.Losses.Agree != quick ||
		part.TimedOut != score.MaxTimeOuts || part.Untried != len(boards)-tried {
		t.Errorf("got %+v, want the cheapest %d boards tried in order, and the rest untried", part, tried)
	}
}

func TestAScoreDoesNotDependOnSpeed(t *testing.T) {
	p := having("no-wrecks")
	quick, slow := scored(t, p).Points.Total, scored(t, taking(time.Second, 700*time.Millisecond, p)).Points.Total
	if quick != slow {
		t.Errorf("got %d when quick and %d when slow, want one score", quick, slow)
	}
}

func TestAWrongProgramThatPassesAFewBoardsIsStillScored(t *testing.T) {
	facts, _ := checkedWith(t, having("third-survives"), check.Settings{Boards: 3, Timeout: time.Second, Score: true})
	if score := facts.Score().Total; facts.Verdict != judge.Accepted || score > 80 {
		t.Errorf("got %s with %d points, want AC with 80 or fewer", facts.Verdict, score)
	}
}

func TestAutogradersKeepAStudentsTextAsText(t *testing.T) {
	const hostile = "]]></failure><b>&\x1b\x00"
	r := scored(t, fake(func([]sevenseas.Board) result.Run {
		return result.Run{Ending: result.Crashed, Stderr: hostile}
	}))

	var (
		text    strings.Builder
		results struct {
			Score  *int
			Output string
			Tests  []struct {
				Most int `json:"max_score"`
			}
		}
	)
	most := 0
	err := errors.Join(
		report.Gradescope(&text, report.Row{Report: r}),
		json.Unmarshal([]byte(text.String()), &results),
	)
	for _, test := range results.Tests {
		most += test.Most
	}
	if err != nil || most != 100 || results.Score == nil || !strings.Contains(results.Output, "</failure><b>&") {
		t.Errorf("got %s and %v, want tests worth 100, a score, and the student's text", text.String(), err)
	}

	var junit struct {
		Failures []string `xml:"testsuite>testcase>failure"`
	}
	text.Reset()
	err = errors.Join(
		report.JUnit(&text, report.Row{Author: report.Author{Source: hostile}, Report: r}),
		xml.Unmarshal([]byte(text.String()), &junit),
	)
	if err != nil || len(junit.Failures) != len(r.Marks) || !strings.Contains(junit.Failures[0], "</failure><b>&") {
		t.Errorf("got %s and %v, want a failure for each mark, and the student's text", text.String(), err)
	}
}

func TestABriefCheckNamesTheSameFaults(t *testing.T) {
	p := having("stay", "third-survives")
	brief, whole := strings.Join(scored(t, p).Faults(), " "), named(checked(t, p))
	if brief != whole || whole == "" {
		t.Errorf("a brief check names %q, want what a whole one does, %q", brief, whole)
	}
}

func TestTheReportShowsWhatCostThePoints(t *testing.T) {
	stays := having("stay")
	for name, p := range map[string]fake{
		"misspelt": func(boards []sevenseas.Board) result.Run {
			return result.Run{Stdout: strings.ToLower(stays(boards).Stdout)}
		},
		"leaking": func(boards []sevenseas.Board) result.Run {
			if len(boards) > 1 {
				return result.Run{Ending: result.Crashed}
			}
			return stays(boards)
		},
	} {
		if r := scored(t, p); !strings.Contains(r.Remark, "stay") {
			t.Errorf("%s: got %q, want the fault stay", name, r.Remark)
		}
	}
}
