package class

import (
	"os"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

func isSource(n *node) bool { return n.kind.IsRegular() && toolchain.IsSource(n.name) }

// studentsNamed returns the students in what the user named.
func (f *finder) studentsNamed(nodes []*node) []*student {
	students, rest := byPlatform(nodes)
	for _, n := range rest {
		switch {
		case students != nil && n.name == gradescopeMetadata:
			f.PassedOver.add(n, result.PlatformFile)
		case f.oneStudent && !isExport(n):
			students = append(students, studentAt(n, plainName(n)))
		case n.isFolder(), n.isZip():
			students = append(students, f.studentsIn(n, 0)...)
		default:
			students = append(students, studentAt(n, stem(n.name)))
		}
	}
	return students
}

// studentsIn returns the students in a folder or zip that may hold a whole class, and lies within so many zips.
func (f *finder) studentsIn(n *node, nesting int) []*student {
	folder, alone := n, []*student{studentAt(n, plainName(n))}
	if n.isZip() {
		var err error
		if folder, err = f.openExport(n, nesting); err != nil {
			return alone // whose row will say why
		}
		nesting++
	}
	children, err := folder.list()
	if err != nil {
		return alone
	}
	students, rest, passed := f.sortOut(children)
	if students == nil && (len(rest) == 0 && (n.parent != nil || n.isZip()) || f.isOneProject(folder, rest)) {
		return alone
	}
	f.PassedOver = append(f.PassedOver, passed...)
	if students == nil && len(rest) == 1 && (rest[0].isFolder() || rest[0].isZip()) { // which only wraps the class
		return f.studentsIn(rest[0], nesting)
	}
	return append(students, f.plainStudents(rest, nesting)...)
}

// sortOut parts a folder's contents into the students that a platform names, other work, and what is nobody's.
func (f *finder) sortOut(children []*node) (students []*student, rest []*node, passed passedOver) {
	students, rest = byPlatform(children)
	rest = slices.DeleteFunc(rest, func(c *node) bool {
		reason, ok := f.clutter(c)
		if !ok && (c.name == gradescopeMetadata || isPaperwork(c)) {
			reason, ok = result.PlatformFile, true
		}
		if ok {
			passed.add(c, reason)
		}
		return ok
	})
	return students, rest, passed
}

// plainStudents takes each file and folder for a student's, unless it holds a class of its own.
func (f *finder) plainStudents(nodes []*node, nesting int) (students []*student) {
	var headers []*node
	if slices.ContainsFunc(nodes, isSource) {
		headers = slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return !n.kind.IsRegular() || !isHeader(n.name) })
	}
	sizes, inSections := f.sectionSizes(nodes)
	for _, n := range nodes {
		switch {
		case slices.Contains(headers, n):
		case !n.isFolder() && marksProject(n) && len(nodes) > 1:
			f.PassedOver.add(n, result.PlatformFile)
		case isExport(n):
			students = append(students, f.studentsIn(n, nesting)...)
		case sizes[n] > 1, sizes[n] == 1 && inSections:
			children, _ := n.list() // it has just been read
			section, rest, passed := f.sortOut(children)
			f.PassedOver = append(f.PassedOver, passed...)
			for _, s := range append(section, f.plainStudents(rest, nesting)...) {
				if !inSections && sizes[n] <= mostAttempts { // n may be the student, whose name must not be lost
					s.name = n.name + "/" + s.name
				}
				students = append(students, s)
			}
		default:
			s := studentAt(n, plainName(n))
			if isSource(n) {
				s.beside = headers
			}
			students = append(students, s)
		}
	}
	return students
}

func plainName(n *node) string {
	if n.isFolder() && !isZip(n.name) {
		return classroomName(n)
	}
	return stem(n.name)
}

// isExport reports whether a folder, or a zip on disk, has several students by a platform's naming.
func isExport(n *node) bool {
	if n.isZip() && n.disk != "" {
		file, err := os.Open(n.disk)
		if err != nil {
			return false
		}
		defer file.Close()
		if n, err = readArchive(n, file, maxStudentIndex); err != nil {
			return false
		}
	}
	children, _ := n.list()
	if children = slices.DeleteFunc(children, func(c *node) bool { return litter(c.name) }); len(children) == 1 && children[0].isFolder() {
		return isExport(children[0])
	}
	students, _ := byPlatform(children)
	return len(students) > 1 || len(children) > 1 && strings.HasSuffix(n.name, "-submissions")
}

// mostAttempts is how many folders of work one student is likely to have.
const mostAttempts = 3

// sectionSizes returns how many students each node would hold as a section, and whether most of the class is in sections.
func (f *finder) sectionSizes(nodes []*node) (sizes map[*node]int, inSections bool) {
	sizes = map[*node]int{}
	lead := 0
	for _, n := range nodes {
		switch sizes[n] = f.sectionSize(n); sizes[n] {
		case 0:
			lead -= 2 // enough to outweigh a neighbour's two attempts
		case 1:
			lead--
		default:
			lead += sizes[n]
		}
	}
	return sizes, lead > 0
}

// sectionSize counts the folders and archives that may be students', in a folder that does not look like one student's.
func (f *finder) sectionSize(n *node) (size int) {
	if !n.isFolder() || isCloned(n) || n.holds(func(c *node) bool { return c.name == ".git" }) {
		return 0
	}
	children, _ := n.list()
	ownFiles := slices.ContainsFunc(children, func(c *node) bool {
		return !litter(c.name) && (isSource(c) || isOtherLanguage(c.name) && !c.isFolder() || marksProject(c) || generated(c))
	})
	children = slices.DeleteFunc(children, func(c *node) bool {
		_, isClutter := f.clutter(c)
		return isClutter
	})
	for _, c := range children {
		if (c.isFolder() || isArchive(c)) && !isProjectPart(c) && (!ownFiles || countCode([]*node{c}) > 0) {
			size++
		}
	}
	if ownFiles && size <= mostAttempts || size > 1 && f.isOneProject(n, children) {
		return 0
	}
	return size
}

func isArchive(n *node) bool { return n.isZip() || n.kind.IsRegular() && isOtherArchive(n.name) }

// countCode counts the files that may be or hold a student's program, in any language.
func countCode(nodes []*node) (count int) {
	for _, n := range nodes {
		switch {
		case litter(n.name), generated(n):
		case n.isFolder():
			children, _ := n.list()
			count += countCode(children)
		case isSource(n), isOtherLanguage(n.name), isArchive(n):
			count++
		}
	}
	return count
}
