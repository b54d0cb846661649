package roster

import (
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// Plain stands for no platform: each entry of a folder or a zip is one student.
const Plain = "plain"

// ReportFile is the name of a student's report, unless their platform gives it another.
const ReportFile = "report.txt"

// A platform is known by how it names the entries of an export.
type platform struct {
	name string
	// entry matches the name of one upload, and captures its fields. Uploads with the same name and id are one
	// student's, so who a student is never depends on the rest of the class.
	entry     pattern.Pattern
	filesOnly bool
	isVague   bool // Names that are no export's often fit its pattern.

	// revise, if not nil, corrects what the pattern has read of one student's uploads.
	revise func(*Student, []upload)
	// feedback returns the name in a zip under which a report reaches the student, or "" if there is none.
	feedback func([]upload) string

	ownFile string // The platform adds this file to an export.
	// readOwnFile, if not nil, returns the students as that file tells of them.
	readOwnFile func([]*Student, place) ([]*Student, error)
}

// platforms has Canvas last, since the others' names may also fit its pattern.
var platforms = []platform{{
	name:  "moodle",
	entry: pattern.Lazy(`^(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)$`),
	feedback: func(uploads []upload) string {
		if uploads[0].id == "" {
			return "" // Moodle delivers by number, and its default group has none.
		}
		return besideWork(uploads)
	},
}, {
	name:     "gradescope",
	entry:    pattern.Lazy(`^(?P<name>submission_(?P<id>\d+))$`),
	feedback: besideWork,
	ownFile:  "submission_metadata.yml", readOwnFile: nameSubmitters,
}, {
	// The name is ASSIGNMENT_USER, which stays whole since either part may hold _. The word "attempt" follows it,
	// in the site's language. The entry with no file's name is the attempt's receipt.
	name: "blackboard", filesOnly: true,
	entry:    pattern.Lazy(`^(?P<name>.+?)_[^_\d]+_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)$`),
	feedback: besideWork,
}, {
	// The time is in the site's own form. It begins with a figure, or with words and then a figure.
	name:     "brightspace",
	entry:    pattern.Lazy(`^(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<time>(?:\pL\S* )*\d.*?)(?: - (?P<file>.+))?$`),
	feedback: besideWork,
	ownFile:  "index.html",
}, {
	// Typed text and links have no attachment's number.
	name: "canvas", filesOnly: true, isVague: true,
	entry: pattern.Lazy(`^(?:(?P<late>LATE_)?(?P<name>anon_(?P<id>[[:alnum:]]+))` +
		`|(?P<name>.+?)_(?P<late>(?i:late_))?(?P<id>\d+))` +
		`_(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<file>(?:text|link)\.html))$`),
	revise:   reviseCanvas,
	feedback: canvasFeedback,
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

// An upload is an entry of an export, with what its name says. A field that the name lacks is empty.
type upload struct {
	place
	name, id   string // These are the student's.
	time       string // This is the attempt's, as the platform writes it.
	attachment string // This is the platform's number for the file.
	file       string // This is the name that the student gave it.
	isLate     bool
}

// read takes an entry that fits the platform.
func (p platform) read(entry place) upload {
	name := decoded(entry.Name())
	match := p.entry().FindStringSubmatchIndex(name)
	field := func(label string) string { return string(p.entry().ExpandString(nil, "${"+label+"}", name, match)) }
	return upload{
		place: entry, name: strings.TrimSpace(field("name")), id: field("id"),
		time: field("time"), attachment: field("attachment"), file: field("file"), isLate: field("late") != "",
	}
}

// besideWork names a report as the export would, if the student had handed it in.
func besideWork(uploads []upload) string {
	first := uploads[0]
	name := decoded(first.Name())
	switch {
	case first.IsDir():
		return name + "/" + ReportFile
	case first.file == "":
		return strings.TrimSuffix(name, ".txt") + "_" + ReportFile
	}
	return strings.TrimSuffix(name, first.file) + ReportFile
}
