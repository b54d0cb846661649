// Package sevenseas solves and plays the puzzle Seven Seas (UVa 10923).
//
// A ship and one to nine enemies stand on a board of nine rows and eight
// columns. In each turn the ship must move one cell, in any of eight directions,
// onto sea. Then every enemy moves one cell toward it. An enemy that reaches the
// ship catches it. One that lands on a rock or wreck sinks, and so do enemies
// that collide, leaving a wreck. The ship wins by sinking them all.
//
// Get a [Board] from [ParseBoard], [NewBoard], an [Order] for random ones or, for
// the judge's input, [Boards]. Play with [Board.Turns], [Board.Play] and
// [Board.Status], and edit with [Board.With]. Ask [Board.Winnable] for the verdict
// and [Board.Solve] for the plan; for many boards, [AppendWinnable] and
// [AppendSolutions] are several times faster. A board in any state survives
// [Board.MarshalText], and so JSON.
//
// Everything but a [Reader] is safe for concurrent use.
package sevenseas
