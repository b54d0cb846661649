// Package cells holds sets of the board's 72 cells.
package cells

import (
	"iter"
	"math/bits"
)

// The board's size.
const (
	Rows  = 9
	Cols  = 8
	Count = Rows * Cols
)

// MaxEnemies is the most that a board may have.
const MaxEnemies = 9

// A Move is a step to a neighbouring cell.
type Move uint8

// The moves, clockwise.
const (
	N Move = iota
	NE
	E
	SE
	S
	SW
	W
	NW
)

// An Index numbers a cell in reading order:
//
//	 0  1  2  3  4  5  6  7
//	 8  9 10 11 12 13 14 15
//	          ...
//	64 65 66 67 68 69 70 71
type Index uint8

// At returns the cell at a row and column of the board.
func At(row, col int) Index { return Index(row*Cols + col) }

// Row counts from 0 in the north.
func (i Index) Row() int { return int(i / Cols) }

// Col counts from 0 in the west.
func (i Index) Col() int { return int(i % Cols) }

// A Set has one bit a cell, and so one byte a row.
type Set struct {
	Lo uint64 // the first eight rows
	Hi uint64 // the ninth
}

// Of returns the set that holds only i.
func Of(i Index) Set { return Set{1 << i, 1 << (i - 64)} }

// Union returns the cells in s or t.
func (s Set) Union(t Set) Set { return Set{s.Lo | t.Lo, s.Hi | t.Hi} }

// With returns s and the cell i.
func (s Set) With(i Index) Set { return s.Union(Of(i)) }

// Without returns s less the cell i.
func (s Set) Without(i Index) Set { return Set{s.Lo &^ Of(i).Lo, s.Hi &^ Of(i).Hi} }

// Has reports whether i is in s.
func (s Set) Has(i Index) bool { return (s.Lo>>i|s.Hi>>(i-64))&1 != 0 }

// Empty reports whether s has no cell.
func (s Set) Empty() bool { return s.Lo|s.Hi == 0 }

// Len returns the number of cells in s.
func (s Set) Len() int { return bits.OnesCount64(s.Lo) + bits.OnesCount64(s.Hi) }

// Aligned reports whether two cells of s share a row or a column.
func (s Set) Aligned() bool {
	cols := s.Lo | s.Lo>>32
	cols |= cols >> 16
	cols |= cols>>8 | s.Hi
	rows := s.Lo | s.Lo>>4
	rows |= rows >> 2
	rows |= rows >> 1
	usedRows := bits.OnesCount64(rows&0x0101010101010101) + int(min(s.Hi, 1))
	return min(usedRows, bits.OnesCount8(uint8(cols))) < s.Len()
}

// First returns the first cell of s, which must not be empty.
func (s Set) First() Index {
	if s.Lo == 0 {
		return Index(64 + bits.TrailingZeros64(s.Hi))
	}
	return Index(bits.TrailingZeros64(s.Lo))
}

// All yields the cells of s in reading order.
func (s Set) All() iter.Seq[Index] {
	return func(yield func(Index) bool) {
		for w, word := range [...]uint64{s.Lo, s.Hi} {
			for ; word != 0; word &= word - 1 {
				if !yield(Index(64*w + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Pieces says where they stand on one board. Assembly in package input fills it.
type Pieces struct {
	Ship    Set
	Enemies Set
	Rocks   Set // wrecks too, since they act alike
	Wrecks  Set // which of the rocks are wrecks
}
