package game

import "github.com/sevenseas/sevenseas/internal/core/gen"

// A Level is a board that teaches something.
type Level struct {
	Code   Code
	Lesson string
}

// Ladder returns levels from par 1 to par 7. The first few give the rules, one at a time.
func Ladder() []Level {
	return []Level{
		{"d6-d3-d4", "After each move of yours, the enemy steps toward you. Lure it onto the rock."},
		{"d6-c3e3", "No rocks here. Enemies that sail into the same cell both sink."},
		{"d4-a5b7c7", "A collision leaves a wreck, and a wreck sinks enemies as a rock does."},
		{"c7-b2d3-d2c4", "You cannot stand still, and an enemy that reaches you wins."},
		{"e5-c2c5d6-g8f9", "Enemies can collide only if they start in one row or column."},
		{"c6-c3f5f6h6-b3e4", "Make a wreck where the next enemy will pass."},
		{"c4-b3d3f4a8-a4g6h9", "A cell is free again once an enemy has left it."},
		{"d6-d1c3c4a6f9-a3e8", "Sometimes the way out is back."},
		{"f4-d1e3h5a8h8-b7f7c9", "Plan for the farthest enemy too."},
		{"f6-g2b3g4b5c5g5-b1h1h4", "Only one line wins this in five."},
		{"f8-g1f2f3c6c8f9-h1b4g5h6", "Two lines win this in six."},
		{"g7-e1g3g4a5b5d8d9-h3c5g8c9f9", "No board takes more than seven moves. This one takes all seven."},
	}
}

// Daily returns the deck that starts with the board of a day, which is the same for everyone.
func Daily(year, month, day int) Deck {
	const easiest, pars = 3, 3
	return Shuffled(gen.Seed(year*10_000+month*100+day), easiest+day%pars)
}
