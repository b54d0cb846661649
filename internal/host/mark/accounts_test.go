package mark

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/roster"
)

// namings say where each platform puts a file of student %[1]d, in attempt %[2]d, under its name %[3]s.
var namings = []string{
	"s%[1]d/%[3]s",
	"Same Name_%[1]d_assignsubmission_file/%[3]s",
	"e/submission_%[1]d/%[3]s",
	"%[1]d-7 - Student %[1]d - Mar %[2]d, 2026 915 AM/%[3]s",
	"Lab_3_%[1]d_attempt_2026-03-0%[2]d-10-15-00_%[3]s",
	"s%[1]d_%[1]d_%[2]d_%[3]s",
	"anon_x%[1]d_%[2]d_%[3]s",
}

// madeUpClass returns a class of a random shape, and the owner of each of its files, also of those in zips.
func madeUpClass(t *testing.T, dice *rand.Rand) (all files, owners map[string]int) {
	t.Helper()
	pick := func(words ...string) string { return words[dice.IntN(len(words))] }
	folder := func() string { return pick("", "", "src/", "bin/", "tests/", "a/b/", "node_modules/", ".git/") }
	name := func() string {
		return pick("main.c", "main-1.c", "help.c", "sea.h", "a.py", "Main.java", "a.pdf", "a.hs", "a.rar", "x.zip")
	}
	text := func() string { return pick("", mainC, helperC, includer, mainPy) }

	all, owners = files{}, map[string]int{}
	naming := pick(namings...)
	for student := range 2 + dice.IntN(5) {
		for range 1 + dice.IntN(6) {
			at := fmt.Sprintf(naming, student, 1+dice.IntN(2), "")
			at = strings.Replace(at, "Same Name", fmt.Sprint("Name ", student%2), 1)
			if strings.HasSuffix(at, "/") {
				at += folder()
			}
			if dice.IntN(5) > 0 {
				at += name()
				all[at], owners[at] = text(), student
				continue
			}
			at += fmt.Sprint(len(owners), ".zip")
			inner := files{folder() + name(): text(), folder() + name(): text()}
			all[at] = zipped(t, inner)
			for name := range inner {
				owners[path.Join(at, name)] = student
			}
		}
	}
	return all, owners
}

func TestEveryFileAndEveryStudentIsAccountedFor(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		all, owners := madeUpClass(t, dice)
		root := "."
		if dice.IntN(2) == 0 {
			all, root = files{"e.zip": zipped(t, all)}, "e.zip"
		}
		inFolder(t, all)
		rows, passed := find(t, roster.Options{}, root)

		// A file is under a path if it is that path, or lies in that folder or zip.
		under := func(file, userPath string) bool {
			return strings.HasPrefix(path.Join(root, file)+"/", filepath.ToSlash(userPath)+"/")
		}
		ownerOf, nameOf := map[string]int{}, map[int]string{}
		for file, owner := range owners {
			listed := slices.ContainsFunc(passed, func(p result.PassedOver) bool { return under(file, p.Path) })
			for _, row := range rows {
				holds := func(userPath string) bool { return under(file, userPath) }
				listed = listed || slices.ContainsFunc(row.Paths, holds)
				if !holds(row.Path) && !slices.ContainsFunc(row.Paths, holds) {
					continue
				}
				if other, known := ownerOf[row.Name]; known && other != owner {
					t.Fatalf("the row of %q mixes students %d and %d, in %v", row.Name, other, owner, owners)
				}
				ownerOf[row.Name], nameOf[owner] = owner, row.Name
			}
			if !listed {
				t.Fatalf("%q is in no row and is not passed over, in %v", file, owners)
			}
		}
		students := len(slices.Compact(slices.Sorted(maps.Values(owners))))
		if len(nameOf) != students || len(ownerOf) != students {
			t.Fatalf("got rows for %v, want one name for each of %d students, in %v", ownerOf, students, owners)
		}
	}
}
