package gradebook

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// rowsOf returns the students whom a grade is for. The folder of a Moodle group may have the group's
// number, which could also be some student's. So among groups a number counts only with its name.
func (s *Sheet) rowsOf(g Grade, all []Grade) []int {
	if g.Platform != s.Platform {
		return nil
	}
	if members := s.members(g); members != nil {
		return members
	}
	i := slices.IndexFunc(s.students, func(st student) bool { return st.id == g.ID })
	if i < 0 {
		return nil
	}
	isGroups := func(other Grade) bool { return s.members(other) != nil }
	hasGroups := s.Platform == "moodle" && (s.column("Group") > 0 || slices.ContainsFunc(all, isGroups))
	if hasGroups && !strings.Contains(bare(g.Name), bare(s.students[i].name)) {
		return nil
	}
	return []int{i}
}

// members returns the students whose rows have the grade's name as their group's.
func (s *Sheet) members(g Grade) (rows []int) {
	name := bare(g.Name)
	if s.Platform != "moodle" || g.Platform != "moodle" || name == "" {
		return nil
	}
	for i, st := range s.students {
		between := st.row[min(2, s.grades):s.grades] // The group comes after the student's own name.
		if slices.ContainsFunc(between, func(c cell) bool { return bare(c.value) == name }) {
			rows = append(rows, i)
		} else if st.id == g.ID && bare(st.name) == name {
			return nil // It is this student's own work, though a group is named like them.
		}
	}
	return rows
}

// Members returns the numbers of the students in the group that a grade is for, if it is for one.
func (s *Sheet) Members(g Grade) (ids []string) {
	for _, i := range s.members(g) {
		ids = append(ids, s.students[i].id)
	}
	return ids
}

// bare keeps a name's letters and figures, since Moodle changes its signs in the name of a folder.
func bare(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, norm.NFC.String(name))
}
