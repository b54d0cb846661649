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
	Rows       []Row
	PassedOver []result.PassedOver
}

// Summary says how the class was read, how it did, and what is in no row. It lists the last if asked.
func (c Class) Summary(listAll bool) string {
	blocks := []string{c.reading() + c.outcome(), c.faults(), c.passedOver(listAll)}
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
	accepted, seed := 0, ""
	for _, row := range c.Rows {
		if row.Verdict == judge.Accepted {
			accepted++
		}
		if row.Verdict != judge.NoVerdict {
			seed = fmt.Sprintf(" (seed %d)", row.Seed)
		}
	}
	return fmt.Sprintf("%d accepted, of %d marked%s.\n", accepted, len(c.Rows), seed)
}

// faults counts the rows that have each, the commonest first.
func (c Class) faults() string {
	having := map[string]int{}
	for _, row := range c.Rows {
		for _, id := range row.Faults() {
			having[id]++
		}
	}
	if len(having) == 0 {
		return ""
	}
	records := [][]string{{"fault", "submissions"}}
	commonest := func(a, b string) int { return cmp.Or(having[b]-having[a], cmp.Compare(a, b)) }
	for _, id := range slices.SortedFunc(maps.Keys(having), commonest) {
		records = append(records, []string{id, fmt.Sprint(having[id])})
	}
	return table(records)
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
