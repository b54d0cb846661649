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
	Cached     int      // This many students' results came from the cache.
	Left       []string // These students were not marked, because of an interrupt.
	Trouble    error    // This is the first that left a row with no verdict, through no fault of the student's.
	Saved      *Saved   // This is nil unless the marks were saved.
}

// Summary says how the class was read, how it did, what is in no row, and what to upload.
// It lists what is in no row if asked.
func (c Class) Summary(listAll bool) string {
	blocks := []string{c.reading() + c.outcome(), c.causes(), c.unmarked(), c.passedOver(listAll)}
	blocks = append(blocks, c.Saved.blocks()...)
	return strings.Join(slices.DeleteFunc(blocks, func(block string) bool { return block == "" }), "\n")
}

func title(platform string) string { return strings.ToUpper(platform[:1]) + platform[1:] }

func (c Class) reading() string {
	var ways []string
	for _, name := range c.Platforms {
		if name == "plain" {
			ways = append(ways, "a plain class, with one student for each entry")
		} else {
			ways = append(ways, "a "+title(name)+" export")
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
	if c.Cached > 0 {
		text += fmt.Sprintf(" The work of %s was unchanged, and was not run again.", render.Count(c.Cached, "student"))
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

// list returns "" if there is no item.
func list(heading string, items []string) string {
	if items == nil {
		return ""
	}
	lines := []string{heading}
	for _, item := range items {
		lines = append(lines, escaped(item+"\n"))
	}
	return strings.Join(lines, "\n  ") + "\n"
}

// unmarked lists the students whom a teacher must grade by hand.
func (c Class) unmarked() string {
	var unmarked []string
	for _, row := range c.Counted {
		if row.Verdict == judge.NoVerdict {
			why := strings.TrimLeft(strings.TrimPrefix(row.Remark, row.Cause), ":. ")
			unmarked = append(unmarked, row.Student+": "+why)
		}
	}
	return list("Not marked, and so with no score:", unmarked)
}

var reasonNames = map[result.Reason]string{
	result.NoSource:     "not a source",
	result.Unused:       "in no program",
	result.Starter:      "starter code",
	result.OtherAttempt: "of another attempt",
	result.Unopened:     "not unpacked",
	result.Link:         "linked or special",
	result.Generated:    "built or installed",
	result.PlatformFile: "the platform's",
	result.Hidden:       "hidden or the system's",
	result.SavedMarks:   "the folder of marks",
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
