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

// SecondLadder returns puzzles that each have one shortest plan, the easiest first. That is by how many games it takes
// to play the plan by picking at random among the safe moves. People's progress names these boards, so they never change.
func SecondLadder() []Level {
	const (
		chain  = "A chain of wrecks: let a wreck sink enemies in more than one turn."
		three  = "Three enemies can meet in one cell."
		back   = "The way goes back through the start."
		toward = "Sail toward the enemy."
	)
	return []Level{
		{"c4-a1a4a5c6", three},
		{"d3-f1h2f3e4", chain},
		{"g7-d3f3h3c6f9", three},
		{"c3-e1f1g1f2b7-f5", three},
		{"e2-f3h4d5-e3", back},
		{"d8-f3c4g9h9", chain},
		{"h4-b5e5e6g7h8-c5", chain},
		{"c4-e6b8-c5", back},
		{"g8-c3g3b5a9d9", toward},
		{"b7-f8g8h8", three},
		{"b6-f7h7", toward},
		{"c8-e3f3g3b4", toward},
		{"e3-a1h2d4d8", chain},
		{"c6-a2c4e4f4g6", back},
		{"a2-g2d3d4d5a6", three},
		{"d6-b2h3f4f5", back},
		{"e3-a2b4d6h9-d5", toward},
		{"g8-h1a7d9-b4b7", toward},
		{"b4-b1b2f2h8", chain},
		{"b7-h1d2g3g5b6-a8", back},
		{"f7-h6b8c8e8a9-b7", three},
		{"e5-a3f8-c8", toward},
		{"d2-f5d7e7h8a9", chain},
		{"e9-c2f3c6b7c7", back},
	}
}
