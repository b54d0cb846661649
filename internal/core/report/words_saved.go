package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// These are the files of a whole class.
const (
	MarksFile     = "marks.csv"
	GradebookFile = "gradebook.csv"
	FeedbackFile  = "feedback.zip"
)

// Saved tells what was written in a folder of marks.
type Saved struct {
	Dir          string // This ends in a separator.
	IsIncomplete bool   // Some file could not be written.

	SetAside []string // These files were moved to AsideDir.
	AsideDir string

	Reports   int      // The feedback has this many.
	Unreached []string // These are the paths of the reports that it cannot deliver.

	// These are for a sheet.
	Filling    *result.Filling
	NotInSheet []string
}

// Stamp returns the line that ends a student's report, given a hash of the report and the work.
func Stamp(hash [32]byte) string { return fmt.Sprintf("Marked by sevenseas: report %x.", hash[:6]) }

// blocks returns the end of a class's summary: what became of the grades and the reports, and what to upload.
func (s *Saved) blocks() []string {
	if s == nil {
		return nil
	}
	var blocks []string
	if f := s.Filling; f != nil {
		blocks = []string{
			list("In the export, but not in the sheet:", s.NotInSheet) +
				list("In the sheet, but not in the export:", f.NotInExport),
			filled(f.Filled),
			stayed(f),
		}
	}
	return append(blocks,
		list(FeedbackFile+" does not deliver these reports, so hand them back yourself if you wish:", s.Unreached),
		list(fmt.Sprintf("Set aside in %s, since this marking differs:", escaped(s.AsideDir)), s.SetAside),
		s.upload())
}

// filled groups the students by the sheet's own words for their status, so that drafts and late work stand out.
func filled(cells []result.Cell) string {
	var statuses, replaced []string
	students := map[string][]string{}
	for _, c := range cells {
		if students[c.Status] == nil {
			statuses = append(statuses, c.Status)
		}
		students[c.Status] = append(students[c.Status], c.Student)
		if c.Has != "" {
			replaced = append(replaced, fmt.Sprintf("%s: had %s, and gets %s", c.Student, c.Has, c.Earns))
		}
	}
	slices.Sort(statuses)
	var text strings.Builder
	for _, status := range statuses {
		heading := "Gets a grade:"
		if status != "" {
			heading = fmt.Sprintf("Gets a grade, with the status %q:", status)
		}
		text.WriteString(wrappedList(heading, []string{strings.Join(students[status], ", ")}))
	}
	return text.String() + list("Gets a grade in place of another:", replaced)
}

func stayed(f *result.Filling) string {
	describe := func(cells []result.Cell) (lines []string) {
		for _, c := range cells {
			has := "has " + c.Has
			if c.Has == "" {
				has = "has no grade"
			}
			if c.IsLocked {
				has = "is locked, " + has
			}
			lines = append(lines, fmt.Sprintf("%s: %s, and earns %s", c.Student, has, c.Earns))
		}
		return lines
	}
	text := list("Keeps a grade, though the work now earns another (to send that, give --replace-grades):", describe(f.Differing))
	text += list("Stays as it is in the sheet:", describe(f.Fixed))
	if f.Agreeing > 0 {
		text += fmt.Sprintf("The sheet already has the grade that the work earns for %s.\n", render.Count(f.Agreeing, "student"))
	}
	return text
}

// upload lists the grades before the feedback. To Moodle, new feedback changes a row, and it skips a grade whose row has changed.
func (s *Saved) upload() string {
	path := func(name string) string { return escaped(s.Dir + name) }
	feedback := fmt.Sprintf("%s, which has %s", path(FeedbackFile), render.Count(s.Reports, "report"))
	switch {
	case s.IsIncomplete:
		return "Upload nothing, since not everything was saved.\n"
	case s.Filling == nil:
		return fmt.Sprintf("Saved %s, and %s.\n", path(MarksFile), feedback)
	}
	var steps []string
	if n := len(s.Filling.Filled); n > 0 {
		steps = append(steps, fmt.Sprintf("1. %s. %s should then report %s.",
			path(GradebookFile), title(s.Filling.Platform), render.Count(n, "changed grade")))
	}
	if s.Reports > 0 {
		steps = append(steps, fmt.Sprintf("%d. %s.", len(steps)+1, feedback))
	}
	if steps == nil {
		return "There is nothing to upload.\n"
	}
	return list("Upload, in this order:", steps)
}
