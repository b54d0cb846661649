package printout

// A Flaw is something wrong with an output's form, whatever its verdicts.
type Flaw struct {
	Kind FlawKind
	Line int    // where it first shows, from 1, or 0 if it is in no one line
	Text string // that line
}

// A FlawKind is one way for an output's form to be wrong.
type FlawKind uint8

// The kinds of flaw.
const (
	noFlaw FlawKind = iota

	// There is no answer at all.
	Empty
	OnStderr   // the answers went there
	Unanswered // for this input, by a program that answers others
	IsInput
	IsProgram // a source or a binary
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
	OutOfStep // from this line, the answers are not known to belong to their boards
	OfProbes  // they belong to the probes, and the input is another
)
