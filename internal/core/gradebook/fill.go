package gradebook

import (
	"html"
	"slices"
	"strconv"
	"strings"
)

// A Grade is the result of one student's work, or one group's.
type Grade struct {
	Platform, ID string // The ID is the one in the export's names.
	Name         string // This too is as the export has it.
	Score        *int   // It is from 0 to 100, or nil if the work could not be marked.
	Comment      string // It begins with our own words, so a spreadsheet never takes it for a formula.
}

// Filled is a sheet with its grades, and what a teacher must know of it. The lists are of names.
type Filled struct {
	Text        string
	NotInSheet  []string
	NotInExport []string
	Replaced    []string // Their cells had other grades.
}

// Fill puts each score in its student's row, scaled to the maximum. It leaves a comment that is there already.
func (s *Sheet) Fill(grades []Grade) (f Filled) {
	best := map[int]Grade{}
	for _, g := range grades {
		rows := s.rowsOf(g)
		if rows == nil {
			f.NotInSheet = append(f.NotInSheet, g.Name)
		}
		for _, i := range rows {
			if other := best[i].Score; other == nil || g.Score != nil && *g.Score > *other {
				best[i] = g
			}
		}
	}
	var changes []cell
	for i, st := range s.students {
		g, handedIn := best[i]
		if !handedIn {
			f.NotInExport = append(f.NotInExport, st.name)
		}
		if g.Score == nil {
			continue
		}
		grade := st.row[s.grades]
		scaled := s.scaled(*g.Score, st.maximum)
		if grade.value != "" && grade.value != scaled {
			f.Replaced = append(f.Replaced, st.name)
		}
		changes = append(changes, cell{scaled, grade.from, grade.to})
		if comment := st.row[s.comments]; s.comments > 0 && isOurs(comment.value) {
			changes = append(changes, cell{signature + asHTML(g.Comment), comment.from, comment.to})
		}
	}
	f.Text = s.mark + s.with(changes)
	return f
}

// signature begins each comment of ours, so that a later one can take its place.
const signature = "Marked by sevenseas: "

func isOurs(comment string) bool { return comment == "" || strings.HasPrefix(comment, signature) }

// asHTML keeps a student's text as text in Moodle, whose comments are HTML. It is ASCII, to suit any sheet.
func asHTML(comment string) string {
	var text strings.Builder
	for _, r := range html.EscapeString(comment) {
		if r < ' ' || r > '~' {
			text.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		} else {
			text.WriteRune(r)
		}
	}
	return text.String()
}

// rowsOf returns the students whom a grade is for. A Moodle group's folder may have the group's number,
// which could also be some student's. So a name in the column of groups counts before any number.
func (s *Sheet) rowsOf(g Grade) (rows []int) {
	if g.Platform != s.Platform {
		return nil
	}
	var numbered []int
	for i, st := range s.students {
		between := st.row[min(2, s.grades):s.grades] // These come after the student's own name.
		isNamed := slices.ContainsFunc(between, func(c cell) bool { return c.value == g.Name })
		if s.Platform == "moodle" && isNamed && st.name != g.Name {
			rows = append(rows, i)
		}
		if st.id == g.ID {
			numbered = append(numbered, i)
		}
	}
	if rows == nil {
		return numbered
	}
	return rows
}

// scaled writes a score as a share of the maximum, with the decimal sign that the sheet uses.
func (s *Sheet) scaled(score int, maximum string) string {
	most, _ := number(maximum)
	text := strconv.FormatFloat(most*float64(score)/100, 'f', 2, 64)
	point, comma := strings.LastIndex(maximum, "."), strings.LastIndex(maximum, ",")
	if comma > point || point < 0 && s.separator == ';' {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}
