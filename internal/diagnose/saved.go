package diagnose

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/gen"
	"github.com/sevenseas/sevenseas/internal/judge"
)

// A Saved is an output that someone saved, judged against its input.
type Saved struct {
	Output
	Answered  int
	Diagnosis *Diagnosis // if answers that are in step with the boards are wrong
	Example   *Answer    // a small one that is surely wrong, if there is one
}

// ReadSaved judges saved text, and diagnoses as far as the boards allow. It ranges over them twice.
func ReadSaved(boards iter.Seq[sevenseas.Board], text string) Saved {
	var truth []bool
	for b := range boards {
		truth = append(truth, b.Winnable())
	}
	s := Saved{Output: Read(truth, text)}
	wins := s.Wins
	if wins == nil {
		var mishaps []string
		wins, mishaps = salvage(text, len(truth))
		s.Slips = append(mishaps, s.Slips...)
	}
	s.Answered = min(len(wins), len(truth))
	if slices.Equal(wins[:s.Answered], truth[:s.Answered]) {
		return s
	}
	if from, slipped := outOfStep(wins, truth); slipped {
		s.Slips = append(s.Slips, fmt.Sprintf("From about board %d the answers are out of step with the boards, as if a line was lost or added. "+
			"So no fault is named. See that the program prints one line for every board, and that the file is whole.", from+1))
		return s
	}

	var answers []Answer
	n := 0
	for b := range boards {
		if n == s.Answered {
			break
		}
		a := Answer{b, wins[n]}
		if n++; len(answers) < MaxAnswers {
			answers = append(answers, a)
		}
		// With a line too few or too many, any one answer may be its neighbour's.
		if len(wins) == len(truth) && a.Win != truth[n-1] && (s.Example == nil || len(gen.Removable(b)) < len(gen.Removable(s.Example.Board))) {
			s.Example = &a
		}
	}
	if d := Of(answers); d.Wrong > 0 {
		s.Diagnosis = &d
		if d.Named != nil {
			s.Example = &Answer{d.Named[0].Board, !d.Named[0].Board.Winnable()}
		}
	}
	return s
}

// salvage reads what answers it can from text of the wrong form, and says what else it met.
func salvage(text string, boards int) (wins []bool, mishaps []string) {
	number, cut := 0, false
	for whole := range strings.Lines(text) {
		number++
		line := strings.TrimSpace(whole)
		begun := func(answer string) bool { return len(line) < len(answer) && strings.HasPrefix(answer, line) }
		switch _, isAnswer := slipIn(line); {
		case line == "":
		case !strings.HasSuffix(whole, "\n") && (begun(judge.Win) || begun(judge.Loss)):
			cut = true
		case isAnswer:
			wins = append(wins, !strings.Contains(letters(line), "dead"))
		case mishaps == nil:
			mishaps = []string{fmt.Sprintf("Line %d is the first stray line: %+.40q.", number, line)}
		}
	}
	switch {
	case cut:
		mishaps = append(mishaps, fmt.Sprintf("The output is cut short, in the middle of line %d.", number))
	case 0 < len(wins) && len(wins) < boards:
		mishaps = append(mishaps, "The output is cut short, or has lost lines. Its answers are matched with the boards from the first.")
	}
	return wins, mishaps
}

// outOfStep reports whether, from some answer on, the answers belong to other boards than their own.
func outOfStep(wins, truth []bool) (from int, slipped bool) {
	// So many answers that only a shift explains are beyond chance. A faulty program
	// in step has some, but far more that the shift would spoil.
	const sure, spoiled, widest = 24, 3, 8

	n, missing := min(len(wins), len(truth)), len(truth)-len(wins)
	shifts := []int{missing}
	for shift := 1; shift <= widest; shift++ {
		shifts = append(shifts, shift, -shift)
	}
	from = n
	for _, shift := range shifts {
		score, start, wrong := 0, 0, 0
		for i := range n {
			right, shifted := wins[i] == truth[i], 0 <= i+shift && i+shift < len(truth) && wins[i] == truth[i+shift]
			if !right {
				wrong++
			}
			switch {
			case shifted && !right:
				if score++; score == 1 {
					start = i
				}
			case right && !shifted:
				score = max(score-spoiled, 0)
			}
			// Near the end there is no room to be sure so, but one gap may explain every wrong answer.
			if score >= sure || i == n-1 && shift == missing && score == wrong && wrong >= minGain {
				from = min(from, start)
				break
			}
		}
	}
	return from, from < n
}
