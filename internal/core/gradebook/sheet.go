// Package gradebook reads the sheet of grades that a teacher downloads from Moodle or Canvas, and writes the
// one to upload. A platform stores every cell that it is sent, so that has only the grades that are new.
package gradebook

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// Options are what a teacher says about a sheet.
type Options struct {
	Column  string // This is the heading of the column to fill. If it is empty, that is Moodle's Grade.
	Locked  string // This is a Moodle sheet's word for a grade that cannot be changed, if it is not in English.
	Replace bool   // A cell is filled even if it has a grade, where the work now earns another.
}

// A Sheet is a platform's gradebook, with one column chosen to be filled.
type Sheet struct {
	Options
	platform  string
	students  []student
	byID      map[string]int // These are indexes of students.
	listingOf map[int]int    // This has the index of each student's listing in the export, if they have one.

	header      []string // The importer needs these columns.
	gradeColumn int      // This is one of those.
	zero        string   // This is how to write a grade of 0.
}

// A finder returns the indexes of the students whom a listing of an export stands for.
type finder func(result.Listing) ([]int, error)

// A student is a row that can take a grade.
type student struct {
	id, name, status string
	grade, maximum   string // These are as the sheet writes them.
	isLocked         bool
	reply            []string // This is the row to send back, but for its grade.
}

// label has the student's number too, since names may repeat, and a sheet for anonymous marking has none.
func (st student) label() string { return st.name + " (" + st.id + ")" }

// Read returns the sheet in a saved file, with its rows matched to the listings of an export.
func Read(saved []byte, o Options, export []result.Listing) (*Sheet, error) {
	t, err := readTable(saved)
	if err != nil {
		return nil, err
	}
	s := &Sheet{Options: o, byID: map[string]int{}, listingOf: map[int]int{}}
	find := s.findOnCanvas
	// Canvas has one or two columns of names before ID, in every language.
	if id := t.column("ID"); id == 1 || id == 2 {
		err = s.readCanvas(t, id)
	} else {
		find, err = s.readMoodle(t, export)
	}
	if err != nil {
		return nil, err
	}
	for i, st := range s.students {
		if most, _, ok := number(st.maximum); !ok || most <= 0 {
			return nil, fmt.Errorf("the maximum for %q is %q, where a plain number above 0 belongs",
				st.label(), st.maximum)
		}
		if _, isRepeated := s.byID[st.id]; isRepeated {
			return nil, fmt.Errorf("it has two rows for %q", st.label())
		}
		s.byID[st.id] = i
	}
	return s, s.match(export, find)
}

var errNobody = errors.New("it has no student or group of the export; download both from one assignment")

// match refuses a row that two listings stand for.
func (s *Sheet) match(export []result.Listing, find finder) error {
	for i, l := range export {
		if l.Platform != s.platform {
			continue
		}
		found, err := find(l)
		if err != nil {
			return err
		}
		for _, row := range found {
			if other, isTaken := s.listingOf[row]; isTaken {
				return fmt.Errorf("the row of %q fits two in the export, %q (%s) and %q (%s); mark only one of them",
					s.students[row].label(), export[other].Name, export[other].ID, l.Name, l.ID)
			}
			s.listingOf[row] = i
		}
	}
	if len(s.listingOf) == 0 {
		return errNobody
	}
	return nil
}

// withID returns the index of the student who has the number, or nothing.
func (s *Sheet) withID(id string) []int {
	if i, ok := s.byID[id]; ok {
		return []int{i}
	}
	return nil
}

// number reads a grade or a maximum, whose last point or comma comes before its decimals.
func number(text string) (n float64, decimals int, ok bool) {
	whole, fraction := text, ""
	if i := strings.LastIndexAny(text, ".,"); i >= 0 {
		whole, fraction = text[:i], text[i+1:]
	}
	whole = strings.NewReplacer(".", "", ",", "").Replace(whole)
	n, err := strconv.ParseFloat(whole+"."+fraction, 64)
	return n, len(fraction), err == nil && isFigures(strings.TrimPrefix(whole, "-")+fraction)
}

func isFigures(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
