package roster

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// addStudents adds those whose entries make up one section, and returns the name of its platform.
func (c *Class) addStudents(entries []place) (string, error) {
	from := c.options.From
	if entries == nil {
		return Plain, nil
	}
	i := slices.IndexFunc(platforms, func(p platform) bool {
		return p.name == from || from == "" && slices.ContainsFunc(entries, p.fits)
	})
	if i < 0 {
		c.Platforms = append(c.Platforms, Plain)
		c.addPlain(entries)
		return Plain, nil
	}
	p := platforms[i]
	c.Platforms = append(c.Platforms, p.name)

	var fitting, others, own []place
	for _, entry := range entries {
		switch {
		case p.fits(entry):
			fitting = append(fitting, entry)
		case entry.Name() == p.ownFile:
			own = append(own, entry)
			c.passOver(entry, result.PlatformFile)
		default:
			others = append(others, entry)
		}
	}
	if fitting == nil {
		return "", fmt.Errorf("no name is like those of a %s export, which --from asks for; the first is %q",
			p.name, entries[0].Path)
	}
	students := c.byPlatform(p, fitting)
	if doubt := p.doubt(students, fitting, others); doubt != "" && from == "" {
		return "", fmt.Errorf("%s; give --from %s if this is its export, or --from plain if each entry is a student",
			doubt, p.name)
	}
	if p.ownFile == gradescopeMetadata && own != nil {
		named, err := nameSubmitters(students, own[0])
		if err != nil {
			return "", err
		}
		students = named
	}
	c.Students = append(c.Students, students...)
	c.addPlain(others)
	return p.name, nil
}

// doubt says why the names alone do not show that a section is the platform's export. It is empty if they do.
func (p platform) doubt(students []*Student, fitting, others []place) string {
	isNamedApart := func(s *Student) bool { return s.Name != students[0].Name }
	switch {
	case others != nil:
		return fmt.Sprintf("%q is named as in a %s export, but %q is not", fitting[0].Path, p.name, others[0].Path)
	case len(fitting) > 1 && !slices.ContainsFunc(students, isNamedApart):
		return fmt.Sprintf("as a %s export, all %d entries would belong to %q", p.name, len(fitting), students[0].Name)
	}
	return ""
}

// addPlain takes each entry for one student. A loose source is lent the headers beside it that it includes.
func (c *Class) addPlain(entries []place) {
	for _, entry := range entries {
		s := &Student{Name: decoded(entry.Name()), Entries: []Entry{{place: entry}}}
		if !entry.IsDir() {
			s.Name = strings.TrimSuffix(s.Name, path.Ext(s.Name))
			s.Entries[0].own = entry.Name()
			for _, needed := range entry.imports() {
				if toolchain.IsHeader(needed.name) && path.Dir(needed.name) == path.Dir(entry.name) {
					s.lent = append(s.lent, Entry{needed, needed.Name()})
				}
			}
		}
		c.Students = append(c.Students, s)
	}
}

// byPlatform gathers the entries by their students, and keeps each student's last attempt.
func (c *Class) byPlatform(p platform, entries []place) (students []*Student) {
	type key struct{ name, id string }
	keyOf := func(entry place) key { return key{p.field(entry, "name"), p.field(entry, "id")} }
	known, last := map[key]*Student{}, map[key]string{}
	for _, entry := range entries {
		last[keyOf(entry)] = max(last[keyOf(entry)], p.attempt(entry))
	}
	for _, entry := range entries {
		k := keyOf(entry)
		if known[k] == nil {
			known[k] = &Student{Name: cmp.Or(strings.TrimSpace(k.name), k.id), Platform: p.name, ID: k.id}
			students = append(students, known[k])
		}
		s, own := known[k], p.field(entry, "file")
		switch {
		case p.attempt(entry) < last[k]:
			s.Earlier = slices.Compact(append(s.Earlier, p.attempt(entry)))
			c.passOver(entry, result.EarlierAttempt)
			continue
		case entry.IsDir():
			s.Entries = append(s.Entries, Entry{place: entry})
		default:
			s.Entries = append(s.Entries, Entry{entry, cmp.Or(own, entry.Name())})
		}
		s.Late = s.Late || p.field(entry, "late") != ""
		// Canvas needs the number of a file, which typed text and links do not have.
		if entry.IsDir() {
			s.Reply = cmp.Or(s.Reply, decoded(entry.Name())+"/")
		} else if s.Reply == "" && own != "" || p.name == "canvas" && path.Ext(own) != ".html" {
			s.Reply = strings.TrimSuffix(decoded(entry.Name()), own)
		}
	}
	switch p.name {
	case "blackboard":
		dropAssignment(students)
	case "canvas":
		for _, s := range students {
			s.dropRepeatMarks()
		}
	}
	return students
}

// dropAssignment leaves USER of each name ASSIGNMENT_USER. Either may have underscores, so
// the assignment is taken to end at the last one that all the names share.
func dropAssignment(students []*Student) {
	shared := students[0].Name
	for _, s := range students {
		for !strings.HasPrefix(s.Name, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	for _, s := range students {
		s.Name = s.Name[strings.LastIndex(shared, "_")+1:]
	}
}

var repeatMark = pattern.Lazy(`-(?:[1-7]|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})(\.[^.]+)$`)

// dropRepeatMarks undoes Canvas's renaming of a file whose name the student has used before, as of
// sea.h to sea-1.h. The mark is the student's own if two files would clash without it, or a source has it.
func (s *Student) dropRepeatMarks() {
	const longestSource = 1 << 20
	var code strings.Builder
	uses := map[string]int{}
	for _, e := range s.Entries {
		uses[repeatMark().ReplaceAllString(e.own, "$1")]++
		if file, err := e.files.Open(e.name); err == nil { // Unpacking will report one that cannot be read.
			_, _ = io.CopyN(&code, file, longestSource)
			file.Close()
		}
	}
	for i, e := range s.Entries {
		unmarked := repeatMark().ReplaceAllString(e.own, "$1")
		isNamed := strings.Contains(code.String(), `"`+e.own) ||
			strings.Contains(code.String(), "./"+strings.TrimSuffix(e.own, path.Ext(e.own)))
		if uses[unmarked] == 1 && !isNamed {
			s.Entries[i].own = unmarked
		}
	}
}
