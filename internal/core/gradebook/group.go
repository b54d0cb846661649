package gradebook

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// groupFinder goes by the group column alone. The number in the export is the group's, which the sheet lacks.
func (w worksheet) groupFinder() finder {
	members := map[string][]int{}
	for i, row := range w.rows {
		name := cleaned(row[w.group])
		members[name] = append(members[name], i)
	}
	return func(l result.Listing) ([]int, error) {
		found := members[cleaned(l.Name)]
		for _, i := range found {
			if one, other := w.rows[found[0]][w.group], w.rows[i][w.group]; one != other {
				return nil, fmt.Errorf("the export's %q may be the group %q or %q; rename one of them in Moodle",
					l.Name, one, other)
			}
		}
		return found, nil
	}
}

// entities are what is left of &, < and > in an export, since Moodle may write them as HTML before it cleans a name.
var entities = strings.NewReplacer("amp;", "", "lt;", "", "gt;", "")

// cleaned returns the same text for a name in the sheet and in an export. Moodle makes _ a space there, and drops
// some signs. Unpacking makes ? and * into _.
func cleaned(name string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("_?*", r):
			return ' '
		case unicode.IsControl(r), strings.ContainsRune("&<>\"`|':\\/", r):
			return -1
		}
		return r
	}, entities.Replace(norm.NFC.String(name))))
}
