package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A Class is all that marking has to say.
type Class struct {
	Platforms  []string // It was read by these.
	Students   int
	Rows       []Row // There is one for each program.
	Counted    []Row // There is one for each student, which is their best.
	PassedOver []result.PassedOver

	// These are for marks that are saved.
	Kept      int // This many students had been marked already.
	Gradebook result.Mismatches
	SetAside  []string
}

// Summary says how the class was read, how it did, and what is in no row. It lists the last if asked.
func (c Class) Summary(listAll bool) string {
	blocks := []string{c.reading() + c.outcome(), c.causes(), c.toSeeTo(), c.passedOver(listAll)}
	return strings.Join(slices.DeleteFunc(blocks, func(block string) bool { return block == "" }), "\n")
}

func (c Class) reading() string {
	var ways []string
	for _, name := range c.Platforms {
		if name == "plain" {
			ways = append(ways, "a plain class, with one student for each entry")
		} else {
			ways = append(ways, "a "+strings.ToUpper(name[:1])+name[1:]+" export")
		}
	}
	return fmt.Sprintf("Read as %s: %s.\n", strings.Join(ways, " and as "), render.Count(c.Students, "student"))
}

func (c Class) outcome() string {
	accepted, marked, seed := 0, 0, ""
	for _, row := range c.Counted {
		if row.Verdict == judge.Accepted {
			accepted++
		}
		if row.Verdict != judge.NoVerdict {
			marked++
			seed = fmt.Sprintf(" (seed %d)", row.Seed)
		}
	}
	text := fmt.Sprintf("%d accepted, of %d marked%s.", accepted, marked, seed)
	if c.Kept > 0 {
		text += fmt.Sprintf(" The saved results were kept for %s.", render.Count(c.Kept, "student"))
	}
	return text + "\n"
}

// causes groups the students who are not accepted by why, the commonest first.
// A program with several faults counts for each.
func (c Class) causes() string {
	having := map[string]int{}
	for _, row := range c.Counted {
		if row.Cause != "" {
			having[row.Cause]++
		}
		for _, id := range row.Faults {
			if cause := faultCause(id); cause != row.Cause {
				having[cause]++
			}
		}
	}
	if len(having) == 0 {
		return ""
	}
	records := [][]string{{"why not accepted", "students"}}
	commonest := func(a, b string) int { return cmp.Or(having[b]-having[a], cmp.Compare(a, b)) }
	for _, cause := range slices.SortedFunc(maps.Keys(having), commonest) {
		records = append(records, []string{cause, fmt.Sprint(having[cause])})
	}
	return table(records)
}

// toSeeTo lists the students whom a teacher must deal with by hand, and the files that were set aside.
func (c Class) toSeeTo() string {
	var text strings.Builder
	list := func(heading string, items []string) {
		if items != nil {
			fmt.Fprintln(&text, heading)
		}
		for _, item := range items {
			fmt.Fprintln(&text, " ", escaped(item+"\n"))
		}
	}
	var unmarked []string
	for _, row := range c.Counted {
		if row.Verdict == judge.NoVerdict {
			why := strings.TrimLeft(strings.TrimPrefix(row.Remark, row.Cause), ":. ")
			unmarked = append(unmarked, row.Student+": "+why)
		}
	}
	list("Not marked, and so with no score:", unmarked)
	list("In the export, but not in the sheet:", c.Gradebook.NotInSheet)
	list("In the sheet, but not in the export:", c.Gradebook.NotInExport)
	list("Had another grade in the sheet, which gradebook.csv replaces:", c.Gradebook.Replaced)
	list("Has a grade that you changed after marking, which gradebook.csv keeps:", c.Gradebook.Overruled)
	list("Had been changed, and so is kept as:", c.SetAside)
	return text.String()
}

var reasonNames = map[result.Reason]string{
	result.NoSource:       "not a source",
	result.Unused:         "in no program",
	result.Starter:        "starter code",
	result.EarlierAttempt: "of an earlier attempt",
	result.Unopened:       "not unpacked",
	result.Link:           "linked or special",
	result.Generated:      "built or installed",
	result.PlatformFile:   "the platform's",
	result.Hidden:         "hidden or the system's",
	result.EarlierResults: "earlier results",
}

func (c Class) passedOver(listAll bool) string {
	if len(c.PassedOver) == 0 {
		return ""
	}
	counts := map[result.Reason]int{}
	for _, p := range c.PassedOver {
		counts[p.Reason]++
	}
	var parts []string
	for _, reason := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprint(counts[reason], " ", reasonNames[reason]))
	}
	var text strings.Builder
	fmt.Fprintf(&text, "Files and folders passed over: %d (%s).", len(c.PassedOver), strings.Join(parts, ", "))
	if !listAll {
		return text.String() + " --passed-over lists them.\n"
	}
	for _, p := range c.PassedOver {
		fmt.Fprintf(&text, "\n  %s: %s", reasonNames[p.Reason], escaped(p.Path+"\n"))
	}
	return text.String() + "\n"
}
