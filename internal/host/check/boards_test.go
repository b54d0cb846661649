package check

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

func TestEveryBoardOfTheSuiteIsTestedAndTheSampleFirst(t *testing.T) {
	want := 0
	for _, c := range suite.Cases(0) {
		want += len(c.Boards)
	}
	all := suiteBoards().all
	if len(all) != want {
		t.Errorf("got %d boards, want %d", len(all), want)
	}
	if sample := suite.Sample(); !slices.Equal(all[:len(sample)], sample) {
		t.Errorf("the boards begin with\n%v\nwant the sample\n%v", all[:len(sample)], sample)
	}
}

func TestEveryFormOfEveryListedFaultLosesPoints(t *testing.T) {
	var scored []sevenseas.Board
	for _, boards := range suiteBoards().byGroup {
		scored = append(scored, boards[:min(len(boards), scoredBoards)]...)
	}
	for _, f := range fault.All() {
		for n, form := range f.Forms {
			model := fault.Model{}.With(form)
			misjudged := func(b sevenseas.Board) bool { return model.Wins(b) != b.Winnable() }
			if f.ID != "" && !slices.ContainsFunc(scored, misjudged) {
				t.Errorf("form %d of %s is right on all %d scored boards, want a wrong answer",
					n, f.Name(), len(scored))
			}
		}
	}
}

func TestEachCaseHasBoardsAmongThoseScoredInItsGroup(t *testing.T) {
	for _, c := range suite.Cases(0) {
		if at := slices.Index(suiteBoards().byGroup[c.Group()], c.Boards[0]); at < 0 || at >= scoredBoards {
			t.Errorf("%s begins at board %d of its group, want one of the first %d", c.Name, at, scoredBoards)
		}
	}
}
