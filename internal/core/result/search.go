package result

// A Search is what came of trying small edits on a wrong program.
type Search struct {
	Tried int  // This many edits were tried.
	Cut   bool // Its time ran out before it had tried them all, or checked one fully.
	Fix   *Fix // This is nil if none was found.
}

// A Fix is an edit that mends a program's failure.
type Fix struct {
	Edit
	Boards int // The edited program was tried on this many.
	Left   int // It is still wrong on this many of them, and so has another bug, unless this is 0.

	Remains       []Remark // The sanitizers find these both before the edit and after it.
	IsUnsanitized bool     // The program is in C or C++, but the sanitizers are missing or did not finish.
}

// An Edit is a change within one line, which was Head+Old+Tail, and becomes Head+New+Tail.
type Edit struct {
	File                 string
	Line                 int
	Head, Old, New, Tail string
}
