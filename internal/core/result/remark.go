package result

// A Remark is what a tool said of someone's source.
type Remark struct {
	Kind    RemarkKind
	File    string // This is empty for the program's entry.
	Line    int    // This is 0 if the remark is about no one line.
	Text    string
	Dialect string // This is the judge's dialect or the language that the remark is about, if any.
}

// A RemarkKind is what a remark is about.
type RemarkKind uint8

// The kinds of remark.
const (
	JudgeRefuses RemarkKind = iota
	CompilerWarns
	SanitizerFinds
	OnlyOlderDialect // The judge takes the line only in this dialect, which is not its usual one.
	Undeclared       // The judge's dialect does not declare the function that the text names.
	SavedAsUTF16
	ForeignLanguage // The judge does not have the language.

	// The judge would not find a Java program's main.
	InPackage
	NotMain
	NewKindOfMain

	// These account for a failure.
	Exception
	MissingModule  // The text names it, or a header.
	OpensFile      // The text names it.
	SecondScanner  // It makes several Scanners on standard input.
	WantsMoreInput // It answers every board, and then reads on.
)

// IsCause reports whether the remark accounts for a failure.
func (r Remark) IsCause() bool { return r.Kind >= Exception }

// IsOnLineOf reports whether the two remarks are about one line.
func (r Remark) IsOnLineOf(other Remark) bool { return r.File == other.File && r.Line == other.Line }
