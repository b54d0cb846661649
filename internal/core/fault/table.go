package fault

import (
	"fmt"
	"slices"
	"sync"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/reference"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// All returns every fault, with the lookalikes last. After adding one, run go
// generate to find its probes.
var All = sync.OnceValue(func() []*Fault {
	return slices.Concat(
		ofTheShip(), missingMoves(), missingEdges(), ofTheEnemies(), ofTheSearch(), lowLimits(), lookalikes(),
	)
})

// First returns the first fault with the ID, or nil.
func First(id ID) *Fault {
	for _, f := range All() {
		if f.ID == id {
			return f
		}
	}
	return nil
}

const wrapAdvice = "The board does not wrap: check that the row is from 0 to 8 and the column from 0 to 7."

func ofTheShip() []*Fault {
	return []*Fault{
		{
			ID: "stay",
			Advice: "Your program lets the ship stand still. The ship must move in every turn: " +
				"leave (0, 0) out of its moves.",
			Forms: []Form{func(m *Model) { m.stays = true }},
		},
		{
			ID: "ram",
			Advice: "Your program lets the ship move onto an enemy, which sinks. The ship may move only onto sea: " +
				"look for an enemy on its new cell before the enemies move.",
			Forms: []Form{
				func(m *Model) { m.rams = true },
				func(m *Model) { m.rams, m.ramWrecks = true, true },
			},
		},
		{
			ID: "sail-on-rocks",
			Advice: "Your program lets the ship move onto rocks. Rocks and wrecks both block it: " +
				"allow a move only onto sea.",
			Forms: []Form{
				func(m *Model) { m.ontoRocks, m.ontoWrecks = true, true },
				func(m *Model) { m.ontoRocks = true },
				func(m *Model) { m.ontoRocks, m.ontoWrecks, m.crushes = true, true, true },
				func(m *Model) { m.ontoRocks, m.ontoWrecks, m.escape = true, true, onHazard },
			},
		},
		{
			ID: "walled-in-wins",
			Advice: "Your program counts a ship with only rocks, wrecks and edges around it as a win. " +
				"A ship that cannot move has lost: count a win only when no enemy is left.",
			Forms: []Form{
				func(m *Model) { m.winsWhen = walledIn },
				func(m *Model) { m.winsWhen = trapped },
			},
		},
		{
			ID: "win-needs-a-move",
			Advice: "Your program counts a win only if the ship can move again afterwards. " +
				"The game is won as soon as the last enemy sinks: test for that before you try the next moves.",
			Forms: []Form{func(m *Model) { m.winNeedsMove = true }},
		},
		{
			ID: "no-diagonals",
			Advice: "Your program moves the ship only north, east, south and west. It has eight moves: " +
				"add the four diagonal ones.",
			Forms: []Form{func(m *Model) {
				for _, move := range []sevenseas.Move{sevenseas.NE, sevenseas.SE, sevenseas.SW, sevenseas.NW} {
					m.missing[move] = true
				}
			}},
		},
		{
			ID:     "wrap",
			Advice: "Your program lets the ship leave by one edge and enter by the opposite one. " + wrapAdvice,
			Forms:  []Form{func(m *Model) { m.wrapRows, m.wrapCols = true, true }},
		},
		{
			ID:     "wrap",
			Detail: "sideways",
			Advice: "Your program lets the ship leave by the east or west edge and enter by the other. " +
				wrapAdvice + " If a cell is one number, add the move to its row and column apart.",
			Forms: []Form{
				func(m *Model) { m.wrapCols = true },
				func(m *Model) { m.wrapCols, m.spills = true, true },
			},
		},
		{
			ID:     "wrap",
			Detail: "upright",
			Advice: "Your program lets the ship leave by the north or south edge and enter by the other. " + wrapAdvice,
			Forms:  []Form{func(m *Model) { m.wrapRows = true }},
		},
	}
}

func ofTheEnemies() []*Fault {
	return []*Fault{
		{
			ID: "no-wrecks",
			Advice: "Your program leaves sea where enemies collide. " +
				"They leave a wreck, which sinks enemies and blocks the ship as a rock does: " +
				"mark the cell, and keep it in the search's state.",
			Forms: []Form{func(m *Model) { m.pair.noWreck = true }},
		},
		{
			ID: "third-survives",
			Advice: "Your program sinks colliding enemies in pairs, so the third into a cell stays afloat. " +
				"All of them sink and leave a wreck: " +
				"move every enemy first, then sink all on any cell that has two or more.",
			Forms: []Form{
				func(m *Model) { m.trio = aftermath{survivor: true, noWreck: true} },
				func(m *Model) { m.trio = aftermath{survivor: true} },
			},
		},
		{
			ID: "one-survives",
			Advice: "Your program keeps an enemy afloat where enemies collide. All of them sink and leave a wreck: " +
				"count the enemies that arrive on each cell, and sink all on any that has two or more.",
			Forms: []Form{func(m *Model) { m.pair = aftermath{survivor: true, noWreck: true} }},
		},
		oneAtATime("forward", queues(false)...),
		oneAtATime("backward", queues(true)...),
		oneAtATime("fleeing",
			func(m *Model) { m.queue, m.flees = asListed, true },
			func(m *Model) { m.queue, m.flees = byRow, true }),
		{
			ID: "chases-old-cell",
			Advice: "Your program moves the enemies toward the cell that the ship has just left. " +
				"They go for its new cell: move the ship first, and aim them at that.",
			Forms: []Form{
				func(m *Model) { m.chaseOld = true },
				func(m *Model) { m.chaseOld, m.oldCatches = true, true },
				func(m *Model) { m.enemiesFirst = true },
			},
		},
		{
			ID: "rocks-vanish",
			Advice: "Your program takes a rock away when an enemy hits it. Rocks and wrecks stay for the whole game: " +
				"remove only the enemy.",
			Forms: []Form{
				func(m *Model) { m.rocksGo, m.wrecksGo = true, true },
				func(m *Model) { m.rocksGo, m.wrecksGo, m.goAtOnce = true, true, true },
				func(m *Model) { m.rocksGo = true },
			},
		},
		{
			ID: "erases-arrivals",
			Advice: "Your program clears each enemy's old cell as it moves that enemy, " +
				"which wipes out another that has just arrived there. " +
				"Clear every old cell first, or write the new cells to a fresh grid.",
			Forms: []Form{func(m *Model) { m.wipes = true }},
		},
		{
			ID: "collide-on-ship",
			Advice: "Your program sinks enemies that reach the ship together, and lets the ship live. " +
				"Any enemy on its cell catches it: look for that before you sink any.",
			Forms: []Form{
				func(m *Model) { m.escape = fromWreckage },
				func(m *Model) { m.escape = fromCrowd },
				func(m *Model) { m.escape = fromLastOnes },
			},
		},
	}
}

func ofTheSearch() []*Fault {
	return []*Fault{
		forgetsEnemies("by-cell",
			func(m *Model) { m.memory = shipOnly },
			func(m *Model) { m.memory, m.hasty = shipOnly, true }),
		forgetsEnemies("by-turn",
			func(m *Model) { m.memory = shipAndTurn },
			func(m *Model) { m.memory, m.hasty = shipAndTurn, true },
			func(m *Model) { m.memory = turnAndWrecks }),
		forgetsEnemies("by-count",
			func(m *Model) { m.memory = turnAndCount },
			func(m *Model) { m.memory = shipAndCount }),
		forgetsEnemies("by-count-and-turn", func(m *Model) { m.memory = countAndTurn }),
		deadEndStops("broad", broad, trapped, walledIn, checkmated),
		deadEndStops("deep", deep, trapped, checkmated),
		deadEndStops("caught", eitherWay, checkmated),
		forgetsWrecks("broad", broad),
		forgetsWrecks("deep", deep),
		keepsWrecks("everywhere",
			func(m *Model) { m.shares = wrecksStay },
			func(m *Model) { m.shares = wrecksStayEvenIfCaught }),
		keepsWrecks("for-siblings", func(m *Model) { m.shares = wrecksStayForSiblings }),
		{
			ID:     "keeps-wrecks",
			Detail: "when-caught",
			Advice: "Your search keeps the wrecks of a move that gets the ship caught, " +
				"so they are still there when it tries other moves. " +
				"Test for the catch before you mark any wreck, or undo them there too.",
			Forms: inEveryOrder(eitherWay, func(m *Model) { m.shares = wrecksStayOnlyIfCaught }),
		},
		{
			ID: "erases-rocks",
			Advice: "Your search's undo writes sea over a rock on which enemies sank, " +
				"so the rock is gone when it tries other moves. " +
				"Put back what each cell held before, or note as new only the wrecks that were made on sea.",
			Forms: inEveryOrder(deep,
				func(m *Model) { m.shares = pairsEraseRocks },
				func(m *Model) { m.shares = hitsEraseRocks }),
		},
	}
}

func oneAtATime(detail string, forms ...Form) *Fault {
	const advice = "Your program moves the enemies one at a time, so one can run into another that has yet to move. " +
		"They all move together: work out every new cell first, and only then see who sinks."
	return &Fault{"one-at-a-time", detail, advice, forms}
}

func forgetsEnemies(detail string, forms ...Form) *Fault {
	const advice = "Your search's memory of states leaves out where the enemies are, so it takes a new state for one " +
		"that it has seen. A state is the ship, every enemy and every wreck: remember all of them, or nothing."
	return &Fault{"forgets-enemies", detail, advice, inEveryOrder(eitherWay, forms...)}
}

func deadEndStops(detail string, depthFirst []bool, ends ...deadEnd) *Fault {
	const advice = "Your search gives up altogether at a state from which the ship has no move. " +
		"Only that state is lost: go on with the other states and moves."
	var forms []Form
	for _, end := range ends {
		forms = append(forms, func(m *Model) { m.stopsWhen = end })
	}
	return &Fault{"dead-end-stops", detail, advice, inEveryOrder(depthFirst, forms...)}
}

func forgetsWrecks(detail string, depthFirst []bool) *Fault {
	const advice = "Your search's memory of states leaves out the wrecks, so it takes a new state for one that it has " +
		"seen. Two states that differ only in their wrecks are not the same: put the wrecks in the key."
	return &Fault{"forgets-wrecks", detail, advice, inEveryOrder(depthFirst, func(m *Model) { m.memory = allButWrecks })}
}

func keepsWrecks(detail string, forms ...Form) *Fault {
	const advice = "Your search keeps the wrecks of a move when it goes back to try another. " +
		"Give each move its own copy of the grid, every row of it, or undo its wrecks before you try the next move."
	return &Fault{"keeps-wrecks", detail, advice, inEveryOrder(eitherWay, forms...)}
}

func lookalikes() []*Fault {
	return []*Fault{
		lookalike("Your program lets the ship move onto wrecks. They block it as rocks do.",
			func(m *Model) { m.ontoWrecks = true }),
		lookalike("Your program's wrecks sink no enemy. They sink enemies as rocks do.",
			func(m *Model) { m.softWrecks = true }),
		lookalike("Your program's wrecks go down with the enemy that hits them. They stay for the whole game.",
			func(m *Model) { m.wrecksGo = true }),
		lookalike("Your program leaves a wreck where enemies collide, but keeps one of them afloat. All of them sink.",
			func(m *Model) { m.pair = aftermath{survivor: true} }),
		lookalike("Your program lets the ship live when an enemy reaches it. That loses the game.",
			func(m *Model) { m.escape = bySinking },
			func(m *Model) { m.escape = byIgnoring }),
		lookalike("Your program counts a win when every move gets the ship caught. That is a loss.",
			func(m *Model) { m.winsWhen = checkmated }),
		lookalike("Your program's enemies do not move diagonally. Each goes one row and one column toward the ship.",
			func(m *Model) { m.axis = rowsFirst },
			func(m *Model) { m.axis = columnsFirst },
			func(m *Model) { m.axis = fartherFirst }),
		lookalike("Your program moves an enemy again when its scan of the board comes to that enemy's new cell. "+
			"Write the new cells to a fresh board.",
			func(m *Model) { m.queue, m.again = byRow, true }),
		lookalike("Your program lets the ship sail off the board. "+
			"Check that the row is from 0 to 8 and the column from 0 to 7.",
			func(m *Model) { m.margins[east] = 1 },
			func(m *Model) { m.margins[south] = 1 },
			func(m *Model) { m.margins[east], m.margins[south] = 1, 1 },
			func(m *Model) { m.margins[north], m.margins[west] = reference.Limit, reference.Limit },
			func(m *Model) { m.margins = [...]int8{1, 1, 1, 1} }),
		lookalike("Your program never takes the ship back to the cell where it began. "+
			"That cell is sea once the ship has left it.",
			func(m *Model) { m.shuns.shipStart = true }),
		lookalike("Your program never takes the ship back to a cell where it has been. Some wins need that: "+
			"a cell is sea once the ship has left it, and with the enemies elsewhere it is a new state.",
			func(m *Model) { m.shuns.shipStart, m.shuns.wake = true, true }),
		lookalike("Your program never takes the ship to a cell where an enemy began. "+
			"That cell is sea once the enemy has left it.",
			func(m *Model) { m.shuns.enemyStarts = true }),
		lookalike("Your search's memory keeps only a weak hash of the enemies' cells, "+
			"so different states can look the same. Keep the cells themselves.",
			inEveryOrder(eitherWay,
				func(m *Model) { m.memory = sumOfCells },
				func(m *Model) { m.memory = xorOfCells })...),
	}
}

func lookalike(advice string, forms ...Form) *Fault { return &Fault{Advice: advice, Forms: forms} }

// queues returns the forms in which enemies move one at a time.
func queues(reverse bool) (forms []Form) {
	for _, waits := range []bool{false, true} {
		for _, q := range []queue{asListed, byRow, byColumn} {
			forms = append(forms, func(m *Model) { m.queue, m.reverse, m.waits = q, reverse, waits })
		}
	}
	return forms
}

func missingMoves() (faults []*Fault) {
	for move := range sevenseas.Moves() {
		step := sevenseas.Cell{}.Step(move)
		faults = append(faults, &Fault{
			ID:     "missing-move",
			Detail: move.String(),
			Advice: fmt.Sprintf("Your program never moves the ship %v. "+
				"See that its list of moves has (%d, %d), as row and column, and that the loop reaches all eight.",
				render.Direction(move), step.Row, step.Col),
			Forms: []Form{func(m *Model) { m.missing[move] = true }},
		})
	}
	return faults
}

func missingEdges() (faults []*Fault) {
	for e, side := range [...]struct{ name, line string }{
		north: {"north", "first row"},
		east:  {"east", "last column"},
		south: {"south", "last row"},
		west:  {"west", "first column"},
	} {
		faults = append(faults, &Fault{
			ID:     "missing-edge",
			Detail: side.name,
			Advice: fmt.Sprintf("Your program never moves the ship onto the %s, the %s edge. "+
				"The board is 9 rows of 8: allow rows 0 to 8 and columns 0 to 7.", side.line, side.name),
			Forms: []Form{func(m *Model) { m.margins[e] = -1 }},
		})
	}
	return faults
}

func lowLimits() (faults []*Fault) {
	for limit := int8(1); limit < sevenseas.MaxPar; limit++ {
		faults = append(faults, &Fault{
			ID:     "low-limit",
			Detail: fmt.Sprint(limit),
			Advice: fmt.Sprintf("Your program gives up after move %d. "+
				"A win may take %d moves, and the judge allows %d: raise the search's depth limit.",
				limit, sevenseas.MaxPar, reference.Limit),
			Forms: []Form{func(m *Model) { m.limit = limit }},
		})
	}
	return faults
}
