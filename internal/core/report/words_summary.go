package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/render"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// Summary says how the class was read, how it did, what is in no row, and what to upload.
// It lists what is in no row if asked.
func (c Class) Summary(listAll bool) string {
	blocks := []string{c.reading() + c.outcome(), c.histogram(), c.causes(), c.doubts(), c.unmarked(), c.passedOver(listAll)}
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
	return fmt.Sprintf("Read as %s: %s.\n", strings.Join(ways, " and as "), render.Count(len(c.Counted)+len(c.Left), "student"))
}

func (c Class) outcome() string {
	accepted, marked, seed := 0, 0, ""
	for _, row := range c.Counted {
		if row.Verdict == judge.Accepted {
			accepted++
		}
		if row.Points != nil {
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

// histogram gives the median score, and a bar for each range. No score lies between the last two.
func (c Class) histogram() string {
	var scores []int
	for _, row := range c.Counted {
		if row.Points != nil {
			scores = append(scores, row.Points.Total)
		}
	}
	n := len(scores)
	if n < 2 {
		return ""
	}
	slices.Sort(scores)
	const longestBar = 50
	var bars []string
	for _, r := range [][2]int{{100, 100}, {60, 80}, {40, 59}, {20, 39}, {1, 19}, {0, 0}} {
		count := sort.SearchInts(scores, r[1]+1) - sort.SearchInts(scores, r[0])
		label := fmt.Sprint(r[0], "-", r[1])
		if r[0] == r[1] {
			label = fmt.Sprint(r[0])
		}
		bar := strings.Repeat("#", min(count, (count*longestBar+n-1)/n))
		bars = append(bars, strings.TrimRight(fmt.Sprintf("%5s  %*d  %s", label, len(fmt.Sprint(n)), count, bar), " "))
	}
	return list(fmt.Sprintf("The median score is %g.", float64(scores[(n-1)/2]+scores[n/2])/2), bars)
}

// causes names the students who are not accepted under each of their causes, with the commonest of a topic first.
func (c Class) causes() (text string) {
	for topic, heading := range topicHeadings {
		having := map[string][]string{}
		for _, row := range c.Counted {
			for _, cause := range row.Causes {
				if cause.Topic == Topic(topic) && row.Points != nil {
					having[cause.Words] = append(having[cause.Words], row.Student)
				}
			}
		}
		var lines []string
		commonest := func(a, b string) int { return cmp.Or(len(having[b])-len(having[a]), cmp.Compare(a, b)) }
		for _, words := range slices.SortedFunc(maps.Keys(having), commonest) {
			lines = append(lines, fmt.Sprintf("%s (%d): %s", words, len(having[words]), strings.Join(having[words], ", ")))
		}
		text += wrappedList(heading, lines)
	}
	return text
}

var topicHeadings = []string{
	InputAndOutput: "Input and output:", TheRules: "The rules:", TheSearch: "The search:", Speed: "Speed:",
	OtherTopic: "Other causes:",
}

// doubts lists the students whose score says little about their algorithm.
func (c Class) doubts() string {
	var lines []string
	for _, row := range c.Counted {
		if row.Doubt != "" {
			lines = append(lines, fmt.Sprintf("%s, with %s: %s", row.Student, row.scoreText(), row.Doubt))
		}
	}
	return wrappedList("Look at these before you upload, since their scores may say little about their algorithms:", lines)
}

// unmarked lists the students whom a teacher must grade by hand.
func (c Class) unmarked() string {
	var lines []string
	for _, row := range c.Counted {
		if row.Points == nil {
			lines = append(lines, row.Student+": "+strings.TrimLeft(strings.TrimPrefix(row.Remark, notMarked), ":. "))
		}
	}
	return wrappedList("Not marked, and so with no score:", lines)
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
