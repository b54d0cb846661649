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
)

var verdictNames = map[Verdict]string{
	Accepted: "accepted", WrongAnswer: "wrong answer", PresentationError: "presentation error", TimeLimit: "time limit exceeded",
	RuntimeError: "run-time error", OutputLimit: "output limit exceeded", CompileError: "compile error",
}

// Name spells the verdict out.
func (v Verdict) Name() string { return verdictNames[v] }
