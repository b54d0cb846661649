package batch

import (
	"slices"
	"strconv"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/engine/cells"
	"github.com/sevenseas/sevenseas/internal/engine/search"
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
	format Format
	search *search.Search
	wins   []bool
}

func newSolver(format Format) *solver {
	return &solver{format: format, search: search.New(search.Kernels()[0])}
}

// appendAnswers appends a line for each board. The first has the given number.
func (s *solver) appendAnswers(dst []byte, boards []cells.Pieces, number int) []byte {
	for group := range slices.Chunk(boards, search.MaxBoards) {
		if s.format == AsJudge {
			s.wins = slices.Grow(s.wins[:0], len(group))[:len(group)]
			for i, r := range s.search.Run(group, search.Verdicts) {
				s.wins[i] = r.Win()
			}
			dst = judge.AppendOutput(dst, s.wins)
			continue
		}
		for _, r := range s.search.Run(group, search.Plans) {
			if s.format == AsJSON {
				dst = appendJSON(dst, number, r)
			} else {
				dst = appendMoves(dst, r)
			}
			number++
		}
	}
	return dst
}

func appendMoves(dst []byte, r search.Result) []byte {
	if !r.Win() {
		return append(dst, "-\n"...)
	}
	return append(appendPlan(dst, r, " "), '\n')
}

// appendJSON needs no encoder, since no text of the user's is written.
func appendJSON(dst []byte, board int, r search.Result) []byte {
	dst = strconv.AppendInt(append(dst, `{"board":`...), int64(board), 10)
	if !r.Win() {
		return append(dst, `,"win":false,"moves":[]}`+"\n"...)
	}
	dst = appendPlan(append(dst, `,"win":true,"moves":["`...), r, `","`)
	return append(dst, `"]}`+"\n"...)
}

func appendPlan(dst []byte, r search.Result, between string) []byte {
	for i, move := range search.AppendPlan(make(sevenseas.Plan, 0, sevenseas.MaxPar), r) {
		if i > 0 {
			dst = append(dst, between...)
		}
		dst = append(dst, move.String()...)
	}
	return dst
}
