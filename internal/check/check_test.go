package check

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/misread"
	"github.com/sevenseas/sevenseas/internal/program"
	"github.com/sevenseas/sevenseas/internal/suite"
)

// A fake is a program that needs no process. Its time is only what it reports.
type fake func([]sevenseas.Board) program.Run

func (f fake) Run(_ context.Context, input string, limit time.Duration) (program.Run, error) {
	if _, err := judge.Validate(strings.NewReader(input)); err != nil {
		return program.Run{}, err
	}
	var boards []sevenseas.Board
	for b, err := range sevenseas.Boards(strings.NewReader(input)) {
		if err != nil {
			return program.Run{}, err
		}
		boards = append(boards, b)
	}
	if run := f(boards); run.Took <= limit {
		return run, nil
	}
	return program.Run{Ending: program.TimedOut, Took: limit}, nil
}

func answering(win func(boards []sevenseas.Board, i int) bool) fake {
	return func(boards []sevenseas.Board) program.Run {
		wins := make([]bool, len(boards))
		for i := range boards {
			wins[i] = win(boards, i)
		}
		return program.Run{Stdout: string(judge.AppendOutput(nil, wins))}
	}
}

func checked(t *testing.T, p Runner) Report {
	t.Helper()
	r, err := (&Check{Seed: 1, Boards: 6000, Timeout: 20 * time.Second}).Run(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func count(b sevenseas.Board, p sevenseas.Piece) int { return len(slices.Collect(b.Cells(p))) }

func TestMisreadingsAreShrunkAndNamed(t *testing.T) {
	for _, g := range misread.Games() {
		t.Run(string(g.ID), func(t *testing.T) {
			t.Parallel()
			r := checked(t, answering(func(boards []sevenseas.Board, i int) bool { return g.Solve(boards[i]).Win }))
			f := r.Failure
			if r.Verdict != WrongAnswer || len(f.Boards) != 1 || !f.Minimal || f.Diagnosis == nil || f.Diagnosis.Game != g {
				t.Fatal(r.Text(80))
			}
			text := f.Boards[0].String()
			for i := range text {
				if b, err := sevenseas.ParseBoard(text[:i] + "." + text[i+1:]); err == nil && text[i] != '.' && g.Solve(b).Win != b.Winnable() {
					t.Errorf("this smaller board fails too:\n%v", b)
				}
			}
			p := f.Diagnosis.Parting
			if parted := p.True != p.Misread || p.OverLimit; parted == g.Rules.WalledInWins || p.OverLimit != (g.Rules.Limit > 0) || !strings.Contains(r.Text(80), "two games part") {
				t.Errorf("%+v\n%s", p, r.Text(80))
			}
		})
	}
}

func TestTwoMisreadingsAtOnceAreNotNamed(t *testing.T) {
	both := misread.Game{}
	both.Rules.Stay, both.Rules.ThirdSurvives = true, true
	r := checked(t, answering(func(boards []sevenseas.Board, i int) bool { return both.Solve(boards[i]).Win }))
	if r.Verdict != WrongAnswer || r.Failure.Diagnosis != nil || !strings.Contains(r.Text(80), "No known misreading") {
		t.Error(r.Text(80))
	}
}

func TestSlips(t *testing.T) {
	for _, c := range []struct {
		from, to string
		verdict  Verdict
		says     string
	}{
		{"\n", "\r\n", Accepted, "on 6000 boards"},
		{"\n", " \n", PresentationError, "ends with a space"},
		{"\n", "\n\n", PresentationError, "blank line"},
		{"\n", "", PresentationError, "does not end with a newline"},
		{"! ", "!", PresentationError, "not the spaces"},
		{"\n", "\r", PresentationError, "carriage return"},
		{judge.Win, "\ufeff" + judge.Win, WrongAnswer, "byte-order mark"},
		{"'", "’", WrongAnswer, "curly"},
		{"'", "\x92", WrongAnswer, "curly"},
		{"!\n", "\n", WrongAnswer, "A ! is missing"},
		{"Seven Seas", "seven seas", WrongAnswer, "capitals"},
		{"the king", "king", WrongAnswer, "misspelled"},
		{"Oh no", "Case 1: Oh no", WrongAnswer, "shares its line"},
		{"\n", "\n\x1b[2Jdepth=3\n", WrongAnswer, "debugging lines"},
		{judge.Loss + "\n", "", WrongAnswer, "no output at all"},
		{judge.Loss, judge.Loss + "\n" + judge.Loss, WrongAnswer, "2 answers for 1 board"},
	} {
		t.Run(c.says, func(t *testing.T) {
			t.Parallel()
			r := checked(t, fake(func(boards []sevenseas.Board) program.Run {
				return program.Run{Stdout: strings.ReplaceAll(judge.Output(boards), c.from, c.to)}
			}))
			text := r.Text(1000)
			if r.Verdict != c.verdict || !strings.Contains(text, c.says) || strings.Contains(text, "\x1b") || strings.Contains(text, "leaking") {
				t.Error(text)
			}
		})
	}
}

func TestWhiteSpaceDoesNotHideAWrongAnswer(t *testing.T) {
	wrong := answering(func(boards []sevenseas.Board, i int) bool { return misread.Games()[0].Solve(boards[i]).Win })
	r := checked(t, fake(func(boards []sevenseas.Board) program.Run {
		return program.Run{Stdout: strings.ReplaceAll(wrong(boards).Stdout, "\n", " \n")}
	}))
	if r.Verdict != WrongAnswer || r.Failure.Diagnosis == nil {
		t.Error(r.Text(80))
	}
}

func TestABadEndingIsTracedToItsBoard(t *testing.T) {
	for verdict, bad := range map[Verdict]program.Run{
		RuntimeError: {Ending: program.Crashed, Status: "exit status 3", Stderr: "\x1b[31mboom\n"},
		OutputLimit:  {Ending: program.Flooded, Stdout: strings.Repeat("y", 1<<20)},
		TimeLimit:    {Took: time.Hour},
	} {
		r := checked(t, fake(func(boards []sevenseas.Board) program.Run {
			if slices.ContainsFunc(boards, func(b sevenseas.Board) bool { return count(b, sevenseas.Enemy) == 9 }) {
				return bad
			}
			return program.Run{Stdout: judge.Output(boards), Took: time.Millisecond}
		}))
		f, text := r.Failure, r.Text(80)
		if r.Verdict != verdict || len(f.Boards) != 1 || count(f.Boards[0], sevenseas.Enemy) != 9 || len(text) > 10_000 || strings.Contains(text, "\x1b") {
			t.Fatalf("want %s: %s", verdict, text)
		}
		if verdict != TimeLimit && count(f.Boards[0], sevenseas.Rock) > 0 {
			t.Errorf("not shrunk: %s", text)
		}
	}
}

func TestAWrongAnswerGivesWayToACrash(t *testing.T) {
	wrong := answering(func(boards []sevenseas.Board, i int) bool { return !boards[i].Winnable() })
	r := checked(t, fake(func(boards []sevenseas.Board) program.Run {
		if len(boards) == 1 && count(boards[0], sevenseas.Rock) == 0 {
			return program.Run{Ending: program.Crashed, Status: "exit status 3"}
		}
		return wrong(boards)
	}))
	if r.Verdict != RuntimeError || count(r.Failure.Boards[0], sevenseas.Enemy) != 1 {
		t.Error(r.Text(80))
	}
}

func TestASlowProgramIsNoTimeLimit(t *testing.T) {
	for _, speed := range []struct{ start, each time.Duration }{{0, 7 * time.Second}, {12 * time.Second, time.Millisecond}} {
		runs := 0
		r := checked(t, fake(func(boards []sevenseas.Board) program.Run {
			runs++
			return program.Run{Stdout: judge.Output(boards), Took: speed.start + speed.each*time.Duration(len(boards))}
		}))
		if r.Verdict != Accepted || r.Boards != 6000 || speed.start > 0 && runs > 20 {
			t.Errorf("%v in %d runs: %s", speed, runs, r.Text(80))
		}
	}
}

func TestLeakingState(t *testing.T) {
	rockyWin := func(b sevenseas.Board) bool { return count(b, sevenseas.Rock) > 20 && b.Winnable() }
	for verdict, p := range map[Verdict]fake{
		WrongAnswer: answering(func(boards []sevenseas.Board, i int) bool {
			return boards[i].Winnable() || slices.ContainsFunc(boards[:i], rockyWin)
		}),
		TimeLimit: func(boards []sevenseas.Board) program.Run {
			if len(boards) > 1 {
				return program.Run{Took: time.Hour}
			}
			return program.Run{Stdout: judge.Output(boards)}
		},
	} {
		r := checked(t, p)
		if r.Verdict != verdict || len(r.Failure.Boards) != 2 || r.Failure.Diagnosis != nil || !strings.Contains(r.Text(1000), "state is leaking") {
			t.Errorf("want %s: %s", verdict, r.Text(80))
		}
	}
}

func TestAnUnsteadyFailureIsNotCalledALeak(t *testing.T) {
	runs := 0
	r := checked(t, answering(func(boards []sevenseas.Board, i int) bool {
		runs++
		return boards[i].Winnable() != (runs == 50)
	}))
	if f := r.Failure; r.Verdict != WrongAnswer || !f.Unsteady || f.Leaks || f.Minimal {
		t.Error(r.Text(80))
	}
}

func TestTooFewAnswersAreNoDiagnosisEitherWay(t *testing.T) {
	misreader, runs := answering(func(boards []sevenseas.Board, i int) bool { return misread.Games()[0].Solve(boards[i]).Win }), 0
	r := checked(t, fake(func(boards []sevenseas.Board) program.Run {
		if runs++; runs > 60 {
			return program.Run{Took: time.Hour}
		}
		run := misreader(boards)
		run.Took = 7 * time.Second * time.Duration(len(boards))
		return run
	}))
	if text := r.Text(1000); r.Verdict != WrongAnswer || r.Failure.Diagnosis != nil || !strings.Contains(text, "too few answers") || strings.Contains(text, "No known") {
		t.Error(text)
	}
}

func TestInputIsTestedAloneAndInOneRun(t *testing.T) {
	var inputs []string
	r, err := (&Check{Input: suite.Sample(), Timeout: time.Second}).Run(t.Context(), fake(func(boards []sevenseas.Board) program.Run {
		inputs = append(inputs, judge.Input(boards))
		return program.Run{Stdout: judge.Output(boards)}
	}))
	var text strings.Builder
	if err != nil || r.WriteJSON(&text) != nil || !slices.Equal(inputs, []string{judge.Input(suite.Sample())}) {
		t.Fatalf("%q, %v", inputs, err)
	}
	if want := `{"verdict":"AC","seed":0,"boards":3,"diagnosis":[]}` + "\n"; text.String() != want {
		t.Errorf("got %s, want %s", text.String(), want)
	}
}
