package diagnose

import (
	"hash/crc32"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// These hold the method to its models. Package check's tests hold it to programs written without them.

var probes = sync.OnceValue(fault.Probes)

type solution func(sevenseas.Board) bool

func (s solution) answers(boards []sevenseas.Board) []Answer {
	return each(boards, func(b sevenseas.Board) Answer { return Answer{b, s(b)} })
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
		d := Of(solution(model.Wins).answers(probes()[:1200]))
		if ids(d.Named) != string(f.ID) || f.ID != "" && (d.Named[0].Advice != f.Advice || d.Unexplained > 0) {
			t.Errorf("%s\nis named %q, with %d answers unexplained", f.Advice, ids(d.Named), d.Unexplained)
			continue
		}
		for _, found := range d.Named {
			p, inSearch := found.Parting(), slices.Contains([]fault.ID{"forgets-enemies", "dead-end-stops", "low-limit", "walled-in-wins"}, f.ID)
			if model.Wins(found.Board) == found.Board.Winnable() || (p.Turn() == 0) != inSearch {
				t.Errorf("%s: parts at turn %d of\n%v", f.ID, p.Turn(), found.Board)
			}
		}
	}
}

func TestSeveralFaultsAreNamedChiefFirst(t *testing.T) {
	for _, want := range []string{"missing-move rocks-vanish stay", "chases-old-cell missing-edge", "no-wrecks forgets-enemies walled-in-wins"} {
		var faults []fault.ID
		for id := range strings.FieldsSeq(want) {
			faults = append(faults, fault.ID(id))
		}
		d := Of(having(faults...).answers(probes()))
		got := strings.Fields(ids(d.Named))
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(strings.FieldsSeq(want))) ||
			!slices.IsSortedFunc(d.Named, func(a, b Finding) int { return b.Behind - a.Behind }) {
			t.Errorf("%s are named %v", want, got)
		}
	}
}

func TestABrokenProgramGetsNoName(t *testing.T) {
	// Chance is drawn from the board, since the answers are worked out in no fixed order.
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
		for _, boards := range [][]sevenseas.Board{probes()[:1200], varied(150)} {
			if d := Of(s.answers(boards)); d.Named != nil || d.Unexplained != d.Wrong {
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
	answers := having("ram").answers(probes())
	want := Of(answers)
	slices.Reverse(answers)
	if got := Of(slices.Concat(answers, answers)); ids(got.Named) != "ram" || got.Named[0].Evidence != want.Named[0].Evidence || got.Boards != len(answers) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOtherBoardsServeAsFarAsTheyCan(t *testing.T) {
	if d := Of(having("stay").answers(varied(1000))); ids(d.Named) != "stay" || d.Named[0].Twinned {
		t.Errorf("1,000 boards name %q", ids(d.Named))
	}
	if d := Of(having("stay").answers(probes()[:100])); d.Named != nil || ids(d.Suspected) != "stay" {
		t.Errorf("100 boards name %q and suspect %q", ids(d.Named), ids(d.Suspected))
	}
}

func TestWhatIsSeenWhenNoFaultFits(t *testing.T) {
	enemies := func(b sevenseas.Board) []sevenseas.Cell { return slices.Collect(b.Cells(sevenseas.Enemy)) }
	for want, s := range map[string]solution{
		"^No fault .* every board a loss":                                 func(sevenseas.Board) bool { return false },
		"^No fault .* swapped":                                            func(b sevenseas.Board) bool { return !b.Winnable() },
		"a win that it calls a loss: .* Every one has at least 9 enemies": func(b sevenseas.Board) bool { return b.Winnable() && len(enemies(b)) < 9 },
		"a loss that it calls a win: .* gets a mirror image right.* a piece on the last row": func(b sevenseas.Board) bool {
			return b.Winnable() || slices.Max(each(enemies(b), func(c sevenseas.Cell) int { return c.Row })) == sevenseas.Rows-1
		},
	} {
		d := Of(s.answers(append(varied(300), probes()...)))
		if said := strings.Join(d.Notes(), " "); !regexp.MustCompile(want).MatchString(said) {
			t.Errorf("got %s\nwant %s", said, want)
		}
	}
}

func TestDamagedOutput(t *testing.T) {
	var lines []string
	for _, a := range having("no-wrecks").answers(probes()) {
		lines = append(lines, judge.Line(a.Win)+"\n")
	}
	right := slices.Collect(strings.Lines(judge.Output(probes())))
	for _, c := range []struct {
		name        string
		lines       [][]string
		says, named string
	}{
		{"whole", [][]string{lines}, "", "no-wrecks"},
		{"cut short", [][]string{lines[:700]}, "cut short, or has lost", "no-wrecks"},
		{"cut in a line", [][]string{lines[:700], {"Oh no"}}, "middle of line 701", "no-wrecks"},
		{"stray line", [][]string{lines[:9], {"depth 3\n"}, lines[9:]}, "Line 10 is the first stray", "no-wrecks"},
		{"lost line", [][]string{lines[:1500], lines[1501:]}, "From about board 15", ""},
		{"lost lines", [][]string{lines[:100], lines[400:]}, "out of step", ""},
		{"lost and cut", [][]string{lines[:100], lines[101:900]}, "out of step", ""},
		{"added line", [][]string{lines[:50], lines[49:]}, "out of step", ""},
		{"lost and added", [][]string{lines[:50], lines[51:], lines[:1]}, "out of step", ""},
		{"lost near the end", [][]string{right[:len(right)-20], right[len(right)-19:]}, "out of step", ""},
		{"lost many and cut", [][]string{right[:100], right[120:900]}, "out of step", ""},
		{"lost just before the cut", [][]string{right[:590], right[591:600]}, "out of step", ""},
		{"misspelled", [][]string{{strings.ReplaceAll(strings.Join(right, ""), "dead", "dxad")}}, "may stand for a missing answer", ""},
		{"right but cut", [][]string{right[:700], {"Oh no"}}, "line 701. Up to board 700, every verdict is right.", ""},
		{"nothing", nil, "no output at all", ""},
	} {
		s := ReadSaved(slices.Values(probes()), strings.Join(slices.Concat(c.lines...), ""))
		named := ""
		if d := s.Diagnosis; d != nil {
			if named = ids(d.Named); d.Unexplained > 0 {
				t.Errorf("%s: the damage is blamed on the program: %s", c.name, d.Notes())
			}
		}
		if said := strings.Join(s.Slips, " "); s.Verdict != judge.WrongAnswer || named != c.named || !strings.Contains(said, c.says) || (s.Example != nil) != (named != "") {
			t.Errorf("%s: %s, named %q: %s", c.name, s.Verdict, named, said)
		}
	}
}

func FuzzReadSaved(f *testing.F) {
	boards := varied(5)
	f.Add(judge.Output(boards))
	f.Add("Case 1: " + judge.Loss + "\r\n\nI'm")
	f.Fuzz(func(t *testing.T, text string) {
		s := ReadSaved(slices.Values(boards), text)
		if right := strings.ReplaceAll(text, "\r\n", "\n") == judge.Output(boards); right != (s.Verdict == judge.Accepted) || s.Example != nil && !s.Example.Wrong() {
			t.Errorf("%q: %+v", text, s)
		}
	})
}

func BenchmarkOf(b *testing.B) {
	answers := having("ram", "missing-edge").answers(probes())
	for b.Loop() {
		Of(answers)
	}
}
