package batch

import (
	"strconv"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/judge"
)

// A Format is a way to write one answer a line.
type Format string

// The formats.
const (
	AsJudge Format = "judge"
	AsMoves Format = "moves"
	AsJSON  Format = "json"
)

// A solver is one worker's memory for solving.
type solver struct {
	format    Format
	wins      []bool
	solutions []sevenseas.Solution
}

// appendAnswers appends a line for each board. The first has the given number.
func (s *solver) appendAnswers(dst []byte, boards []sevenseas.Board, first int) []byte {
	if s.format == AsJudge {
		s.wins = sevenseas.AppendWinnable(s.wins[:0], boards)
		return judge.AppendOutput(dst, s.wins)
	}
	s.solutions = sevenseas.AppendSolutions(s.solutions[:0], boards)
	for i, solution := range s.solutions {
		if s.format == AsJSON {
			dst = appendJSON(dst, first+i, solution)
		} else {
			dst = appendMoves(dst, solution)
		}
	}
	return dst
}

func appendMoves(dst []byte, s sevenseas.Solution) []byte {
	if !s.Win {
		return append(dst, "-\n"...)
	}
	return append(appendPlan(dst, s.Plan, " "), '\n')
}

// appendJSON needs no encoder, since no text of the user's is written.
func appendJSON(dst []byte, board int, s sevenseas.Solution) []byte {
	dst = strconv.AppendInt(append(dst, `{"board":`...), int64(board), 10)
	if !s.Win {
		return append(dst, `,"win":false,"moves":[]}`+"\n"...)
	}
	dst = appendPlan(append(dst, `,"win":true,"moves":["`...), s.Plan, `","`)
	return append(dst, `"]}`+"\n"...)
}

func appendPlan(dst []byte, plan sevenseas.Plan, between string) []byte {
	for i, m := range plan {
		if i > 0 {
			dst = append(dst, between...)
		}
		dst = append(dst, m.String()...)
	}
	return dst
}
