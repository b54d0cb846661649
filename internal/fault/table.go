package fault

import (
	"fmt"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/reference"
)

// LowLimit is the ID of a fault for each limit below the longest par.
const LowLimit ID = "low-limit"

// All returns every fault.
func All() []*Fault {
	all := []*Fault{
		{
			"stay",
			"Your program lets the ship stand still. The ship must move in every turn: leave (0, 0) out of its moves.",
			[]Form{func(m *Model) { m.Stay = true }},
		},
		{
			"ram",
			"Your program lets the ship move onto an enemy, and that enemy vanishes. The ship may move only onto sea: look for an enemy on its new cell before the enemies move.",
			[]Form{func(m *Model) { m.Ramming = true }},
		},
		{
			"sail-on-rocks",
			"Your program lets the ship move onto rocks and wrecks. Both block it: allow a move only onto sea.",
			[]Form{func(m *Model) { m.SailOnRocks = true }},
		},
		{
			"walled-in-wins",
			"Your program counts a ship with only rocks, wrecks and edges around it as a win. A ship that cannot move has lost: count a win only when no enemy is left.",
			[]Form{func(m *Model) { m.WalledInWins = true }},
		},
		{
			"no-diagonals",
			"Your program moves the ship only north, east, south and west. It has eight moves: add the four diagonal ones.",
			[]Form{func(m *Model) { m.NoDiagonals = true }},
		},
		{
			"wrap",
			"Your program lets the ship leave by one edge and enter by the opposite one. The board does not wrap: check that the row is from 0 to 8 and the column from 0 to 7.",
			[]Form{func(m *Model) { m.Wrap = true }},
		},
		{
			"no-wrecks",
			"Your program leaves sea where enemies collide. They leave a wreck, which sinks enemies and blocks the ship as a rock does: mark the cell, and keep it in the search's state.",
			[]Form{func(m *Model) { m.NoWrecks = true }},
		},
		{
			"third-survives",
			"Your program sinks colliding enemies in pairs, so the third into a cell stays afloat. All of them sink and leave a wreck: move every enemy first, then sink all on any cell that has two or more.",
			[]Form{func(m *Model) { m.ThirdSurvives = true }},
		},
	}
	for limit := 1; limit < sevenseas.MaxPar; limit++ {
		all = append(all, &Fault{
			LowLimit,
			fmt.Sprintf("Your program gives up after move %d. A win may take %d moves, and the judge allows %d: raise the search's depth limit.", limit, sevenseas.MaxPar, reference.Limit),
			[]Form{func(m *Model) { m.Limit = limit }},
		})
	}
	return all
}
