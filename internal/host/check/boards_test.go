package check

import (
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/suite"
)

func TestEveryBoardOfTheSuiteIsTestedAndTheSampleFirst(t *testing.T) {
	want := 0
	for _, c := range suite.Cases(0) {
		want += len(c.Boards)
	}
	all := suiteBoards()
	if len(all) != want {
		t.Errorf("got %d boards, want %d", len(all), want)
	}
	if sample := suite.Sample(); !slices.Equal(all[:len(sample)], sample) {
		t.Errorf("the boards begin with\n%v\nwant the sample\n%v", all[:len(sample)], sample)
	}
}
