package main

import (
	"slices"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/story"
)

// An idea is something that the turns of a puzzle's plan may have.
type idea struct {
	name string
	in   func(start sevenseas.Board, turns []sevenseas.Turn) bool
}

var ideas = []idea{{"chain", wreckChain}, {"three", threeMeet}, {"back", backToStart}, {"toward", towardEnemy}}

func turnsOf(b sevenseas.Board) []sevenseas.Turn { return story.Turns(b, b.Solve().Plan) }

func count(t sevenseas.Turn, has func(sevenseas.Pursuit) bool) (n int) {
	for _, e := range t.Enemies {
		if has(e) {
			n++
		}
	}
	return n
}

func wreckChain(_ sevenseas.Board, turns []sevenseas.Turn) bool {
	onWrecks := 0
	for _, t := range turns {
		onWrecks += min(count(t, func(e sevenseas.Pursuit) bool { return e.Fate == sevenseas.HitWreck }), 1)
	}
	return onWrecks >= 2
}

func threeMeet(_ sevenseas.Board, turns []sevenseas.Turn) bool {
	return slices.ContainsFunc(turns, func(t sevenseas.Turn) bool {
		return slices.ContainsFunc(t.Enemies, func(one sevenseas.Pursuit) bool {
			sameCell := func(e sevenseas.Pursuit) bool { return e.To == one.To }
			return one.Fate == sevenseas.Collided && count(t, sameCell) >= 3
		})
	})
}

func backToStart(start sevenseas.Board, turns []sevenseas.Turn) bool {
	return slices.ContainsFunc(turns, func(t sevenseas.Turn) bool { return start.At(t.To) == sevenseas.Ship })
}

// towardEnemy is true if the first move takes the ship nearer to every enemy.
func towardEnemy(_ sevenseas.Board, turns []sevenseas.Turn) bool {
	distance := func(a, b sevenseas.Cell) int { return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col) }
	t := turns[0]
	approached := func(e sevenseas.Pursuit) bool { return distance(e.From, t.To) < distance(e.From, t.From) }
	return count(t, approached) == len(t.Enemies)
}

// difficulty returns how many games it takes, on average, to play a won board's plan
// by picking at random among the moves that do not get the ship caught at once.
func difficulty(b sevenseas.Board) int {
	games := 1
	for _, t := range turnsOf(b) {
		safe := slices.DeleteFunc(slices.Collect(b.Turns()), func(other sevenseas.Turn) bool { return other.Caught })
		games, b = games*len(safe), t.After
	}
	return games
}
