package main

import (
	"slices"
	"unsafe"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// This is the memory of workspace.go in package search. The assembly takes its fields' offsets from go_asm.h.

// A node is a row of a queue.
type node struct{ ship, label, rocks, fleet value }

// These are the places of a label's bytes.
const (
	turnByte   = 0
	afloatByte = 1
	boardByte  = 2
	startByte  = 6
	ninthByte  = 7
)

// windowMask is set in a label whose window leaves out the first row.
const windowMask = 1 << 15

// parShift is where a result has its par.
const parShift = 21

// A queue is one that a routine may write to.
type queue uint8

const (
	same queue = iota // It is also read, and what is kept is packed at its front.
	next
	strays
	wins
	borders
)

// queueOffsets count from the queue that is read, or from the workspace.
var queueOffsets = [...]string{
	same:    "0",
	next:    "-queue__size",
	strays:  "workspace_strays",
	wins:    "workspace_wins",
	borders: "workspace_borders",
}

func (q queue) inWorkspace() bool { return q >= strays }

// A table has a record for each board.
type table uint8

const (
	results table = iota
	boards
)

const (
	resultSize = 4
	boardSize  = int(unsafe.Sizeof(cells.Pieces{}))
)

func (c *code) read(column string) value { return c.emit(read, detail{column: column}) }

func (c *code) readNode() node {
	return node{c.read("ship"), c.read("label"), c.read("rocks"), c.read("fleet")}
}

// words reads two words, at an offset, from the record of each node's board.
func (c *code) words(t table, offset uintptr) (first, second value) {
	even := c.emit(fetch, detail{table: t, offset: int(offset), lane: 0})
	odd := c.emit(fetch, detail{table: t, offset: int(offset), lane: 1})
	return c.do(firsts, even, odd), c.do(seconds, even, odd)
}

// keep adds the nodes that are not dead ends to a queue.
func (c *code) keep(to queue, n node) { c.keepWhere(to, n.ship, n) }

// keepWhere adds those for which a set has cells.
func (c *code) keepWhere(to queue, where value, n node) {
	picked := c.pick(where)
	c.emit(put, detail{queue: to, column: "ship"}, picked, n.ship)
	c.emit(put, detail{queue: to, column: "label"}, picked, n.label)
	c.emit(put, detail{queue: to, column: "rocks"}, picked, n.rocks)
	c.emit(put, detail{queue: to, column: "fleet"}, picked, n.fleet)
	c.emit(lengthen, detail{queue: to})
}

// note adds only the labels.
func (c *code) note(to queue, where, label value) {
	c.emit(put, detail{queue: to, column: "label"}, c.pick(where), label)
	c.emit(lengthen, detail{queue: to})
}

// queues returns those that the code writes to.
func (c *code) queues() (written []queue) {
	for _, s := range c.steps {
		if s.op == lengthen {
			written = append(written, s.queue)
		}
	}
	return written
}

// readsBoards reports whether the routine takes the boards as an argument.
func (c *code) readsBoards() bool {
	return slices.ContainsFunc(c.steps, func(s step) bool { return s.table == boards })
}
