package class

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// entryName prefers the UTF-8 name that Info-ZIP puts in an extra field beside a legacy one.
func entryName(entry *zip.File) string {
	const unicodePath, nameAt = 0x7075, 5 // after a version, and a checksum of the legacy name
	le := binary.LittleEndian
	for extra := entry.Extra; len(extra) >= 4; {
		end := min(4+int(le.Uint16(extra[2:])), len(extra))
		if field := extra[4:end]; le.Uint16(extra) == unicodePath && len(field) > nameAt && le.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(entry.Name)) {
			return string(field[nameAt:])
		}
		extra = extra[end:]
	}
	return entry.Name
}

// decoded returns a name in UTF-8. Nothing says which legacy code page a name is in, so the one that reads best wins.
func decoded(name string) string {
	if utf8.ValidString(name) {
		return norm.NFC.String(name)
	}
	best := ""
	for _, page := range []*charmap.Charmap{charmap.CodePage850, charmap.Windows1252, charmap.CodePage866, charmap.Windows1251} {
		if text, _ := page.NewDecoder().String(name); best == "" || oddities(text) < oddities(best) {
			best = text
		}
	}
	return best
}

// oddities counts what names seldom have: symbols, a capital within a word, mixed alphabets and runs of accents.
func oddities(name string) (count int) {
	accented := func(r rune) bool { return r > unicode.MaxASCII && unicode.Is(unicode.Latin, r) }
	last := ' '
	for _, r := range name {
		switch {
		case r > unicode.MaxASCII && !unicode.IsLetter(r):
			count += 3
		case !unicode.IsLetter(r) || !unicode.IsLetter(last):
		case unicode.Is(unicode.Latin, r) != unicode.Is(unicode.Latin, last), unicode.IsLower(last) && unicode.IsUpper(r):
			count += 2
		case accented(r) && accented(last), r > unicode.MaxASCII && unicode.IsUpper(r):
			count++
		}
		last = r
	}
	return count
}

var deviceName = pattern.Lazy(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)

// safeName makes one part of an entry's path into a name that any system takes, and that leads nowhere else.
func safeName(part string) string {
	const longest, longestSuffix = 200, 16 // in bytes
	name := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`<>:"|?*`, r) {
			return '_'
		}
		return r
	}, decoded(part))
	if len(name) > longest {
		suffix := filepath.Ext(name)
		name = strings.ToValidUTF8(name[:longest-longestSuffix]+suffix[:min(len(suffix), longestSuffix)], "")
	}
	kept := strings.TrimRight(name, ". ")
	if deviceName().MatchString(kept) {
		return kept + "_"
	}
	return kept + strings.Repeat("_", len(name)-len(kept))
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }
