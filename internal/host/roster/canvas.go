package roster

import (
	"io"
	"path"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// reviseCanvas finds the student's number, and the names that they gave their files.
func reviseCanvas(s *Student, uploads []upload) {
	if s.Name == "anon_"+s.ID {
		s.Listing.ID = "" // An anonymous id is in no sheet, even if it is all figures.
	} else {
		readAsGroup(s, uploads)
	}
	dropRepeatMarks(uploads)
}

// afterNumber matches what may follow a student's number, and captures any file's own name.
var afterNumber = pattern.Lazy(`^(?:\d+_(.+)|(?:text|link)\.html)$`)

// readAsGroup deals with a name such as team_1_11_501_main.py. That is the file main.py of a group "team_1" with
// the number 11, or else the file 501_main.py of a student "team" with the number 1. Two files with the same
// second number are a group's, since each attachment has its own. For one file, only a sheet can tell.
func readAsGroup(s *Student, uploads []upload) {
	second, isShared := uploads[0].attachment, true
	for _, u := range uploads {
		if u.attachment == "" || !afterNumber().MatchString(u.file) {
			return
		}
		isShared = isShared && u.attachment == second
	}
	if !isShared {
		s.Listing.MayBeGroup = true // Its name would end in two numbers, so the member's is not known.
		return
	}
	s.Name += "_" + s.ID
	if len(uploads) == 1 {
		s.ID, s.Listing.MayBeGroup, s.Listing.MemberID = "", true, second
		return
	}
	s.ID, s.Listing.ID = second, second
	for i, u := range uploads {
		uploads[i].file = afterNumber().ReplaceAllString(u.file, "$1")
	}
}

var repeatMark = pattern.Lazy(`^([^.]+)-(?:[1-7]|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})\.`)

// dropRepeatMarks undoes Canvas's renaming of a file whose name the student has used before, as of
// sea.impl.h to sea-1.impl.h. The mark is the student's own if two files would clash without it, or a source has it.
func dropRepeatMarks(uploads []upload) {
	const longestSource = 1 << 20
	unmarked := func(u upload) string { return repeatMark().ReplaceAllString(u.file, "$1.") }
	var code strings.Builder
	uses := map[string]int{}
	for _, u := range uploads {
		uses[unmarked(u)]++
		if file, err := u.files.Open(u.place.name); err == nil { // Unpacking will report one that cannot be read.
			_, _ = io.CopyN(&code, file, longestSource)
			file.Close()
		}
	}
	for i, u := range uploads {
		isNamed := strings.Contains(code.String(), `"`+u.file) ||
			strings.Contains(code.String(), "./"+strings.TrimSuffix(u.file, path.Ext(u.file)))
		if uses[unmarked(u)] == 1 && !isNamed {
			uploads[i].file = unmarked(u)
		}
	}
}

// canvasFeedback returns the name of one of the student's attachments, since Canvas calls a report by that.
// So it must be one that opens as text, or else a zip, which can hold the report.
func canvasFeedback(uploads []upload) string {
	isText := func(u upload) bool { return toolchain.IsCode(u.file) || strings.EqualFold(path.Ext(u.file), ".txt") }
	for _, opens := range []func(upload) bool{isText, upload.isZip} {
		if i := slices.IndexFunc(uploads, opens); i >= 0 {
			return decoded(uploads[i].Name())
		}
	}
	return ""
}
