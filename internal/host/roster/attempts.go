package roster

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// chooseAttempt returns the uploads to mark: those of the student's last attempt that may hold a program.
// If the attempts' times cannot be read, it returns them all, with each attempt's files in a folder of their own.
func (c *Class) chooseAttempt(s *Student, uploads []upload) []upload {
	attempts := map[string][]upload{}
	for _, u := range uploads {
		attempts[u.time] = append(attempts[u.time], u)
	}
	times := slices.Sorted(maps.Keys(attempts))
	if len(times) == 1 {
		return uploads
	}
	if slices.ContainsFunc(times, func(t string) bool { return parseTime(t).IsZero() }) {
		s.Attempts.Unordered = times
		for i, u := range uploads {
			uploads[i].file = path.Join(u.time, u.file)
		}
		return uploads
	}

	slices.SortStableFunc(times, func(a, b string) int { return parseTime(b).Compare(parseTime(a)) })
	last := slices.IndexFunc(times, func(t string) bool { return slices.ContainsFunc(attempts[t], mayHoldProgram) })
	s.Attempts.Marked = times[max(last, 0)]
	for _, t := range slices.Backward(times) {
		if t == s.Attempts.Marked {
			continue
		}
		s.Attempts.Others = append(s.Attempts.Others, t)
		for _, u := range attempts[t] {
			c.passOver(u.place, result.OtherAttempt)
		}
	}
	return attempts[s.Attempts.Marked]
}

// mayHoldProgram goes by the names of an upload's files.
func mayHoldProgram(u upload) (may bool) {
	// Unpacking will report a folder that cannot be read.
	_ = fs.WalkDir(u.files, u.place.name, func(name string, _ fs.DirEntry, _ error) error {
		may = may || mayBeProgram(name)
		return nil
	})
	return may
}

// clock matches Brightspace's hour and minute, which have nothing between them.
var clock = pattern.Lazy(` (\d\d?)(\d\d(?: [AP]M)?)$`)

// parseTime returns the zero time for a form that it does not know. It knows none in which the day and
// the month are both figures, since their order is the site's choice.
func parseTime(text string) time.Time {
	layouts := []string{"2006-01-02-15-04-05"}
	for _, date := range []string{"Jan 2, 2006", "January 2, 2006", "2 Jan 2006", "2 January 2006"} {
		layouts = append(layouts, date+" 3:04 PM", date+" 15:04")
	}
	text = clock().ReplaceAllString(text, " $1:$2")
	for _, layout := range layouts {
		if parsed, err := time.Parse(layout, text); err == nil {
			return parsed
		}
	}
	return time.Time{}
}
