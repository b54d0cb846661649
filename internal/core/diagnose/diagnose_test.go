package diagnose

import (
	"context"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
)

// These hold the method to its models. Package check's tests hold it to programs written without them.

type solution func(sevenseas.Board) bool

func (s solution) answers(boards []sevenseas.Board) (all []Answer) {
	for _, b := range boards {
		all = append(all, Answer{b, s(b)})
	}
	return all
}

func (s solution) program() *Program {
	return &Program{Ask: s.answers, Late: func() bool { return false }}
}

func having(ids ...fault.ID) solution {
	var m fault.Model
	for _, id := range ids {
		m = m.With(fault.First(id).Forms[0])
	}
	return m.Wins
}

func ids(findings []Finding) string {
	var all []string
	for _, f := range findings {
		all = append(all, string(f.ID))
	}
	return strings.Join(all, " ")
}

func TestEachFaultIsNamedAndNoLookalike(t *testing.T) {
	for _, f := range fault.All() {
		model := fault.Model{}.With(f.Forms[len(f.Forms)/2])
		d := Of(t.Context(), solution(model.Wins).answers(slices.Concat(fault.Probes()[:1200], f.Pairs())), nil)
		if ids(d.Named) != string(f.ID) || f.ID != "" && (d.Named[0].Advice != f.Advice || d.Unexplained > 0) {
			t.Errorf("%s\nis named %q, with %d answers unexplained", f.Name()+f.Advice, ids(d.Named), d.Unexplained)
			continue
		}
		for _, found := range d.Named {
			p, inSearch := found.Difference(), slices.Contains([]fault.ID{"forgets-enemies", "dead-end-stops", "low-limit", "walled-in-wins", "forgets-wrecks", "keeps-wrecks", "erases-rocks"}, f.ID)
			if model.Wins(found.Board) == found.Board.Winnable() || (p.Turn() == 0) != inSearch {
				t.Errorf("%s: parts at turn %d of\n%v", f.ID, p.Turn(), found.Board)
			}
		}
	}
}

func TestSeveralFaultsAreNamedChiefFirst(t *testing.T) {
	for _, want := range []string{"missing-move rocks-vanish stay", "chases-old-cell missing-edge", "ram one-at-a-time", "ram missing-edge one-at-a-time", "no-wrecks forgets-enemies walled-in-wins", "ram stay", "wrap sail-on-rocks", "wrap third-survives", "wrap one-at-a-time"} {
		var faults []fault.ID
		for id := range strings.FieldsSeq(want) {
			faults = append(faults, fault.ID(id))
		}
		d := Of(t.Context(), having(faults...).answers(fault.Probes()), nil)
		got := strings.Fields(ids(d.Named))
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(strings.FieldsSeq(want))) ||
			!slices.IsSortedFunc(d.Named, func(a, b Finding) int { return b.Behind - a.Behind }) {
			t.Errorf("%s are named %v", want, got)
		}
	}
}

func TestABrokenProgramGetsNoName(t *testing.T) {
	chance := func(b sevenseas.Board) float64 {
		return rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(b.String()))), 1)).Float64()
	}
	for name, s := range map[string]solution{
		"dead":         func(sevenseas.Board) bool { return false },
		"king":         func(sevenseas.Board) bool { return true },
		"coin":         func(b sevenseas.Board) bool { return chance(b) < 0.5 },
		"contrary":     func(b sevenseas.Board) bool { return !b.Winnable() },
		"careless":     func(b sevenseas.Board) bool { return b.Winnable() != (chance(b) < 0.1) },
		"gives up":     func(b sevenseas.Board) bool { return b.Winnable() && chance(b) < 0.3 },
		"few pieces":   func(b sevenseas.Board) bool { return b.Winnable() && len(gen.Removable(b)) < 5 },
		"even par":     func(b sevenseas.Board) bool { return b.Winnable() && len(b.Solve().Plan)%2 == 0 },
		"has any move": func(b sevenseas.Board) bool { return b.Status() == sevenseas.InPlay },
	} {
		for _, boards := range [][]sevenseas.Board{fault.Probes()[:1200], varied(150)} {
			if d := Of(t.Context(), s.answers(boards), nil); d.Named != nil || d.Unexplained != d.Wrong {
				t.Errorf("%s, on %d boards, is named %q", name, len(boards), ids(d.Named))
			}
		}
	}
}

func varied(n int) (boards []sevenseas.Board) {
	for i := range n {
		boards = append(boards, gen.Seed(2).Varied(i))
	}
	return boards
}

func TestBoardsAreKnownByTheirPiecesAndCountOnce(t *testing.T) {
	answers := having("ram").answers(fault.Probes())
	want := Of(t.Context(), answers, nil)
	slices.Reverse(answers)
	if got := Of(t.Context(), slices.Concat(answers, answers), nil); ids(got.Named) != "ram" || got.Named[0].Evidence != want.Named[0].Evidence || got.Boards != len(answers) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOtherBoardsServeAsFarAsTheyCan(t *testing.T) {
	if d := Of(t.Context(), having("stay").answers(varied(1000)), nil); ids(d.Named) != "stay" || d.Named[0].Twinned {
		t.Errorf("1,000 boards name %q", ids(d.Named))
	}
	if d := Of(t.Context(), having("stay").answers(fault.Probes()[:200]), nil); d.Named != nil || ids(d.Suspected) != "stay" {
		t.Errorf("200 boards name %q and suspect %q", ids(d.Named), ids(d.Suspected))
	}
}

func TestAPatternGetsNoTheory(t *testing.T) {
	for want, s := range map[Pattern]solution{
		AlwaysWin:   func(sevenseas.Board) bool { return true },
		AlwaysLoss:  func(sevenseas.Board) bool { return false },
		AlwaysWrong: func(b sevenseas.Board) bool { return !b.Winnable() },
	} {
		if d := Of(t.Context(), s.answers(fault.Probes()), nil); d.Pattern != want || d.Suspected != nil {
			t.Errorf("got pattern %d, want %d", d.Pattern, want)
		}
	}
}

func TestANameNeedsABoardThatFailsAlone(t *testing.T) {
	right := solution(sevenseas.Board.Winnable)
	if d := Of(t.Context(), wrongFirst(having("stay").answers(fault.Probes())), right.program()); d.Named != nil || ids(d.Suspected) != "stay" || d.Unexplained != d.Wrong {
		t.Errorf("named %q, suspected %q", ids(d.Named), ids(d.Suspected))
	}
}

func BenchmarkOf(b *testing.B) {
	answers := having("ram", "missing-edge").answers(fault.Probes())
	for b.Loop() {
		Of(b.Context(), answers, nil)
	}
}

// An expiring context is cancelled once it has been looked at so many times.
type expiring struct {
	context.Context
	looks int
}

func (e *expiring) Err() error {
	if e.looks--; e.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestADiagnosisStopsSoonWhereverItIsCancelled(t *testing.T) {
	answers := having("ram", "stay").answers(fault.Probes()[:EnoughAnswers])
	whole := &expiring{t.Context(), math.MaxInt}
	Of(whole, answers, nil)
	const points, soon = 20, 20
	for i := range points {
		ctx := &expiring{t.Context(), (math.MaxInt - whole.looks) * i / points}
		if d := Of(ctx, answers, nil); d.Pin.Turns != nil || ctx.looks < -soon {
			t.Errorf("from point %d it looks %d times more, and pins %+v", i, -ctx.looks, d.Pin)
		}
	}
}

func TestADiagnosisThatIsCancelledAsksNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	unasked := &Program{Ask: func([]sevenseas.Board) []Answer { panic("asked") }}
	if d := Of(ctx, having("stay").answers(fault.Probes()), unasked); d.Named != nil {
		t.Error(ids(d.Named))
	}
}
