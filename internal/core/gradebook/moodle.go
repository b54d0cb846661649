package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A worksheet is Moodle's sheet. Its headings are in the teacher's language, so unless that is English,
// its columns are known by their order. Those in brackets may be missing:
//
//	identifier, [name], [email], status, [group], [marker], grade, maximum, [workflow], can be changed,
//	time of the submission, [typed text], time of the grade, [comments]
type worksheet struct {
	table
	isEnglish bool

	// These are columns, or -1.
	identifier, name, status, group, grade, maximum, changeable, gradeTime int
}

// readMoodle returns a function that finds the rows of a listing.
func (s *Sheet) readMoodle(t table, export []result.Listing) (finder, error) {
	identifier := max(t.column("Identifier"), 0)
	for _, row := range t.rows {
		if word, id := splitIdentifier(row[identifier]); word == "" || id == "" {
			return nil, fmt.Errorf("it is neither Canvas's gradebook, which has a column ID, "+
				"nor Moodle's grading worksheet, whose rows begin as in \"Participant 101\"; one begins with %q",
				row[identifier])
		}
	}
	w, err := newWorksheet(t, cmp.Or(s.Column, "Grade"), export)
	if err != nil {
		return nil, err
	}
	hasPoints := func(row []string) bool { return strings.Trim(row[w.maximum], "0123456789.,") == "" }
	if !slices.ContainsFunc(t.rows, hasPoints) {
		scale := strings.Join(strings.Fields(t.rows[0][w.maximum]), " ")
		return nil, fmt.Errorf("its grade is a scale of words, %q, which a score cannot be turned into; "+
			"give the assignment a maximum in points", scale)
	}
	locked, err := w.lockedWord(s.Locked)
	if err != nil {
		return nil, err
	}
	// Moodle drops a 0 for a student who has a comment and no grade. It stores this as 0.
	s.platform, s.zero = "moodle", "0.000001"
	// With the time of the last grade, Moodle skips a row that has changed since the download.
	s.header, s.gradeColumn = []string{t.header[0], t.header[w.grade], t.header[w.gradeTime]}, 1
	if w.isEnglish {
		s.header = []string{"Identifier", "Grade", "Last modified (grade)"} // The importer minds their case.
	}
	for _, row := range t.rows {
		word, id := splitIdentifier(row[identifier])
		s.students = append(s.students, student{
			id: id, name: cmp.Or(cell(row, w.name), word), grade: row[w.grade], maximum: row[w.maximum],
			status:   strings.TrimRight(cell(row, w.status), " -"), // Moodle pads it with empty parts.
			isLocked: locked != "" && strings.EqualFold(cell(row, w.changeable), locked),
			reply:    []string{row[identifier], "", row[w.gradeTime]},
		})
	}
	if w.group >= 0 {
		return w.groupFinder(), nil
	}
	if w.name >= 0 && !w.hasStudentOf(export) {
		return nil, errNobody
	}
	return func(l result.Listing) ([]int, error) { return s.withID(l.ID), nil }, nil
}

// splitIdentifier takes one such as "Participant 101".
func splitIdentifier(identifier string) (word, id string) {
	word = strings.TrimRight(identifier, "0123456789")
	return strings.TrimSpace(word), identifier[len(word):]
}

func newWorksheet(t table, heading string, export []result.Listing) (w worksheet, err error) {
	w = worksheet{table: t, identifier: max(t.column("Identifier"), 0), isEnglish: t.column("Identifier") >= 0}
	w.grade, err = t.choose(heading)
	switch {
	case err != nil:
		return w, err
	case !w.isEnglish:
		w.findLaterColumns()
		w.findEarlierColumns(export)
	case w.grade != t.column("Grade"):
		return w, errors.New("only its column Grade can be filled, so leave out --column")
	default:
		w.name, w.status, w.group = t.column("Full name"), t.column("Status"), t.column("Group")
		w.maximum = max(t.column("Maximum grade"), t.column("Scale"))
		w.changeable, w.gradeTime = t.column("Grade can be changed"), t.column("Last modified (grade)")
	}
	if w.gradeTime < 0 || w.maximum < 0 {
		return w, errors.New("it lacks the maximum grade or the time of the last grade; give it as Moodle wrote it")
	}
	return w, nil
}

// findLaterColumns finds those that follow the grade. In a column of times, every cell has a year or is a dash.
func (w *worksheet) findLaterColumns() {
	isTime := regexp.MustCompile(`^-$|\d{4}`).MatchString
	w.maximum, w.changeable, w.gradeTime = w.grade+1, -1, -1
	for column := w.maximum + 1; column < len(w.header); column++ {
		if slices.ContainsFunc(w.rows, func(row []string) bool { return !isTime(row[column]) }) {
			continue
		}
		if w.gradeTime < 0 && column-1 > w.maximum {
			w.changeable = column - 1
		}
		w.gradeTime = column
	}
}

// findEarlierColumns finds those that come before the grade. The export shows whether there is one for groups,
// since it then has their names in place of the students'.
func (w *worksheet) findEarlierColumns(export []result.Listing) {
	w.name, w.status, w.group = 1, w.grade-1, -1
	named := map[string]bool{}
	for _, l := range export {
		named[cleaned(l.Name)] = true
	}
	for column := max(w.grade-2, 2); column < w.grade && !w.hasStudentOf(export); column++ {
		if slices.ContainsFunc(w.rows, func(row []string) bool { return named[cleaned(row[column])] }) {
			w.status, w.group = column-1, column
		}
	}
	if w.status <= w.name { // A sheet for anonymous marking has no names.
		w.name = -1
	}
}

// hasStudentOf reports whether some row has both the name and the number of a listing. The number alone
// proves nothing, since a group's may also be a student's.
func (w worksheet) hasStudentOf(export []result.Listing) bool {
	listed := map[[2]string]bool{}
	for _, l := range export {
		listed[[2]string{cleaned(l.Name), l.ID}] = true
	}
	return slices.ContainsFunc(w.rows, func(row []string) bool {
		word, id := splitIdentifier(row[w.identifier]) // An anonymous export has this word for every name.
		return listed[[2]string{cleaned(row[w.name]), id}] || listed[[2]string{cleaned(word), id}]
	})
}

// lockedWord returns what the sheet says of a grade that cannot be changed. It asks for that if the sheet
// has two words there, in a language that it does not know.
func (w worksheet) lockedWord(given string) (string, error) {
	if w.isEnglish {
		return "No", nil
	}
	words := map[string]bool{}
	for _, row := range w.rows {
		words[strings.ToLower(cell(row, w.changeable))] = true
	}
	if len(words) > 1 && !words[strings.ToLower(given)] {
		return "", fmt.Errorf("its column %q has %q; give --locked with the word that means no",
			w.header[w.changeable], slices.Sorted(maps.Keys(words)))
	}
	return given, nil
}
