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
	Judge Format = "judge"
	Moves Format = "moves"
	JSON  Format = "json"
)

// answers is one worker's memory for solving and writing.
type answers struct {
	wins      []bool
	solutions []sevenseas.Solution
	text      []byte
}

// write returns the boards' answers, valid until the next call.
func (a *answers) write(f Format, boards []sevenseas.Board, first int) []byte {
	a.text = a.text[:0]
	if f == Judge {
		a.wins = sevenseas.AppendWinnable(a.wins[:0], boards)
		a.text = judge.AppendOutput(a.text, a.wins)
		return a.text
	}
	a.solutions = sevenseas.AppendSolutions(a.solutions[:0], boards)
	for i, s := range a.solutions {
		if f == JSON {
			a.text = appendJSON(a.text, first+i, s)
		} else {
			a.text = appendMoves(a.text, s)
		}
	}
	return a.text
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
