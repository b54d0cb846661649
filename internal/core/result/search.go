package result

// A Search is what came of trying small edits on a wrong program.
type Search struct {
	Tried  int    // This many edits were tried.
	Cut    bool   // It stopped before it had tried them all.
	Found  []Edit // Each of these, on a line of its own, makes the program right.
	Boards int    // Those were right on this many boards, and on the failure.
}

// An Edit is a change within one line, which was Head+Old+Tail, and becomes Head+New+Tail.
type Edit struct {
	File                 string
	Line                 int
	Head, Old, New, Tail string
}
