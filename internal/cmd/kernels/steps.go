package main

// This is split.go from package search, with one node in each lane.

// fleetSize is how many enemies a word holds, at a byte each.
const fleetSize = 8

// A squad is some of a node's enemies, and their spans in its turn. Each value has a byte for each enemy,
// so one step serves them all. A row is given by its place, and a column by its bit.
type squad struct {
	size                  int
	north, south, faceRow value
	west, east, faceCol   value
	cols                  value
}

// squads returns the enemies of the fleet, and then the ninth if there is one.
func (c *code) squads(n node, afloat int) []squad {
	switch {
	case afloat == 1:
		return []squad{c.squad(n, c.spread(n.fleet, 0), 1)}
	case afloat > fleetSize:
		return []squad{c.squad(n, n.fleet, fleetSize), c.squad(n, c.spread(n.label, ninthByte), 1)}
	}
	return []squad{c.squad(n, n.fleet, afloat)}
}

func (c *code) squad(n node, starts value, size int) squad {
	s, turn, ship := squad{size: size}, c.spread(n.label, turnByte), c.spread(n.label, startByte)

	// A fleet's rows count from 1, so a row's place may be negative.
	row := c.plus(c.and(c.down(starts, 3), c.bytes(15)), c.pair(0xff*everyByte, 7*everyByte))
	s.north, s.south = c.minus(row, turn), c.plus(row, turn)

	col, bitOf := c.and(starts, c.bytes(7)), c.pair(0x8040201008040201, 0x80*everyByte)
	s.west = c.do(lookUp, bitOf, c.do(subtractToZero, col, turn))
	s.east = c.do(lookUp, bitOf, c.plus(col, turn))
	s.cols = c.or(c.minus(s.east, s.west), s.east)

	// The ship can only be beyond the edge that is on the side where it began.
	s.faceRow = c.choose(c.do(greaterBytes, starts, ship), s.north, s.south)
	s.faceCol = c.choose(c.do(greaterBytes, col, c.and(ship, c.bytes(7))), s.west, s.east)
	return s
}

// member spreads one enemy's byte of a squad's value. A squad of one has it spread already.
func (c *code) member(s squad, i int, a value) value {
	if s.size == 1 {
		return a
	}
	return c.spread(a, i)
}

// steer returns the row that an enemy takes, given the ship's and the edges of its span.
func (c *code) steer(row, north, south value) value {
	return c.do(minBytes, c.do(maxSignedBytes, row, north), south)
}

// An enemy is as in package search, but offRock is the ship cells that do not steer it onto a rock.
type enemy struct{ square, offRock, rowEdge, colEdge value }

// follow works out what one enemy can do.
func (c *code) follow(n node, s squad, i int) (e enemy) {
	steered := c.steer(c.places(), c.member(s, i, s.north), c.member(s, i, s.south)) // for each row of the ship
	cols, faceCol := c.member(s, i, s.cols), c.member(s, i, s.faceCol)
	e.square = c.only(c.do(equalBytes, steered, c.places()), cols)
	e.rowEdge = c.only(c.do(equalBytes, c.member(s, i, s.faceRow), c.places()), cols)
	e.colEdge = c.and(e.square, faceCol)

	// This is side.steerOnto: a look-up does the rows, and a test of the facing column does the columns.
	met := c.do(lookUp, n.rocks, steered)
	clearEdge := c.filled(c.emptyBytes(c.and(met, faceCol)))
	e.offRock = c.or(c.without(cols, met), c.without(clearEdge, cols))
	return e
}

// misses returns a full byte for each enemy of a squad that a single ship cell steers onto no cell of a set.
func (c *code) misses(s squad, cell, set value) value {
	row := c.steer(c.rowOf(cell), s.north, s.south)
	col := c.do(minBytes, c.do(maxBytes, c.total(cell), s.west), s.east)
	return c.filled(c.emptyBytes(c.and(c.do(lookUp, set, row), col)))
}

type overlap struct{ once, twice value }

func (c *code) overlap(o overlap, s value) overlap {
	return overlap{c.or(o.once, s), c.or(o.twice, c.and(o.once, s))}
}

// split splits nodes that have so many enemies afloat, two or more.
func (c *code) split(afloat int) {
	n, zero := c.readNode(), c.each(0)
	squads := c.squads(n, afloat)

	squares, calm := zero, n.ship
	rowEdges, colEdges := overlap{zero, zero}, overlap{zero, zero}
	for _, s := range squads {
		for i := range s.size {
			e := c.follow(n, s, i)
			squares, calm = c.or(squares, e.square), c.and(calm, e.offRock)
			rowEdges, colEdges = c.overlap(rowEdges, e.rowEdge), c.overlap(colEdges, e.colEdge)
		}
	}
	clashCols, calmRows := c.wholeCols(rowEdges.twice), c.otherRows(colEdges.twice)
	events := c.without(n.ship, c.and(c.without(calm, clashCols), calmRows))

	pivot := c.lowest(events)
	col, offRow := c.total(pivot), c.otherRows(pivot)
	wrecked := c.or(n.rocks, c.and(rowEdges.twice, col), c.without(colEdges.twice, offRow))

	// A line on which enemies clash is like no other, since the wreck falls on it.
	part := c.choose(c.empty(c.and(clashCols, pivot)), c.without(events, clashCols), c.and(events, col))
	part = c.choose(c.empty(c.and(calmRows, pivot)), c.without(part, offRow), c.and(part, calmRows))
	for _, s := range squads {
		offRocks := c.misses(s, pivot, n.rocks)
		for i := range s.size {
			part = c.without(part, c.do(xor, c.follow(n, s, i).offRock, c.member(s, i, offRocks)))
		}
	}
	c.emit(putParts, detail{}, part)
	c.noteBorder(n)
	fleet, sunk, danger := c.survivors(n, squads, pivot, wrecked)

	// Once it has only cells that sink nothing, the node goes on to its own next turn.
	rest, quiet := c.without(n.ship, part), c.do(equal, events, part)
	ship := c.choose(quiet, c.onward(rest, n.rocks, squares), rest)
	c.keep(same, node{ship, c.plus(n.label, c.only(quiet, c.each(1))), n.rocks, n.fleet})

	c.note(wins, c.only(c.do(equal, sunk, c.each(uint64(afloat))), part), n.label)
	label := c.minus(c.plus(n.label, c.each(1)), c.up(sunk, 8*afloatByte))
	child := node{c.onward(part, wrecked, danger), label, wrecked, fleet}
	c.keepWhere(next, c.only(c.do(equal, sunk, c.each(1)), child.ship), child)
	if afloat > 2 {
		c.keepWhere(strays, c.only(c.between(sunk, 2, afloat-1), child.ship), child)
	}
}

// between returns the mask of the lanes whose number, a byte, is from least to most.
func (c *code) between(number value, least, most int) value {
	if least == most {
		return c.do(equal, number, c.each(uint64(least)))
	}
	return c.empty(c.do(subtractToZero, c.minus(number, c.each(uint64(least))), c.each(uint64(most-least))))
}

// survivors returns the fleet that the pivot steers onto no rock or wreck, how many it lost, and its squares.
func (c *code) survivors(n node, squads []squad, pivot, wrecked value) (fleet, sunk, squares value) {
	fleet, sunk, squares = n.fleet, c.each(0), c.each(0)
	for k, s := range squads {
		floats := c.misses(s, pivot, wrecked)
		sunk = c.plus(sunk, c.without(c.each(everyByte>>(8*(fleetSize-s.size))), floats))
		for i := s.size - 1; i >= 0; i-- {
			stays := c.member(s, i, floats)
			squares = c.or(squares, c.and(c.follow(n, s, i).square, stays))
			if i < s.size-1 {
				fleet = c.closeUp(fleet, i, stays)
			}
		}
		if k > 0 { // If the ninth floats then another has sunk, and made room for it.
			joined := c.or(c.up(fleet, 8), c.down(n.label, 8*ninthByte))
			fleet = c.choose(c.empty(floats), fleet, joined)
		}
	}
	return fleet, c.sum(sunk), squares
}

// closeUp takes an enemy's byte out of a fleet, unless it stays.
func (c *code) closeUp(fleet value, i int, stays value) value {
	// These bits turn each place, from the enemy's on, into the one after it.
	onward := uint64(ascending^ascending>>8) >> (8 * i) << (8 * i)
	return c.do(lookUp, fleet, c.do(xor, c.places(), c.without(c.each(onward), stays)))
}

// duel is split for one enemy, which has nobody to collide with. Its first event is its shortest win.
func (c *code) duel() {
	n := c.readNode()
	c.noteBorder(n)
	e := c.follow(n, c.squads(n, 1)[0], 0)
	events := c.without(n.ship, e.offRock)
	c.emit(putParts, detail{}, events)
	c.note(wins, events, n.label)
	n.ship, n.label = c.onward(n.ship, n.rocks, e.square), c.plus(n.label, c.each(1))
	c.keepWhere(same, c.only(c.empty(events), n.ship), n)
}

// inNorth returns the mask of the labels whose window begins at the board's first row.
func (c *code) inNorth(label value) value { return c.empty(c.and(label, c.each(windowMask))) }

// noteBorder notes the nodes whose ship could leave the window.
func (c *code) noteBorder(n node) {
	border := c.choose(c.inNorth(n.label), c.each(lastRow), c.each(firstRow))
	c.note(borders, c.and(n.ship, border), n.label)
}

// prune drops the nodes whose turn is past the par of their board's result.
func (c *code) prune() {
	n := c.readNode()
	result, _ := c.words(results, 0)
	late := c.and(c.do(subtractToZero, n.label, c.down(result, parShift)), c.each(0xff<<(8*turnByte)))
	c.keepWhere(same, c.only(c.empty(late), n.ship), n)
}
