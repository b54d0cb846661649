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
}

func newSolver(format Format) *solver {
	return &solver{format: format, search: search.New(search.Kernels()[0])}
}

// appendAnswers appends a line for each board. The first has the given number.
func (s *solver) appendAnswers(dst []byte, boards []cells.Pieces, number int) []byte {
	if s.format == AsJudge {
		return appendVerdicts(dst, s.search.Run(boards, search.Verdicts))
	}
	for i, r := range s.search.Run(boards, search.Plans) {
		if s.format == AsJSON {
			dst = appendJSON(dst, number+i, r)
		} else {
			dst = appendMoves(dst, r)
		}
	}
	return dst
}

// A stanza is the judge's lines for four verdicts. It is padded to a fixed size, so copying it takes no branch.
type stanza struct {
	text [4 * (len(judge.Win) + 1)]byte
	size int
}

// stanzas has one for each set of wins, with the first verdict in the lowest bit.
var stanzas = func() (all [1 << 4]stanza) {
	for wins := range all {
		s := &all[wins]
		s.size = len(judge.AppendOutput(s.text[:0], []bool{wins&1 != 0, wins&2 != 0, wins&4 != 0, wins&8 != 0}))
	}
	return all
}()

func appendVerdicts(dst []byte, results []search.Result) []byte {
	const room = len(stanza{}.text)
	end := len(dst)
	dst = slices.Grow(dst, len(results)/4*room)
	for ; len(results) >= 4; results = results[4:] {
		s := &stanzas[bit(results[0])|bit(results[1])<<1|bit(results[2])<<2|bit(results[3])<<3]
		*(*[room]byte)(dst[end : end+room]) = s.text
		end += s.size
	}
	dst = dst[:end]
	for _, r := range results {
		dst = append(append(dst, judge.Line(r.Win())...), '\n')
	}
	return dst
}

func bit(r search.Result) int {
	if r.Win() {
		return 1
	}
	return 0
}

func appendMoves(dst []byte, r search.Result) []byte {
	if !r.Win() {
		return append(dst, "-\n"...)
	}
	return append(spaced.appendPlan(dst, r), '\n')
}

// appendJSON needs no encoder, since no text of the user's is written.
func appendJSON(dst []byte, board int, r search.Result) []byte {
	dst = strconv.AppendInt(append(dst, `{"board":`...), int64(board), 10)
	if !r.Win() {
		return append(dst, `,"win":false,"moves":[]}`+"\n"...)
	}
	dst = quoted.appendPlan(append(dst, `,"win":true,"moves":["`...), r)
	return append(dst, `"]}`+"\n"...)
}

// A spelling has each move's name and what parts it from the next, padded so that one store copies both.
type spelling struct {
	words   [sevenseas.NW + 1][8]byte
	sizes   [sevenseas.NW + 1]int
	between int
}

var spaced, quoted = newSpelling(" "), newSpelling(`","`)

func newSpelling(between string) *spelling {
	s := &spelling{between: len(between)}
	for move := range s.words {
		s.sizes[move] = copy(s.words[move][:], sevenseas.Move(move).String()+between)
	}
	return s
}

// appendPlan takes a win of one move or more, as that of any board that was read is.
func (s *spelling) appendPlan(dst []byte, r search.Result) []byte {
	const room = len(s.words[0])
	end := len(dst)
	dst = slices.Grow(dst, sevenseas.MaxPar*room)
	for _, move := range search.AppendPlan(make(sevenseas.Plan, 0, sevenseas.MaxPar), r) {
		*(*[room]byte)(dst[end : end+room]) = s.words[move]
		end += s.sizes[move]
	}
	return dst[:end-s.between]
}
