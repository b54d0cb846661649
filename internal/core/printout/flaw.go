package printout

// A Flaw is something wrong with an output's form, whatever its verdicts.
type Flaw struct {
	Kind FlawKind
	Line int    // It first shows on this line, from 1. This is 0 if it is in no one line.
	Text string // This is that line.
}

// A FlawKind is one way for an output's form to be wrong.
type FlawKind uint8

// The kinds of flaw.
const (
	noFlaw FlawKind = iota

	// There is no answer at all.
	Empty
	OnStderr   // The answers went to standard error.
	Unanswered // The program answers other inputs.
	IsInput
	IsProgram // The text is a source or a binary.
	NoAnswers

	// The words are right, and the white space is not.
	BlankLine
	CarriageReturn
	TrailingSpace
	NoLastNewline
	Spacing

	// A line is not one of the judge's two.
	Stray
	ByteOrderMark
	SharedLine
	NULBytes
	Apostrophe
	NoExclamation
	Capitals
	Punctuation
	Misspelled

	// There is not one answer for each board.
	Doubled
	OnlyWins
	OnlyLosses
	TooMany
	TooFew
	CutInLine
	OutOfStep // From this line on, the answers are not known to belong to their boards.
	OfProbes  // The answers belong to the probes, and the input is another.
)
