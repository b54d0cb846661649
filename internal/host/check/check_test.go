package check_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/suite"
	"github.com/sevenseas/sevenseas/internal/host/check"
)

// A fake is a program that needs no process. Its time is only what it reports.
type fake func([]sevenseas.Board) result.Run

func (f fake) Run(_ context.Context, input string, limit time.Duration) (result.Run, error) {
	if _, err := judge.Validate(strings.NewReader(input)); err != nil {
		return result.Run{}, err
	}
	var boards []sevenseas.Board
	for b, err := range sevenseas.Boards(strings.NewReader(input)) {
		if err != nil {
			return result.Run{}, err
		}
		boards = append(boards, b)
	}
	if run := f(boards); run.Took <= limit {
		return run, nil
	}
	return result.Run{Ending: result.TimedOut, Took: limit}, nil
}

func answering(win func(boards []sevenseas.Board, i int) bool) fake {
	return func(boards []sevenseas.Board) result.Run {
		wins := make([]bool, len(boards))
		for i := range boards {
			wins[i] = win(boards, i)
		}
		return result.Run{Stdout: string(judge.AppendOutput(nil, wins))}
	}
}

// A timed program moves a clock by the time that its runs took, and nothing else does.
type timed struct {
	check.Runner
	now time.Time
}

func (p *timed) Run(ctx context.Context, input string, limit time.Duration) (result.Run, error) {
	run, err := p.Runner.Run(ctx, input, limit)
	p.now = p.now.Add(run.Took)
	return run, err
}

// checkedWith also returns how long the check took.
func checkedWith(t *testing.T, p check.Runner, s check.Settings) (result.Facts, time.Duration) {
	t.Helper()
	start := time.Unix(0, 0)
	clocked := &timed{p, start}
	s.Now = func() time.Time { return clocked.now }
	r, err := check.Run(t.Context(), clocked, s, new(check.Progress))
	if err != nil {
		t.Fatal(err)
	}
	return r, clocked.now.Sub(start)
}

func checked(t *testing.T, p check.Runner) result.Facts {
	t.Helper()
	r, _ := checkedWith(t, p, check.Settings{Seed: 1, Boards: 6000, Timeout: 20 * time.Second})
	return r
}

// named returns the IDs of the faults found, with spaces between.
func named(r result.Facts) string { return strings.Join(report.Of(r, report.Shell{}).Faults(), " ") }

func worded(r result.Facts, width int) string { return report.Of(r, report.Shell{}).Text(width) }

func count(b sevenseas.Board, p sevenseas.Piece) int { return len(slices.Collect(b.Cells(p))) }

func having(ids ...fault.ID) fake {
	var m fault.Model
	for _, id := range ids {
		m = m.With(fault.First(id).Forms[0])
	}
	return answering(func(boards []sevenseas.Board, i int) bool { return m.Wins(boards[i]) })
}

func TestAFaultIsNamedAndShownOnASmallBoard(t *testing.T) {
	for _, id := range []fault.ID{"stay", "one-at-a-time", "low-limit", "walled-in-wins", "dead-end-stops"} {
		t.Run(string(id), func(t *testing.T) {
			t.Parallel()
			r, model := checked(t, having(id)), fault.First(id).Plainest()
			f := r.Failure
			if r.Verdict != judge.WrongAnswer || named(r) != string(id) || gen.Pieces(f.Boards[0]) > 5 ||
				!slices.Equal(f.Boards, []sevenseas.Board{r.Diagnosis.Named[0].Board}) {
				t.Fatalf("got %s\nwant WA, with %s named and shown on the small failing board", worded(r, 80), id)
			}
			for _, c := range gen.Removable(f.Boards[0]) {
				if b := gen.Without(f.Boards[0], c); f.Minimal && model.Wins(b) != b.Winnable() {
					t.Errorf("this smaller board fails too:\n%v", b)
				}
			}
			if text := worded(r, 80); strings.Count(text, "\n") > 26 {
				t.Errorf("more than a screen:\n%s", text)
			}
		})
	}
}

func TestCrashesOnSomeProbesDoNotHideAFault(t *testing.T) {
	r := checked(t, fake(func(boards []sevenseas.Board) result.Run {
		if slices.Contains(boards, fault.First("ram").Pairs()[0]) {
			return result.Run{Ending: result.Crashed}
		}
		return having("stay", "third-survives")(boards)
	}))
	if named(r) != "stay third-survives" {
		t.Errorf("got %s\nwant stay and third-survives named", worded(r, 80))
	}
}

func TestFlaws(t *testing.T) {
	for _, c := range []struct {
		from, to string
		verdict  judge.Verdict
		says     string
	}{
		{"\n", "\r\n", judge.Accepted, "on 6000 boards"},
		{"\n", " \n", judge.PresentationError, "ends with a space"},
		{"\n", "\n\n", judge.PresentationError, "blank line"},
		{"\n", "", judge.PresentationError, "does not end with a newline"},
		{"! ", "!", judge.PresentationError, "not the spaces"},
		{"\n", "\r", judge.PresentationError, "carriage return"},
		{judge.Win, "\ufeff" + judge.Win, judge.WrongAnswer, "byte-order mark"},
		{"'", "’", judge.WrongAnswer, "curly"},
		{"'", "\x92", judge.WrongAnswer, "curly"},
		{"!\n", "\n", judge.WrongAnswer, "A ! is missing"},
		{"Seven Seas", "seven seas", judge.WrongAnswer, "capitals"},
		{"the king", "king", judge.WrongAnswer, "misspelled"},
		{"Oh no", "Case 1: Oh no", judge.WrongAnswer, "shares its line"},
		{"\n", "\n\x1b[2Jdepth=3\n", judge.WrongAnswer, "print for debugging"},
		{judge.Loss + "\n", "", judge.WrongAnswer, "though it answers others"},
		{judge.Loss, judge.Loss + "\n" + judge.Loss, judge.WrongAnswer, "printed twice"},
	} {
		t.Run(c.says, func(t *testing.T) {
			t.Parallel()
			r := checked(t, fake(func(boards []sevenseas.Board) result.Run {
				return result.Run{Stdout: strings.ReplaceAll(judge.Output(boards), c.from, c.to)}
			}))
			text := worded(r, 1000)
			if r.Verdict != c.verdict || !strings.Contains(text, c.says) ||
				strings.Contains(text, "\x1b") || strings.Contains(text, "leaking") {
				t.Errorf("got %s\nwant %s saying %q, with no escape code and no leak", text, c.verdict, c.says)
			}
		})
	}
}

func TestWhiteSpaceDoesNotHideAWrongAnswer(t *testing.T) {
	wrong := having("stay")
	r := checked(t, fake(func(boards []sevenseas.Board) result.Run {
		return result.Run{Stdout: strings.ReplaceAll(wrong(boards).Stdout, "\n", " \n")}
	}))
	if r.Verdict != judge.WrongAnswer || named(r) == "" {
		t.Errorf("got %s\nwant WA with a fault named", worded(r, 80))
	}
}

func TestABadEndingIsTracedToItsBoard(t *testing.T) {
	for verdict, bad := range map[judge.Verdict]result.Run{
		judge.RuntimeError: {Ending: result.Crashed, Status: "exit status 3", Stderr: "\x1b[31mboom\n"},
		judge.OutputLimit:  {Ending: result.Flooded, Stdout: strings.Repeat("y", 1<<20)},
		judge.TimeLimit:    {Took: time.Hour},
	} {
		r := checked(t, fake(func(boards []sevenseas.Board) result.Run {
			if slices.ContainsFunc(boards, func(b sevenseas.Board) bool { return count(b, sevenseas.Enemy) == 9 }) {
				return bad
			}
			return result.Run{Stdout: judge.Output(boards), Took: time.Millisecond}
		}))
		f, text := r.Failure, worded(r, 80)
		if r.Verdict != verdict || len(f.Boards) != 1 || count(f.Boards[0], sevenseas.Enemy) != 9 ||
			len(text) > 10_000 || strings.Contains(text, "\x1b") {
			t.Fatalf("got %s\nwant a short, safe %s on one board of 9 enemies", text, verdict)
		}
		if verdict != judge.TimeLimit && count(f.Boards[0], sevenseas.Rock) > 0 {
			t.Errorf("got %s\nwant a board with no rock", text)
		}
	}
}

func TestAWrongAnswerGivesWayToACrash(t *testing.T) {
	wrong := answering(func(boards []sevenseas.Board, i int) bool { return boards[i].Winnable() != (i > 0) })
	r := checked(t, fake(func(boards []sevenseas.Board) result.Run {
		if count(boards[0], sevenseas.Rock) == 0 && count(boards[0], sevenseas.Enemy) == 1 {
			return result.Run{Ending: result.Crashed, Status: "exit status 3"}
		}
		return wrong(boards)
	}))
	if r.Verdict != judge.RuntimeError || count(r.Failure.Boards[0], sevenseas.Enemy) != 1 {
		t.Errorf("got %s\nwant a run-time error on a board with one enemy", worded(r, 80))
	}
}

func TestASlowProgramIsNoTimeLimit(t *testing.T) {
	for _, speed := range []struct{ start, each time.Duration }{
		{0, 7 * time.Second},
		{12 * time.Second, time.Millisecond},
	} {
		runs := 0
		r := checked(t, fake(func(boards []sevenseas.Board) result.Run {
			runs++
			return result.Run{Stdout: judge.Output(boards), Took: speed.start + speed.each*time.Duration(len(boards))}
		}))
		if r.Verdict != judge.Accepted || r.Boards != 6000 || speed.start > 0 && runs > 20 {
			t.Errorf("%v, in %d runs: got %s\nwant AC on 6000 boards, and few runs if it starts slowly",
				speed, runs, worded(r, 80))
		}
	}
}

// taking makes a program take so long for each run and for each board.
func taking(start, each time.Duration, p fake) fake {
	return func(boards []sevenseas.Board) result.Run {
		run := p(boards)
		run.Took = start + each*time.Duration(len(boards))
		return run
	}
}

func TestTestingStopsAtItsDeadline(t *testing.T) {
	s := check.Settings{Duration: time.Minute, Boards: 6000, Timeout: 5 * time.Second}
	r, took := checkedWith(t, taking(0, 50*time.Millisecond, right), s)
	if r.Verdict != judge.Accepted || !r.Partial || !strings.Contains(worded(r, 1000), "only part of the suite") ||
		took < time.Minute || took > time.Minute+10*time.Second {
		t.Errorf("after %v, got %s\nwant a partial AC after 60 to 70 seconds", took, worded(r, 80))
	}
}

func TestShrinkingStopsAtItsDeadline(t *testing.T) {
	wrong := answering(func(boards []sevenseas.Board, i int) bool {
		return boards[i].Winnable() != (count(boards[i], sevenseas.Rock) > 30)
	})
	r, took := checkedWith(t, taking(4*time.Second, 0, wrong), check.Settings{Timeout: 20 * time.Second})
	if r.Verdict != judge.WrongAnswer || r.Failure.Minimal || took > 2*time.Minute {
		t.Errorf("after %v, got %s\nwant WA, not minimal, within two minutes", took, worded(r, 80))
	}
}

func TestLeakingState(t *testing.T) {
	rockyWin := func(b sevenseas.Board) bool { return count(b, sevenseas.Rock) > 20 && b.Winnable() }
	for verdict, p := range map[judge.Verdict]fake{
		judge.WrongAnswer: answering(func(boards []sevenseas.Board, i int) bool {
			return boards[i].Winnable() || slices.ContainsFunc(boards[:i], rockyWin)
		}),
		judge.TimeLimit: func(boards []sevenseas.Board) result.Run {
			if len(boards) > 1 {
				return result.Run{Took: time.Hour}
			}
			return result.Run{Stdout: judge.Output(boards)}
		},
	} {
		r := checked(t, p)
		if r.Verdict != verdict || len(r.Failure.Boards) != 2 || named(r) != "" ||
			!strings.Contains(worded(r, 1000), "state is leaking") {
			t.Errorf("got %s\nwant %s on two boards, told as a leak", worded(r, 80), verdict)
		}
	}
}

func TestAnUnsteadyFailureIsNotCalledALeak(t *testing.T) {
	runs := 0
	r := checked(t, answering(func(boards []sevenseas.Board, i int) bool {
		runs++
		return boards[i].Winnable() != (runs == 50)
	}))
	if f := r.Failure; r.Verdict != judge.WrongAnswer || !f.Unsteady || f.Leaks || f.Minimal {
		t.Errorf("got %s\nwant WA, unsteady, with no leak and no claim to be minimal", worded(r, 80))
	}
}

func TestTooFewAnswersAreNoDiagnosisEitherWay(t *testing.T) {
	misreader, runs := having("stay"), 0
	r := checked(t, fake(func(boards []sevenseas.Board) result.Run {
		runs++
		if runs > 60 {
			return result.Run{Took: time.Hour}
		}
		run := misreader(boards)
		run.Took = 7 * time.Second * time.Duration(len(boards))
		return run
	}))
	text := worded(r, 1000)
	if r.Verdict != judge.WrongAnswer || named(r) != "" || !strings.Contains(text, "too few answers") {
		t.Errorf("got %s\nwant WA with no name, for too few answers", text)
	}
}

func TestInputIsTestedAloneAndInOneRun(t *testing.T) {
	var inputs []string
	r, _ := checkedWith(t, fake(func(boards []sevenseas.Board) result.Run {
		inputs = append(inputs, judge.Input(boards))
		return result.Run{Stdout: judge.Output(boards)}
	}), check.Settings{Input: sevenseas.Boards(strings.NewReader(judge.Input(suite.Sample()))), Timeout: time.Second})
	var text strings.Builder
	err := report.Of(r, report.Shell{}).JSON(&text)
	if err != nil || !slices.Equal(inputs, []string{judge.Input(suite.Sample())}) {
		t.Fatalf("got the runs %q and the error %v, want one run of the sample", inputs, err)
	}
	want := `{"verdict":"AC","seed":0,"boards":3,"partial":false,"nanoseconds_per_board":0,` +
		`"peak_memory_bytes":0,"notes":[],"diagnosis":[],"suspects":[]}` + "\n"
	if text.String() != want {
		t.Errorf("got %s, want %s", text.String(), want)
	}
}

// A breaking program cannot be started for its run with the number at, counted from 1.
type breaking struct {
	check.Runner
	runs, at int
}

var errBroken = errors.New("cannot start")

func (p *breaking) Run(ctx context.Context, input string, limit time.Duration) (result.Run, error) {
	p.runs++
	if p.runs == p.at {
		return result.Run{}, errBroken
	}
	return p.Runner.Run(ctx, input, limit)
}

func TestAnErrorInAnyRunEndsTheCheckWithNoVerdict(t *testing.T) {
	crashes := fake(func([]sevenseas.Board) result.Run { return result.Run{Ending: result.Crashed} })
	alwaysWins := answering(func([]sevenseas.Board, int) bool { return true })
	s := check.Settings{Boards: 100, Timeout: time.Second, Score: true, Brief: true, Now: func() time.Time {
		return time.Unix(0, 0)
	}}
	for name, program := range map[string]fake{"right": right, "crashes": crashes, "always wins": alwaysWins} {
		whole := &breaking{Runner: program}
		if _, err := check.Run(t.Context(), whole, s, new(check.Progress)); err != nil {
			t.Fatal(err)
		}
		for at := 1; at <= whole.runs; at += 1 + at/8 {
			p := &breaking{Runner: program, at: at}
			facts, err := check.Run(t.Context(), p, s, new(check.Progress))
			if !errors.Is(err, errBroken) || facts.Verdict != "" || p.runs != at {
				t.Errorf("%s: got %q and %v after %d runs, want no verdict and %v after %d",
					name, facts.Verdict, err, p.runs, errBroken, at)
			}
		}
	}
}
