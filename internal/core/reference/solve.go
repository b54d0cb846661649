package reference

import (
	"slices"

	"github.com/sevenseas/sevenseas"
)

// A Solution is what the search found.
type Solution struct {
	Win    bool
	Plan   sevenseas.Plan // a shortest win; of several, the first in the order of the moves
	States int            // how many the search reached, as a measure of its cost
}

// Solve searches breadth first, trying the moves in order, so the first win
// that it meets is the plan.
func Solve(start State) Solution {
	if start.Won() {
		return Solution{Win: true, States: 1}
	}
	queue := []visit{{state: start}}
	seen := map[State]bool{start: true}
	for i := 0; i < len(queue) && queue[i].turns < Limit; i++ {
		for m := range sevenseas.Moves() {
			next, outcome := Play(queue[i].state, m)
			if outcome != Alive || seen[next] {
				continue
			}
			seen[next] = true
			queue = append(queue, visit{next, m, i, queue[i].turns + 1})
			if next.Won() {
				return Solution{true, planToLast(queue), len(queue)}
			}
		}
	}
	return Solution{States: len(queue)}
}

// A visit is a state and how the search came to it.
type visit struct {
	state State
	move  sevenseas.Move
	from  int // an index into the queue
	turns int
}

func planToLast(queue []visit) (plan sevenseas.Plan) {
	for i := len(queue) - 1; i > 0; i = queue[i].from {
		plan = append(plan, queue[i].move)
	}
	slices.Reverse(plan)
	return plan
}
