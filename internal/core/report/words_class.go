package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// workNotes say what else a student handed in, or why there is nothing to mark.
func (w writer) workNotes() (notes []string) {
	work := w.Work
	if work.Obstacle != nil {
		notes = append(notes, obstacleNote(*work.Obstacle))
	}
	if work.OnlyStarter {
		notes = append(notes, "The only source that can be built is a starter file, unchanged.")
	}
	if work.OtherLanguage != "" {
		notes = append(notes, fmt.Sprintf("%q is in a language that cannot be marked.", work.OtherLanguage))
	} else if w.Missing != "" && work.Others != nil {
		notes = append(notes, "There is only "+firstFew(work.Others)+".")
	}
	if work.TakenForBuilt != nil {
		notes = append(notes, "What lies in a build folder is not marked: "+firstFew(work.TakenForBuilt)+".")
	}
	if work.Programs > 1 {
		notes = append(notes, fmt.Sprintf("This is one of the student's %d programs.", work.Programs))
	}
	if work.Replaced != nil {
		notes = append(notes, "The last upload is marked, and not "+firstFew(work.Replaced)+".")
	}
	return notes
}

// gist says what a teacher should know of the program, and then of the student's other work.
func (w writer) gist() string {
	gist, notes := w.programGist(), strings.Join(w.workNotes(), " ")
	if gist == "" || notes == "" {
		return gist + notes
	}
	return strings.TrimSuffix(gist, ".") + ". " + notes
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

func obstacleNote(o result.Obstacle) string {
	switch o.Kind {
	case result.Damaged:
		return fmt.Sprintf("%q cannot be unpacked: it is damaged, or not packed as a plain zip.", o.File)
	case result.Encrypted:
		return fmt.Sprintf("%q cannot be unpacked: it needs a password.", o.File)
	case result.NotZip:
		return fmt.Sprintf("%q cannot be unpacked: only zips can.", o.File)
	case result.TooLarge:
		return fmt.Sprintf("With %q, the work unpacks to more than the limit of %v.", o.File, result.Size(o.Limit))
	case result.TooManyFiles:
		return fmt.Sprintf("The work has more files and folders than the limit of %d.", o.Limit)
	case result.IndexTooLarge:
		return fmt.Sprintf("%q has too many entries: their list is over the limit of %v.", o.File, result.Size(o.Limit))
	case result.TooDeep:
		return fmt.Sprintf("%q is past the limit of %d zips within one another.", o.File, o.Limit)
	case result.PathTooLong:
		return fmt.Sprintf("A path in the archive is longer than the limit of %d bytes.", o.Limit)
	case result.ClassTooLarge:
		return fmt.Sprintf("The class unpacks to more than the limit of %v, so mark this work by itself.", result.Size(o.Limit))
	}
	return ""
}

var reasonNames = map[result.Reason]string{
	result.NoSource: "not a source", result.Unused: "in no program", result.Starter: "starter code", result.EarlierUpload: "uploaded again",
	result.Unopened: "not unpacked", result.Link: "linked or special", result.Generated: "built or installed", result.PlatformFile: "about the class",
	result.Hidden: "hidden or the system's", result.EarlierResults: "earlier results",
}

// PassedOverText counts what is in no row, by its reason, and lists it if asked.
func PassedOverText(all []result.PassedOver, list bool) string {
	if len(all) == 0 {
		return ""
	}
	counts := map[result.Reason]int{}
	for _, p := range all {
		counts[p.Reason]++
	}
	var parts []string
	for _, reason := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprint(counts[reason], " ", reasonNames[reason]))
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\nFiles and folders passed over: %d (%s).", len(all), strings.Join(parts, ", "))
	if !list {
		return text.String() + " --passed-over lists them.\n"
	}
	for _, p := range all {
		fmt.Fprintf(&text, "\n  %s: %s", reasonNames[p.Reason], escaped(p.Path+"\n"))
	}
	return text.String() + "\n"
}
