package class

import (
	"crypto/sha256"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

type fingerprint [sha256.Size]byte

func fingerprintOf(source string) fingerprint {
	hash := sha256.New()
	hash.Write([]byte(filepath.Base(source)))
	if file, err := os.Open(source); err == nil { // if not, marking it will say why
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
		for _, source := range slices.Concat(w.programs...) {
			p := fingerprintOf(source)
			if prints[source] = p; !seen[p] {
				having[p]++
			}
			seen[p] = true
		}
	}
	own := func(source string) bool { return having[prints[source]] <= max(len(works)/2, 2) }
	besideOwn := map[fingerprint]int{}
	for _, w := range works {
		if slices.ContainsFunc(slices.Concat(w.programs...), own) {
			for _, sources := range w.programs {
				besideOwn[prints[sources[0]]]++
			}
		}
	}
	for _, w := range works {
		var claimed []string // by an entry of the student's
		for _, sources := range w.programs {
			if own(sources[0]) {
				claimed = append(claimed, sources...)
			}
		}
		w.programs = slices.DeleteFunc(w.programs, func(sources []string) bool {
			// A given entry is still the student's program if nothing else runs their sources.
			needed := slices.ContainsFunc(sources, func(source string) bool { return own(source) && !slices.Contains(claimed, source) })
			if p := prints[sources[0]]; own(sources[0]) || needed || besideOwn[p] <= having[p]/2 {
				return false
			}
			w.passedOver = append(w.passedOver, result.PassedOver{Path: w.shown[sources[0]], Reason: result.Starter})
			return true
		})
	}
}
