package roster

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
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
	if p.readOwnFile != nil && own != nil {
		named, err := p.readOwnFile(students, own[0])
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
	case p.isVague && len(fitting) > 1 && !slices.ContainsFunc(students, isNamedApart):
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

// byPlatform gathers the entries by their students.
func (c *Class) byPlatform(p platform, entries []place) (students []*Student) {
	var listings []result.Listing
	uploads := map[result.Listing][]upload{}
	for _, entry := range entries {
		u := p.read(entry)
		listing := result.Listing{Platform: p.name, Name: u.name, ID: u.id}
		if uploads[listing] == nil {
			listings = append(listings, listing)
		}
		uploads[listing] = append(uploads[listing], u)
	}
	for _, listing := range listings {
		students = append(students, c.newStudent(p, listing, uploads[listing]))
	}
	return students
}

// newStudent makes a student of their own uploads, and nobody else's.
func (c *Class) newStudent(p platform, listing result.Listing, uploads []upload) *Student {
	s := &Student{Name: cmp.Or(listing.Name, listing.ID), ID: listing.ID, Listing: listing}
	s.Feedback = p.feedback(uploads)
	if p.revise != nil {
		p.revise(s, uploads)
	}
	for i, u := range uploads {
		if u.file == "" && !u.IsDir() {
			uploads[i].file = u.Name()
		}
	}
	for _, u := range c.chooseAttempt(s, uploads) {
		s.Entries = append(s.Entries, Entry{u.place, u.file})
		s.Late = s.Late || u.isLate
	}
	return s
}
