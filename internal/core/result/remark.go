package result

// A Remark is what a tool said of one line of someone's source.
type Remark struct {
	Kind    RemarkKind
	File    string // if it is not the source itself, but another of its files
	Line    int
	Text    string
	Dialect string // the one that the remark is about, if any
}

// A RemarkKind is what a remark is about.
type RemarkKind uint8

// The kinds of remark.
const (
	JudgeRefuses RemarkKind = iota
	CompilerWarns
	SanitizerFinds
	OnlyOlderDialect // the judge takes the line only in this dialect, which is not its usual one
	Undeclared       // the judge's dialect does not declare the function that the text names
	SavedAsUTF16     // of a whole file
	ForeignLanguage  // the judge does not have the language that the dialect names
)
