package page

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// A level is one board of a ladder.
type level struct {
	Board  game.Code `json:"board"`
	Par    int       `json:"par"`
	Lesson string    `json:"lesson"`
}

func ladder(nothing) ([]level, error) { return levelsOf(game.Ladder()) }

func puzzles(nothing) ([]level, error) { return levelsOf(game.SecondLadder()) }

func levelsOf(ladder []game.Level) (levels []level, err error) {
	for _, l := range ladder {
		b, err := l.Code.Board()
		if err != nil {
			return nil, err
		}
		levels = append(levels, level{l.Code, len(b.Solve().Plan), l.Lesson})
	}
	return levels, nil
}

// A dealRequest has a day, or else a seed and a par.
type dealRequest struct {
	Day  *struct{ Year, Month, Day int }
	Seed gen.Seed
	Par  int
}

func deal(r dealRequest) (game.Code, error) {
	deck := game.Shuffled(r.Seed, r.Par)
	if d := r.Day; d != nil {
		deck = game.Daily(d.Year, d.Month, d.Day)
	}
	dealt, err := deck(0)
	return game.CodeOf(dealt.Board), err
}

// A playRequest is a game as its link has it, and what to do next.
type playRequest struct {
	Board   game.Code
	Moves   string
	Undone  int    // So many of the last moves have been taken back.
	Command string // This is a move or a command, or is empty.
}

// A position is a game as it stands after a request.
type position struct {
	Board  game.Code `json:"board"` // A link may spell it in other ways.
	Moves  string    `json:"moves"`
	Undone int       `json:"undone"`
	Played int       `json:"played"`
	Par    int       `json:"par"`
	Status string    `json:"status"`

	Scene   scene    `json:"scene"`
	Options []option `json:"options"`
	Events  []string `json:"events,omitempty"`
	Result  []string `json:"result,omitempty"`

	Reply string          `json:"reply"` // This answers a command that changed nothing.
	Hint  *sevenseas.Move `json:"hint"`
}

// An option is a legal move, and what it would bring.
type option struct {
	Turn  *turn  `json:"turn"`
	Words string `json:"words"`
}

func play(r playRequest) (p position, err error) {
	g, err := resume(r)
	if err != nil {
		return p, err
	}
	commands := map[string]game.Command{
		"undo": game.Undo, "redo": game.Redo, "restart": game.Restart, "stay": game.Stay,
		"hint": game.Hint(func(m sevenseas.Move) string {
			p.Hint = &m
			return "sail " + render.Direction(m)
		}),
	}
	if m, ok := sevenseas.ParseMove(r.Command); ok {
		p.Reply = game.Move(m)(g)
	} else if command := commands[r.Command]; command != nil {
		p.Reply = command(g)
	}

	moves, played := g.Moves()
	start, _ := r.Board.Board() // The game has read it.
	p.Board = game.CodeOf(start)
	p.Moves = moves.String()
	p.Undone = len(moves) - played
	p.Played = played
	p.Par = g.Par
	p.Status = g.Now().Status().String()
	p.Scene = sceneOf(g.Now(), g.Last())
	p.Events = g.Events()
	p.Result = g.Result()
	p.Options = []option{}
	for t := range g.Now().Turns() {
		label := fmt.Sprintf("Sail %s to %v. %s", render.Direction(t.Move), t.To, render.Events(t))
		p.Options = append(p.Options, option{turnOf(t), label})
	}
	return p, nil
}

func resume(r playRequest) (*game.Game, error) {
	b, err := r.Board.Board()
	moves, planErr := sevenseas.ParsePlan(r.Moves)
	if err := cmp.Or(err, unfinished(b), planErr); err != nil {
		return nil, err
	}
	return game.Resume(game.Deal{Board: b}, moves, len(moves)-r.Undone)
}

// unfinished says what a board lacks to be played.
func unfinished(b sevenseas.Board) error {
	switch b.Status() {
	case sevenseas.Caught:
		return errors.New("the board needs a ship")
	case sevenseas.Won:
		return errors.New("the board needs an enemy")
	default:
		return nil
	}
}
