package diagnose

import (
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// A Saved is an output that someone saved, judged against its input.
type Saved struct {
	Output
	Answered   int
	Unfinished bool       // it stops short, and every verdict until then is right
	Diagnosis  *Diagnosis // if answers that are in step with the boards are wrong
	Example    *Answer    // a small one that is surely wrong, if there is one
}

// MayLeak goes with an example from saved output that no fault explains.
const MayLeak = "It gave that answer in a run of many boards. If it is right on this one alone, state is leaking between them."

// Decode returns the text of a saved output, which may be UTF-16 with its byte-order mark.
func Decode(file io.Reader) (string, error) {
	text, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	return string(text), err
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
		wins, s.Slips = salvage(text, len(truth))
	}
	s.Answered = min(len(wins), len(truth))
	if slices.Equal(wins[:s.Answered], truth[:s.Answered]) {
		if s.Wins == nil && s.Answered > 0 {
			s.Unfinished = s.Answered < len(truth)
			s.Slips = append(s.Slips, fmt.Sprintf("Up to board %d, every verdict is right.", s.Answered))
		}
		return s
	}
	step := align(wins, truth)
	if step.slipped {
		s.Slips = append(s.Slips, fmt.Sprintf("From about board %d the answers are out of step with the boards, as if a line was lost or added. "+
			"So no fault is named. See that the program prints one line for every board, and that the file is whole.", step.trusted+1))
		return s
	}
	if step.trusted < s.Answered {
		s.Slips = append(s.Slips, fmt.Sprintf("From board %d the answers may be out of step, so those are left out.", step.trusted+1))
	}
	// With a line too few or too many, any one answer may be its neighbour's.
	s.diagnose(boards, wins[:step.trusted], len(wins) == len(truth))
	return s
}

func (s *Saved) diagnose(boards iter.Seq[sevenseas.Board], wins []bool, whole bool) {
	var answers []Answer
	for b := range boards {
		if len(wins) == 0 {
			break
		}
		a := Answer{b, wins[0]}
		wins = wins[1:]
		if len(answers) < MaxAnswers {
			answers = append(answers, a)
		}
		if whole && a.Wrong() && (s.Example == nil || len(gen.Removable(b)) < len(gen.Removable(s.Example.Board))) {
			s.Example = &a
		}
	}
	if d := Of(answers); d.Wrong > 0 {
		s.Diagnosis = &d
		if d.Named != nil {
			s.Example = &Answer{d.Named[0].Board, !d.Named[0].Board.Winnable()}
		}
	}
}

// salvage reads what answers it can from text of the wrong form, and says what is wrong with it.
func salvage(text string, boards int) (wins []bool, found []string) {
	lastLine := strings.LastIndex(text, "\n") + 1
	last := strings.Trim(text[lastLine:], " \r\ufffd") // half of a UTF-16 character reads as U+FFFD
	begun := func(answer string) bool { return last != answer && strings.HasPrefix(answer, last) }
	if lastLine < len(text) && (begun(judge.Win) || begun(judge.Loss)) {
		found = []string{fmt.Sprintf("The output is cut short, in the middle of line %d.", strings.Count(text, "\n")+1)}
		if text = text[:lastLine]; squeeze(text) == "" {
			return nil, found
		}
	}
	if squeeze(text) == "" {
		return nil, []string{noOutput}
	}

	lines := readLines(text)
	switch wins = lines.wins; {
	case len(wins) > boards, len(wins) == 0:
		found = append(found, miscount(len(wins), boards))
	case len(wins) < boards && found == nil:
		found = append(found, fmt.Sprintf("The output is cut short, or has lost lines: it has %d of the %d answers.", len(wins), boards))
	}
	if stray := lines.stray; stray.number > 0 {
		found = append(found, fmt.Sprintf("Line %d is the first stray line: %+.40q.", stray.number, stray.text))
		if len(wins) < boards && stray.answersBefore < len(wins) {
			wins, found = wins[:stray.answersBefore], append(found, "It may stand for a missing answer, so those after it are left out.")
		}
	}
	return wins, append(found, lines.slips...)
}
