package check

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

var update = flag.Bool("update", false, "write known.in and known.groups again")

// They come a few from each case in turn, so that a slow program meets every kind before its time is up.
func TestTheKnownBoardsAreTheSuite(t *testing.T) {
	const few = 4 // a board's mirror images
	var (
		boards []sevenseas.Board
		groups []byte
	)
	cases := suite.Cases(0)
	cases = cases[:len(cases)-len(suite.Added())]
	for first, more := 0, true; more; first += few {
		more = false
		for _, c := range cases {
			if first < len(c.Boards) {
				boards, more = append(boards, c.Boards[first:min(first+few, len(c.Boards))]...), true
				groups = append(groups, bytes.Repeat([]byte{byte(c.Group())}, len(boards)-len(groups))...)
			}
		}
	}
	if *update {
		if err := errors.Join(os.WriteFile("known.in", []byte(judge.Input(boards)), 0o666), os.WriteFile("known.groups", groups, 0o666)); err != nil {
			t.Fatal(err)
		}
	} else if !slices.Equal(knownBoards()[:len(boards)], boards) || !bytes.Equal(knownGroups, groups) {
		t.Error("known.in is stale: run this test with -update")
	}
}
