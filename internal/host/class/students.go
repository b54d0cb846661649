package class

import (
	"os"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

func isSource(n *node) bool { return n.kind.IsRegular() && toolchain.IsSource(n.name) }

// studentsNamed returns the students in what the user named.
func (f *finder) studentsNamed(nodes []*node) []*student {
	students, rest := byPlatform(nodes)
	for _, n := range rest {
		switch {
		case students != nil && n.name == gradescopeMetadata:
			f.PassedOver.add(n, report.PlatformFile)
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
	students, rest := byPlatform(children)
	var passed passedOver
	rest = slices.DeleteFunc(rest, func(c *node) bool {
		reason, ok := f.clutter(c)
		if !ok && (c.name == gradescopeMetadata || isPaperwork(c)) {
			reason, ok = report.PlatformFile, true
		}
		if ok {
			passed.add(c, reason)
		}
		return ok
	})
	if students == nil && (len(rest) == 0 && (n.parent != nil || n.isZip()) || f.isOneProject(folder, rest)) {
		return alone
	}
	f.PassedOver = append(f.PassedOver, passed...)
	if students == nil && len(rest) == 1 && (rest[0].isFolder() || rest[0].isZip()) { // which only wraps the class
		return f.studentsIn(rest[0], nesting)
	}
	return append(students, f.plainStudents(rest, nesting)...)
}

// plainStudents takes each file and folder for a student's, unless it holds a class of its own.
func (f *finder) plainStudents(nodes []*node, nesting int) (students []*student) {
	var headers []*node
	if slices.ContainsFunc(nodes, isSource) {
		headers = slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return !n.kind.IsRegular() || !isHeader(n.name) })
	}
	// Two folders of sources may be one student's two attempts, unless every folder is like that.
	fewest := 2
	if slices.ContainsFunc(nodes, func(n *node) bool { return n.isFolder() && foldersOfWork(n) < 2 }) {
		fewest = 4
	}
	for _, n := range nodes {
		switch {
		case slices.Contains(headers, n):
		case isExport(n), foldersOfWork(n) >= fewest:
			students = append(students, f.studentsIn(n, nesting)...)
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

// foldersOfWork counts the subfolders with sources, in a folder that shows no sign of being one student's.
func foldersOfWork(n *node) (count int) {
	children, _ := n.list()
	for _, c := range children {
		switch {
		case isSource(c), marksProject(c), isPaperwork(c), generated(c):
			return 0
		case c.isFolder() && !likelyBuilt(c) && hasSource(c):
			count++
		}
	}
	return count
}

func hasSource(n *node) bool {
	return !litter(n.name) && (isSource(n) || n.isZip() || n.isFolder() && !generated(n) && n.holds(hasSource))
}
