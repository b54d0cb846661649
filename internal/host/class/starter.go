package class

import (
	"crypto/sha256"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/report"
)

type fingerprint [sha256.Size]byte

func fingerprintOf(entry string) fingerprint {
	hash := sha256.New()
	hash.Write([]byte(filepath.Base(entry)))
	if file, err := os.Open(entry); err == nil { // if not, marking it will say why
		_, _ = io.Copy(hash, file)
		file.Close()
	}
	return fingerprint(hash.Sum(nil))
}

// dropStarters passes over the programs that the class was given. Such a program is the
// same for most of the class, and most who have it also have one of their own.
func dropStarters(works []*work) {
	prints, having := map[string]fingerprint{}, map[fingerprint]int{}
	for _, w := range works {
		seen := map[fingerprint]bool{}
		for _, sources := range w.programs {
			p := fingerprintOf(sources[0])
			if prints[sources[0]] = p; !seen[p] {
				having[p]++
			}
			seen[p] = true
		}
	}
	common := func(sources []string) bool { return having[prints[sources[0]]] > max(len(works)/2, 2) }
	besideOwn := map[fingerprint]int{}
	for _, w := range works {
		if slices.ContainsFunc(w.programs, func(sources []string) bool { return !common(sources) }) {
			for _, sources := range w.programs {
				besideOwn[prints[sources[0]]]++
			}
		}
	}
	for _, w := range works {
		w.programs = slices.DeleteFunc(w.programs, func(sources []string) bool {
			p := prints[sources[0]]
			// A given entry that calls the student's own sources is their program.
			if len(sources) > 1 || !common(sources) || besideOwn[p] <= having[p]/2 {
				return false
			}
			w.passedOver = append(w.passedOver, report.PassedOver{Path: w.shown[sources[0]], Reason: report.Starter})
			return true
		})
	}
}
