package input

// A title is the text skipped before the first count or row. If a count follows,
// the title was only that. If rows follow with no count, it may have held a
// count or a row gone wrong, and skipping those would hide a board.
type title struct {
	doubt   error
	lastRow error // if the last line skipped might be a row
	line    int   // which that was
}

func (t *title) skip(p *piece) {
	var asRow error
	switch {
	case mightBeRow(p.text):
		t.doubt = t.doubtAbove(p.line)
		_, asRow = parseRow(*p, 1)
	case t.doubt == nil && mightBeCount(p.text):
		t.doubt = fault(p.line, 0, "%+.40q may be meant as the count; write the number alone, or remove the line", p.text)
	}
	t.lastRow, t.line, p.text = asRow, p.line, nil
}

// doubtAbove returns the fault in the title, if any, given a row on this line.
func (t *title) doubtAbove(line int) error {
	if t.doubt == nil && t.line == line-1 {
		return t.lastRow
	}
	return t.doubt
}
