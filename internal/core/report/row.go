package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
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

// A Row is a report, worded and ready for each format of a class.
type Row struct {
	Author
	Verdict judge.Verdict
	Seed    gen.Seed
	Boards  int
	Faults  []string
	Cost    *result.Cost
	Speed   string // This is the time for a board, if it could be told apart from start-up.
	Cause   string // Rows that fail in one way have the same words here.
	Remark  string
	Marks   []Mark
	Text    string
	Object  json.RawMessage
}

// NewRow returns the row for a report.
func NewRow(a Author, r Report) Row {
	row := Row{
		Author: a, Verdict: r.Verdict, Seed: r.Seed, Boards: r.Boards, Faults: r.Faults(), Cost: r.Cost,
		Cause: r.Cause, Remark: r.Remark, Marks: r.Marks, Text: r.Text(FileWidth),
	}
	if r.Cost != nil && r.Cost.Basis == result.WithoutStartUp {
		row.Speed = brief(r.Cost.PerBoard)
	}
	o := r.object()
	o.Source, o.Student, o.ID, o.Late = a.Source, a.Student, a.ID, a.Late
	var line strings.Builder
	_ = o.write(&line) // A builder cannot fail.
	row.Object = json.RawMessage(strings.TrimSpace(line.String()))
	return row
}

// Score returns the points, from 0 to 100, or nil if there are no marks.
func (r Row) Score() *int { return Report{Marks: r.Marks}.Score() }

func (r Row) scoreText() string {
	if score := r.Score(); score != nil {
		return fmt.Sprint(*score)
	}
	return ""
}

// BestIndex returns the index of the first row with the highest score. One with no score comes
// before one with 0, since the program that could not be marked may be the student's real one.
func BestIndex(rows []Row) int {
	rank := func(r Row) float64 {
		if score := r.Score(); score != nil {
			return float64(*score)
		}
		return 0.5
	}
	best := slices.MaxFunc(rows, func(a, b Row) int { return cmp.Compare(rank(a), rank(b)) })
	return slices.IndexFunc(rows, func(r Row) bool { return rank(r) == rank(best) })
}

// Best returns the row that counts, of one student's. If there are several, its text says so.
func Best(rows []Row) Row {
	i := BestIndex(rows)
	best := rows[i]
	best.Text = amongOthers(rows, i) + best.Text
	return best
}

func amongOthers(rows []Row, best int) string {
	var others []string
	for i, row := range rows {
		if i != best {
			outcome := strings.TrimSpace(string(row.Verdict) + " " + row.scoreText())
			others = append(others, fmt.Sprintf("%q (%s)", row.Own, outcome))
		}
	}
	if others == nil {
		return ""
	}
	s := &sheet{width: FileWidth}
	s.say(fmt.Sprintf("Of %d programs, the best counts, which is %q. The others: %s.",
		len(rows), rows[best].Own, strings.Join(others, ", ")))
	return s.blocks[0] + "\n"
}

// ForStudent returns what is handed back: the score, how it was made, and the report on the program that counts.
func ForStudent(rows []Row) string {
	best := Best(rows)
	if best.Marks == nil {
		return "This work could not be marked, so it has no score.\n\n" + best.Text
	}
	var records [][]string
	for _, m := range best.Marks {
		records = append(records, []string{"  " + m.Name, fmt.Sprintf("%2d of %d", m.Points, m.Most), m.Note})
	}
	return fmt.Sprintf("Score: %s of 100 (seed %d).\n\n%s\n%s", best.scoreText(), best.Seed, table(records), best.Text)
}
