package search

import "github.com/sevenseas/sevenseas/internal/engine/cells"

// A dive searches one board depth first. It takes fewer nodes than the queues do,
// and follows each turn once however often it is split, but it has no use for vectors.
type dive struct {
	goal    Goal
	window  window
	start   set
	reached set   // every cell that the ship has reached
	limit   uint8 // the last turn still worth expanding
	route   route // the cells of each turn that led to the node in hand
	result  Result
	nodes   int
}

// needsOtherWindow reports whether a better route may leave the window. It must first come to its border, and few do.
func (d *dive) needsOtherWindow() bool { return d.reached&d.window.border()&every(d.limit > 0) != 0 }

// harmless reports whether there is nothing to sink on, and no two enemies can collide.
func harmless(board *cells.Pieces) bool { return board.Rocks.Empty() && !board.Enemies.Aligned() }

// One solves one board, which is as for [Search.Run].
func One(board *cells.Pieces, goal Goal) Result {
	d := dive{goal: goal}
	return d.solve(board)
}

func (d *dive) solve(board *cells.Pieces) Result {
	afloat := uint8(board.Enemies.Len())
	switch {
	case afloat == 0 && !board.Ship.Empty():
		return won
	case harmless(board):
		return lost
	}
	d.window, d.reached, d.limit, d.result = firstWindow(board.Ship), 0, MaxPar, lost
	for range 2 {
		first := node{turn: 1, afloat: afloat}
		first.begin(board, d.window)
		d.start = d.window.crop(board.Ship)
		d.descend(&first)
		if !d.needsOtherWindow() {
			break
		}
		d.window = d.window.other()
	}
	return d.result
}

// descend takes n through its remaining turns, and each child through its own.
func (d *dive) descend(n *node) {
	if n.afloat == 1 {
		d.duel(n)
		return
	}
	var (
		a     approach
		child node
	)
	for ; n.ship != 0 && n.turn <= d.limit; n.turn++ {
		d.nodes++
		d.reached |= n.ship
		events := a.follow(n)
		if n.turn == d.limit {
			events &= a.maySinkAll(n)
		}
		for events != 0 {
			part := a.split(n, &child, events)
			events, n.ship, d.route[n.turn-1] = events&^part, n.ship&^part, part
			if child.afloat == 0 {
				d.win(n.turn)
			} else if child.ship != 0 && n.turn < d.limit {
				d.descend(&child)
			}
			if d.limit < n.turn {
				return
			}
		}
		d.route[n.turn-1], n.ship = n.ship, n.ship.onward(n.rocks, a.squares)
	}
}

// duel is descend for one enemy, which has nobody to collide with. Its first event is its shortest win.
func (d *dive) duel(n *node) {
	for ship, turn := n.ship, n.turn; ship != 0 && turn <= d.limit; turn++ {
		d.nodes++
		d.reached |= ship
		reach := &spans[turn&7]
		rows, cols := reach.rows[n.fleet>>3&15].facing(ship), reach.cols[n.fleet&7].facing(ship)
		if part := ship & cols.steerOnto(rows.steerOnto(n.rocks, firstRow), firstCol); part != 0 {
			d.route[turn-1] = part
			d.win(turn)
			return
		}
		d.route[turn-1], ship = ship, ship.onward(n.rocks, rows.within&cols.within)
	}
}

func (d *dive) win(turn uint8) {
	if d.goal == Verdicts {
		d.result, d.limit = won, 0
		return
	}
	d.result, d.limit = min(d.result, d.route.first(d.start, int(turn))), turn
}
