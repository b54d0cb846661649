package judge

// A Verdict is a judge's word on a program.
type Verdict string

// The verdicts.
const (
	Accepted          Verdict = "AC"
	WrongAnswer       Verdict = "WA"
	PresentationError Verdict = "PE"
	TimeLimit         Verdict = "TLE"
	RuntimeError      Verdict = "RE"
	OutputLimit       Verdict = "OLE"
	CompileError      Verdict = "CE"

	// NoVerdict is for a program that trouble of ours kept from being checked,
	// and for a file that was given as an output and is none.
	NoVerdict Verdict = "none"
)
