package roster

import (
	"fmt"
	"slices"
	"time"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// Plain stands for no platform: each entry of a folder or a zip is one student.
const Plain = "plain"

// A platform is known by how it names the entries of an export.
type platform struct {
	name string
	// entry matches a student's entry. It captures the student's name and id, whether it is late,
	// the time of the attempt, and the file's own name, as far as the platform gives those.
	entry     pattern.Pattern
	filesOnly bool
	ownFile   string // The platform adds this file to an export.
}

// platforms has Canvas last, since the others' names may also fit its pattern.
var platforms = []platform{{
	name:  "moodle",
	entry: pattern.Lazy(`^(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)$`),
}, {
	name: "gradescope", ownFile: gradescopeMetadata,
	entry: pattern.Lazy(`^(?P<name>submission_(?P<id>\d+))$`),
}, {
	name: "blackboard", filesOnly: true, // The entry with no file's name is the attempt's receipt.
	entry: pattern.Lazy(`^(?P<name>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)$`),
}, {
	name: "brightspace", ownFile: "index.html",
	entry: pattern.Lazy(`^(?P<id>\d+)-\d+ - (?P<name>.+?) - ` +
		`(?P<time>[A-Z][a-z]{2} \d\d?, \d{4} \d{3,4} [AP]M)(?: - (?P<file>.+))?$`),
}, {
	name: "canvas", filesOnly: true, // Typed text and links have no attachment's number.
	entry: pattern.Lazy(`^(?:(?P<late>LATE_)?(?P<name>anon_(?P<id>[[:alnum:]]+))` +
		`|(?P<name>.+?)_(?P<late>(?i:late_))?(?P<id>\d+))` +
		`_(?:\d+_(?P<file>.+)|(?P<file>(?:text|link)\.html))$`),
}}

// Platforms returns the names that Options.From takes.
func Platforms() (names []string) {
	for _, p := range platforms {
		names = append(names, p.name)
	}
	return append(names, Plain)
}

func (p platform) fits(entry place) bool {
	return p.entry().MatchString(entry.Name()) && (!p.filesOnly || !entry.IsDir())
}

func fitsAny(entry place) bool {
	return slices.ContainsFunc(platforms, func(p platform) bool { return p.fits(entry) })
}

// field returns what the platform's pattern captures of an entry's name, under one of its labels.
func (p platform) field(entry place, label string) string {
	name := decoded(entry.Name())
	return string(p.entry().ExpandString(nil, "${"+label+"}", name, p.entry().FindStringSubmatchIndex(name)))
}

// attempt returns the time of the entry's attempt, in a form that sorts. It is empty if the platform gives none.
func (p platform) attempt(entry place) string {
	when := p.field(entry, "time")
	var day, year, clock int
	var month, half string
	if _, err := fmt.Sscanf(when, "%s %d, %d %d %s", &month, &day, &year, &clock, &half); err != nil {
		return when
	}
	// Brightspace's hour and minute have nothing between them, so time.Parse needs both in two figures.
	parsed, _ := time.Parse("Jan 2 2006 0304 PM", fmt.Sprintf("%s %d %d %04d %s", month, day, year, clock, half))
	return parsed.Format("2006-01-02 15:04")
}
