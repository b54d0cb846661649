package gradebook

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// readCanvas takes the maximum from the row Points Possible, which is the last before the students.
// That row is not sent back, since it would set the assignment's points.
func (s *Sheet) readCanvas(t table, id int) error {
	grade, err := t.choose(s.Column)
	if err != nil {
		return err
	}
	s.platform, s.zero = "canvas", "0.00"
	s.header, s.gradeColumn = []string{"Student", "ID", "Section", t.header[grade]}, 3
	section, maximum := t.column("Section"), ""
	for _, row := range t.rows {
		if row[id] == "" {
			if s.students == nil {
				maximum = row[grade]
			}
			continue
		}
		if _, decimals, _ := number(maximum); decimals == 3 { // Canvas writes two, so a spreadsheet has changed it.
			return fmt.Errorf("the points possible are %q, which may be thousands; write them with two decimals", maximum)
		}
		st := student{name: strings.Join(row[:id], ", "), grade: row[grade], maximum: maximum}
		// A spreadsheet may have written the number 101 as 101.0.
		whole, fraction, _ := strings.Cut(strings.Replace(row[id], ",", ".", 1), ".")
		if !isFigures(whole) || strings.Trim(fraction, "0") != "" {
			return fmt.Errorf("the ID of %q is %q, where a whole number belongs", st.name, row[id])
		}
		st.id = whole
		st.reply = []string{render.NoFormula(st.name), st.id, render.NoFormula(cell(row, section)), ""}
		s.students = append(s.students, st)
	}
	return nil
}

// findOnCanvas goes by the student's number. Where the export leaves that in doubt, their name must agree too.
func (s *Sheet) findOnCanvas(l result.Listing) ([]int, error) {
	found := s.withID(l.ID)
	if l.MayBeGroup && (found == nil || canvasName(s.students[found[0]].name) != l.Name) {
		found = s.withID(l.MemberID)
	}
	return found, nil
}

// canvasName returns a name as an export has it: in lower case, with only its letters, figures and _.
func canvasName(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(name))
}
