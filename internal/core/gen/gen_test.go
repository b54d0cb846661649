package gen

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

func TestSequencesKeepTheirBytes(t *testing.T) {
	for want, sequence := range map[string]func(Seed, int) sevenseas.Board{
		"58898591418f3337": Seed.Varied,
		"3995fe14865f6602": Seed.Cramped,
	} {
		var boards []sevenseas.Board
		for _, seed := range []Seed{0, 1, 1<<64 - 1} {
			for n := range 1000 {
				boards = append(boards, sequence(seed, n))
			}
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(judge.Input(boards)))); got != want {
			t.Errorf("sum %s, want %s", got, want)
		}
	}
}
