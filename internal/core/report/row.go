package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/score"
)

// FileWidth is for a report that is read outside a terminal.
const FileWidth = 80

// An Author says whose program a row is about.
type Author struct {
	Source  string // This is the path of the program's entry, as the user knows it.
	Own     string // This is its name in the student's work.
	Student string
	ID      string
	Late    bool
}

// A Row is the report on one of a student's programs.
type Row struct {
	Author
	Report

	others []Row // These are the student's other programs, if this is the one that counts.
}

// Score returns nil if there is none.
func (r Row) Score() *score.Score { return r.Points }

func (r Row) scoreText() string {
	if r.Points == nil {
		return ""
	}
	return fmt.Sprint(r.Points.Total)
}

// Best returns the row that counts, of one student's.
func Best(rows []Row) Row {
	i := score.Best(rows)
	best := rows[i]
	best.others = slices.Concat(rows[:i], rows[i+1:])
	return best
}

// text returns the report, after a word on any other programs.
func (r Row) text() string {
	if len(r.others) == 0 {
		return r.Text(FileWidth)
	}
	var others []string
	for _, other := range r.others {
		others = append(others, fmt.Sprintf("%q (%s)", other.Own, strings.TrimSpace(string(other.Verdict)+" "+other.scoreText())))
	}
	return paragraph(fmt.Sprintf("Of %d programs, the best counts, which is %q. The others: %s.",
		1+len(others), r.Own, strings.Join(others, ", "))) + "\n" + r.Text(FileWidth)
}

// ForStudent returns what is handed back: the score, where each point went, and the report.
func (r Row) ForStudent() string {
	if r.Points == nil {
		return "This work could not be marked, so it has no score.\n\n" + r.text()
	}
	text := fmt.Sprintf("Score: %d of %d.\n\n", r.Points.Total, score.Full)
	if r.Points.Parts == nil || r.Points.Total == score.Full {
		return text + r.text()
	}
	text += paragraph(scoreRule) + "\n"
	for _, m := range r.Marks {
		text += hanging(fmt.Sprintf("  %-13s  %2d of %-2d  ", m.Name, m.Points, m.Most), m.Note, FileWidth)
	}
	return text + "\n" + r.text()
}
