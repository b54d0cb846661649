package gradebook

import (
	"math"
	"slices"
	"strconv"

	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/score"
)

// Filled is the sheet to upload, and what became of each student's cell.
type Filled struct {
	result.Filling
	Text     string
	Outcomes []Outcome // There is one for each listing of the export.
}

// An Outcome is what became of one listing's rows. A group may have a member of each kind.
type Outcome struct {
	IsMissing bool // It has no row.
	IsFilled  bool // A row gets its grade.
	Stays     bool // A row keeps what it has.
}

// Fill takes a score for each listing of the export, or nil for work that could not be marked.
func (s *Sheet) Fill(scores []*score.Score) Filled {
	f := Filled{Outcomes: slices.Repeat([]Outcome{{IsMissing: true}}, len(scores))}
	f.Platform = s.platform
	records := [][]string{s.header}
	for i, st := range s.students {
		listing, handedIn := s.listingOf[i]
		if !handedIn {
			f.NotInExport = append(f.NotInExport, st.label())
			continue
		}
		outcome := &f.Outcomes[listing]
		outcome.IsMissing = false
		if grade := s.decide(st, scores[listing], &f.Filling); grade != "" {
			record := slices.Clone(st.reply)
			record[s.gradeColumn] = grade
			records = append(records, record)
			outcome.IsFilled = true
		} else if st.grade != "" || st.isLocked {
			outcome.Stays = true
		}
	}
	f.Text = render.CSV(records)
	return f
}

// decide notes what becomes of a student's cell, and returns the grade to send, if any.
func (s *Sheet) decide(st student, points *score.Score, f *result.Filling) string {
	if points == nil {
		return ""
	}
	most, maximumDecimals, _ := number(st.maximum)
	earns := math.Round(most*float64(points.Total)) / score.Full
	has, decimals, isNumber := number(st.grade)
	// The sheet's grades are rounded, so 2 may stand for 1.52.
	scale := math.Pow10(max(decimals, maximumDecimals))

	// Both platforms take a decimal point in every language.
	c := result.Cell{
		Student: st.label(), Status: st.status, IsLocked: st.isLocked,
		Has: st.grade, Earns: strconv.FormatFloat(earns, 'f', 2, 64),
	}
	switch {
	case isNumber && math.Round(has*scale) == math.Round(earns*scale):
		f.Agreeing++
	case st.isLocked, st.grade != "" && !isNumber:
		f.Fixed = append(f.Fixed, c)
	case isNumber && !s.Replace:
		f.Differing = append(f.Differing, c)
	default:
		f.Filled = append(f.Filled, c)
		if earns == 0 {
			return s.zero
		}
		return c.Earns
	}
	return ""
}
