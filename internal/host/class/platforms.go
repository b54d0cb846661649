package class

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A student is one person's work, or one group's, before it is unpacked.
type student struct {
	name    string
	id      string // tells two of one name apart
	parts   []part
	beside  []*node // headers that lie among the class's sources
	earlier []*node // uploads that a later one replaced
}

// A part is a file or folder of a student's, with the name that the student gave it.
type part struct {
	*node
	own string
}

func studentAt(n *node, name string) *student {
	return &student{name: name, id: n.name, parts: []part{{n, n.name}}}
}

// byPlatform returns the students whom a platform's naming shows in a folder, and what else is there.
func byPlatform(nodes []*node) (students []*student, rest []*node) {
	for _, platform := range []func([]*node) ([]*student, []*node){gradescope, moodle, canvas} {
		if students, rest := platform(nodes); students != nil {
			return students, rest
		}
	}
	return nil, nodes
}

// A roll gathers students' parts, and keeps the students in the order of their first.
type roll struct {
	students []*student
	known    map[[2]string]*student
}

func (r *roll) student(name, id string) *student {
	key := [2]string{name, id}
	if r.known == nil {
		r.known = map[[2]string]*student{}
	}
	if r.known[key] == nil {
		r.known[key] = &student{name: name, id: id}
		r.students = append(r.students, r.known[key])
	}
	return r.known[key]
}

// Without "download in folders", each file's own name follows the folder's.
var moodleName = regexp.MustCompile(`^(.*?)_(\d+)_assignsubmission_[a-z]+_?(.*)$`)

func moodle(nodes []*node) (students []*student, rest []*node) {
	var r roll
	for _, n := range nodes {
		m := moodleName.FindStringSubmatch(n.name)
		if m == nil || strings.HasPrefix(n.name, "._") {
			rest = append(rest, n)
			continue
		}
		s, own := r.student(m[1], m[2]), n.name
		if !n.isFolder() && filepath.IsLocal(m[3]) && !slices.ContainsFunc(s.parts, func(p part) bool { return strings.EqualFold(p.own, m[3]) }) {
			own = m[3]
		}
		s.parts = append(s.parts, part{n, own})
	}
	return r.students, rest
}

var (
	// The numbers are the student's and the upload's. Typed text and links have only the first.
	canvasName   = regexp.MustCompile(`^(.+?)_(?:(?i:late)_)?(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$`)
	canvasRepeat = regexp.MustCompile(`^(.+)-(\d{1,2})(\.[^.]+)$`)
)

// An upload is one file of a Canvas export.
type upload struct {
	part
	name, id       string
	number, repeat string
}

func canvas(nodes []*node) (students []*student, rest []*node) {
	var uploads []upload
	numbers := map[[3]string]string{}
	for _, n := range nodes {
		m := canvasName.FindStringSubmatch(n.name)
		if m == nil || n.isFolder() || litter(n.name) {
			rest = append(rest, n)
			continue
		}
		u := upload{part: part{n, safeName(cmp.Or(m[4], n.name))}, name: m[1], id: m[2], number: m[3]}
		if r := canvasRepeat.FindStringSubmatch(u.own); r != nil {
			u.own, u.repeat = r[1]+r[3], r[2]
		}
		// No two uploads share a number, so hw_1_2_ann.c beside hw_1_2_bo.c is not Canvas.
		key := [3]string{u.name, u.id, u.number}
		if other, seen := numbers[key]; seen && other != u.own && len(u.number) < 3 {
			return nil, nodes
		}
		numbers[key], uploads = u.own, append(uploads, u)
	}
	var r roll
	for _, u := range uploads {
		r.student(u.name, u.id)
	}
	slices.SortStableFunc(uploads, func(a, b upload) int {
		return cmp.Or(compareNumbers(b.number, a.number), compareNumbers(b.repeat, a.repeat))
	})
	for _, u := range uploads {
		s := r.student(u.name, u.id)
		if slices.ContainsFunc(s.parts, func(p part) bool { return strings.EqualFold(p.own, u.own) }) {
			s.earlier = append(s.earlier, u.node)
		} else {
			s.parts = slices.Insert(s.parts, 0, u.part)
		}
	}
	return r.students, rest
}

func compareNumbers(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

// classroomName returns the login in a repository's name, if GitHub Classroom's cloning named the folder around it.
func classroomName(repository *node) string {
	if repository.parent != nil {
		if assignment, ok := strings.CutSuffix(repository.parent.name, "-submissions"); ok {
			return strings.TrimPrefix(repository.name, assignment+"-")
		}
	}
	return repository.name
}
