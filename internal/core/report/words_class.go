package report

import (
	"fmt"
	"path"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/score"
)

// workNotes say what else a student handed in, or why there is nothing to mark.
func (w writer) workNotes() (notes []string) {
	work := w.Work
	if work.Obstacle != nil {
		notes = append(notes, Obstacle(work.Obstacle)+".")
	}
	if work.IsPartlyUnmarked() && w.Score() == nil && score.Of(w.Verdict, w.Parts, false) != nil {
		notes = append(notes, "This program would score 0, but gets no score, since other work could not be marked.")
	}
	if work.OnlyStarter {
		notes = append(notes, "The only program is the starter code, unchanged.")
	}
	switch {
	case work.OtherLanguage != "":
		notes = append(notes, fmt.Sprintf("%q is in a language that cannot be marked.", work.OtherLanguage))
	case work.Misnamed != "":
		notes = append(notes, fmt.Sprintf("%q is saved as a text file. Rename it %q.",
			work.Misnamed, strings.TrimSuffix(work.Misnamed, path.Ext(work.Misnamed))))
	case w.Missing != "" && work.Others != nil:
		notes = append(notes, "There is only "+firstFew(work.Others)+".")
	}
	if work.Programs > 1 {
		notes = append(notes, fmt.Sprintf("This is one of %d programs, of which the best counts.", work.Programs))
	}
	if a := work.Attempts; a.Others != nil {
		notes = append(notes, fmt.Sprintf("The attempt of %s is marked, and not that of %s.",
			a.Marked, strings.Join(a.Others, " or ")))
	} else if a.Unordered != nil {
		notes = append(notes, fmt.Sprintf("Every attempt is marked, since their order cannot be read from %s.",
			firstFew(a.Unordered)))
	}
	return notes
}

// Obstacle says why some work could not be unpacked.
func Obstacle(o *result.Obstacle) string {
	size := result.Size(o.Limit)
	return fmt.Sprintf("%q ", o.File) + [...]string{
		result.Damaged:       "cannot be unpacked: it is damaged, or not packed as a plain zip",
		result.Encrypted:     "cannot be unpacked: it needs a password",
		result.NotZip:        "cannot be unpacked: only zips can",
		result.TooLarge:      fmt.Sprint("takes the work past the limit of ", size),
		result.TooManyFiles:  fmt.Sprintf("takes the work past the limit of %d files and folders", o.Limit),
		result.IndexTooLarge: fmt.Sprint("has too many entries: their list is over the limit of ", size),
		result.TooDeep:       fmt.Sprintf("is past the limit of %d zips within one another", o.Limit),
		result.PathTooLong:   fmt.Sprintf("has a path longer than the limit of %d bytes", o.Limit),
		result.ClassTooLarge: fmt.Sprintf("takes the class past the limit of %v, so mark this work alone", size),
	}[o.Kind]
}

func firstFew(names []string) string {
	const most = 3
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, fmt.Sprintf("%q", name))
	}
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(quoted, ", "), len(names)-most)
	}
	return strings.Join(quoted, ", ")
}
