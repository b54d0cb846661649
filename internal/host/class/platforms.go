package class

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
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
var moodleName = pattern.Lazy(`^(.*?)_(\d+)_assignsubmission_[a-z]+_?(.*)$`)

func moodle(nodes []*node) (students []*student, rest []*node) {
	var r roll
	for _, n := range nodes {
		m := moodleName().FindStringSubmatch(n.name)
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
	canvasName   = pattern.Lazy(`^(.+?)_(?:(?i:late)_)?(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$`)
	canvasRepeat = pattern.Lazy(`^(.+)-(\d{1,2})(\.[^.]+)$`)
)

// An upload is one file of a Canvas export.
type upload struct {
	part
	name, id       string
	number, repeat string
	plain          string // its name without what may be the mark of a repeat
}

func canvas(nodes []*node) (students []*student, rest []*node) {
	var uploads []upload
	numbers := map[[3]string]string{}
	for _, n := range nodes {
		m := canvasName().FindStringSubmatch(n.name)
		if m == nil || n.isFolder() || litter(n.name) {
			rest = append(rest, n)
			continue
		}
		u := upload{part: part{n, safeName(cmp.Or(m[4], n.name))}, name: m[1], id: m[2], number: m[3]}
		u.plain = u.own
		if r := canvasRepeat().FindStringSubmatch(u.own); r != nil {
			u.plain, u.repeat = r[1]+r[3], r[2]
		}
		// No two uploads share a number, so hw_1_2_ann.c beside hw_1_2_bo.c is not Canvas.
		key := [3]string{u.name, u.id, u.number}
		if other, seen := numbers[key]; seen && other != u.plain && len(u.number) < 3 {
			return nil, nodes
		}
		numbers[key], uploads = u.plain, append(uploads, u)
	}
	var r roll
	theirs := map[*student][]upload{}
	for _, u := range uploads {
		s := r.student(u.name, u.id)
		theirs[s] = append(theirs[s], u)
	}
	for s, all := range theirs {
		s.takeUploads(all)
	}
	return r.students, rest
}

// takeUploads keeps the last upload of each file. Canvas calls a second try.c try-1.c, but so might a student.
func (s *student) takeUploads(uploads []upload) {
	slices.SortStableFunc(uploads, func(a, b upload) int {
		return cmp.Or(compareNumbers(b.number, a.number), compareNumbers(b.repeat, a.repeat))
	})
	called := func(name string) func(upload) bool {
		return func(u upload) bool { return strings.EqualFold(u.own, name) }
	}
	taken := func(name string) bool {
		return slices.ContainsFunc(s.parts, func(p part) bool { return strings.EqualFold(p.own, name) })
	}
	for i, u := range uploads {
		if u.repeat != "" && !slices.ContainsFunc(uploads, u.isNamedIn) {
			// The first upload may be missing from the export, and the sources still need its name.
			if slices.ContainsFunc(uploads[i:], called(u.plain)) || !taken(u.plain) && !slices.ContainsFunc(uploads[:i], called(u.own)) {
				u.own = u.plain
			}
		}
		if taken(u.own) {
			s.earlier = append(s.earlier, u.node)
		} else {
			s.parts = slices.Insert(s.parts, 0, u.part)
		}
	}
}

// isNamedIn reports whether another upload includes or imports this one by its whole name.
func (u upload) isNamedIn(other upload) bool {
	const longestSource = 1 << 20
	if other.plain == u.plain || !isSource(other.node) && !isHeader(other.own) {
		return false
	}
	file, err := other.open()
	if err != nil {
		return false // unpacking it will say why
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, longestSource))
	return strings.Contains(string(text), `"`+u.own+`"`) || strings.Contains(string(text), "./"+stem(u.own))
}

func compareNumbers(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

// classroomName returns the login in a repository's name, if GitHub Classroom's cloning named the folder around it.
func classroomName(repository *node) string {
	if isCloned(repository) {
		return strings.TrimPrefix(repository.name, strings.TrimSuffix(repository.parent.name, "submissions"))
	}
	return repository.name
}

func isCloned(n *node) bool {
	return n.parent != nil && strings.HasSuffix(n.parent.name, "-submissions")
}
