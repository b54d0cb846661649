package gradebook

import (
	"html"
	"strconv"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A Grade is the result of one student's work, or one group's.
type Grade struct {
	Platform, ID string // The ID is the one in the export's names.
	Name         string // This too is as the export has it.
	Score        *int   // It is from 0 to 100, or nil if the work could not be marked.
	Comment      string // It begins with our own words, so a spreadsheet never takes it for a formula.
}

// A Filling is what was done to one student's cell: it had the text Before, and got the grade for Score.
type Filling struct {
	Before string
	Score  int
}

// Filled is a sheet with its grades, and what a teacher must know of it.
type Filled struct {
	Text string
	result.Mismatches
}

// Fill puts each score in its student's row, scaled to the maximum. It leaves a comment that is there already.
// The history has the earlier fillings by the students' numbers, and Fill adds to it.
func (s *Sheet) Fill(grades []Grade, history map[string]Filling) (f Filled) {
	best := map[int]Grade{}
	for _, g := range grades {
		rows := s.rowsOf(g, grades)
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
			f.NotInExport = append(f.NotInExport, st.label())
		}
		if g.Score == nil {
			continue
		}
		grade, scaled := st.row[s.grades], s.scaled(*g.Score, st.maximum)
		had, isNumber := number(grade.value)
		gets, _ := number(scaled)
		differs := grade.value != "" && (had != gets || !isNumber && strings.Trim(grade.value, "0.,") != "")
		earlier, wasFilled := history[st.id]
		if !wasFilled || earlier.Score != *g.Score {
			history[st.id] = Filling{grade.value, *g.Score}
		} else if differs && grade.value != earlier.Before {
			f.Overruled = append(f.Overruled, st.label())
			continue
		}
		if differs {
			f.Replaced = append(f.Replaced, st.label())
		}
		changes = append(changes, cell{scaled, grade.from, grade.to})
		if comment := st.row[s.comments]; s.comments > 0 && isOurs(comment.value) {
			changes = append(changes, cell{signature + asHTML(g.Comment), comment.from, comment.to})
		}
	}
	f.Text = s.mark + s.with(changes)
	return f
}

// label has the student's number too, since a sheet for blind marking has no names.
func (st student) label() string { return st.name + " (" + st.id + ")" }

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
