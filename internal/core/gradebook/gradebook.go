package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Sheet is a platform's gradebook, with one column chosen to be filled.
type Sheet struct {
	Platform string // This is "moodle" or "canvas".

	table
	mark     string // The text began with this byte-order mark, if any.
	students []student
	grades   int // These are columns.
	comments int // This is 0 if there is no such column.
}

// A student is a row that can take a grade.
type student struct {
	row      []cell
	id, name string
	maximum  string // This is as the sheet writes it.
}

// Read returns the sheet in a saved file. If the column's name is empty, it is Moodle's Grade.
func Read(saved []byte, column string) (*Sheet, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
	if err != nil {
		return nil, err
	}
	s := new(Sheet)
	if len(text) != len(saved) {
		s.mark = "\ufeff"
	}
	s.table, err = readTable(string(text))
	if err != nil {
		return nil, err
	}
	if len(s.rows) < 2 || len(s.rows[0]) < 3 {
		return nil, errors.New("it has no rows of students under a header, as Moodle's and Canvas's have")
	}
	// Canvas has one or two columns of names before ID, in every language.
	if id := s.column("ID"); id == 1 || id == 2 {
		err = s.readCanvas(id, column)
	} else {
		err = s.readMoodle(cmp.Or(column, "Grade"))
	}
	if err != nil {
		return nil, err
	}
	for _, st := range s.students {
		if _, ok := number(st.maximum); !ok {
			return nil, fmt.Errorf("the maximum for %q is %q, where a plain number above 0 belongs",
				s.rows[0][s.grades].value, st.maximum)
		}
	}
	return s, nil
}

// column returns the index of the column with the name, or -1.
func (s *Sheet) column(name string) int {
	return slices.IndexFunc(s.rows[0], func(c cell) bool { return strings.EqualFold(c.value, name) })
}

// choose finds the column to fill. Canvas puts an assignment's number after its title, which may be left out.
func (s *Sheet) choose(name string) error {
	var names []string
	var matches []int
	for i, c := range s.rows[0] {
		names = append(names, c.value)
		title := strings.TrimSuffix(strings.TrimRight(c.value, "0123456789)"), " (")
		if strings.EqualFold(c.value, name) || s.Platform == "canvas" && title == name {
			matches = append(matches, i)
		}
	}
	if name == "" {
		return fmt.Errorf("give --column with the one to fill; they are %q", names)
	}
	if len(matches) != 1 {
		return fmt.Errorf("give --column with the one to fill, since %d are called %q; they are %q",
			len(matches), name, names)
	}
	s.grades = matches[0]
	return nil
}

// readCanvas takes the maximum from the row Points Possible, which is the last before the students.
func (s *Sheet) readCanvas(id int, column string) error {
	s.Platform = "canvas"
	if err := s.choose(column); err != nil {
		return err
	}
	maximum := ""
	for _, row := range s.rows[1:] {
		if row[id].value != "" {
			s.students = append(s.students, student{row, row[id].value, row[0].value, maximum})
		} else if s.students == nil {
			maximum = row[s.grades].value
		}
	}
	return nil
}

// readMoodle goes by the order of the columns, since their names are in the teacher's language.
// The first has a word and the student's number, and the maximum follows the grade.
func (s *Sheet) readMoodle(column string) error {
	s.Platform = "moodle"
	for _, row := range s.rows[1:] {
		identifier := row[0].value
		word := strings.TrimRight(identifier, "0123456789")
		if word == "" || word == identifier {
			return fmt.Errorf("it is neither Canvas's gradebook, which has a column ID, "+
				"nor Moodle's grading worksheet, whose rows begin as in \"Participant 101\"; one begins with %q",
				identifier)
		}
		s.students = append(s.students, student{row: row, id: identifier[len(word):], name: row[1].value})
	}
	if err := s.choose(column); err != nil {
		return err
	}
	last := len(s.rows[0]) - 1
	maximum := s.column("Maximum Grade")
	if maximum < 0 {
		maximum = min(s.grades+1, last)
	}
	for i, st := range s.students {
		s.students[i].maximum = st.row[maximum].value
	}

	// Where there are comments, they follow the time of the last grade, which is never empty.
	hasRoom := func(column int) bool {
		return slices.ContainsFunc(s.students, func(st student) bool { return isOurs(st.row[column].value) })
	}
	isEnglish := s.column("Last modified (grade)") >= 0
	if named := s.column("Feedback comments"); named > s.grades {
		s.comments = named
	} else if !isEnglish && last > maximum+1 && hasRoom(last) && !hasRoom(last-1) {
		s.comments = last
	}
	return nil
}

// number reads a maximum, whose last point or comma comes before its decimals.
// It refuses one like 1,000, which may be one or a thousand.
func number(text string) (n float64, ok bool) {
	whole, decimals := text, "0"
	if i := strings.LastIndexAny(text, ".,"); i >= 0 {
		whole, decimals = text[:i], text[i+1:]
	}
	isAmbiguous := len(decimals) == 3 && !strings.ContainsAny(whole, ".,")
	whole = strings.NewReplacer(".", "", ",", "").Replace(whole)
	n, err := strconv.ParseFloat(whole+"."+decimals, 64)
	return n, err == nil && n > 0 && !isAmbiguous
}
