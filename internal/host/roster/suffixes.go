package roster

import (
	"path"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// hasSuffixIn takes the suffixes in lower case, with spaces between them.
func hasSuffixIn(name, suffixes string) bool {
	return slices.Contains(strings.Fields(suffixes), strings.ToLower(path.Ext(name)))
}

// isOtherArchive reports whether a name is that of an archive which cannot be opened.
func isOtherArchive(name string) bool {
	return hasSuffixIn(name, ".7z .bz2 .gz .rar .tar .tgz .xz .zst")
}

// IsOtherLanguage reports whether a name is that of a program which cannot be built.
func IsOtherLanguage(name string) bool {
	return hasSuffixIn(name, ".adb .asm .clj .cs .dart .erl .ex .exs .f90 .fs .groovy .hs .ipynb .jl .kt .lisp .lua "+
		".m .ml .nim .pas .php .pl .r .rb .rkt .scala .scm .swift .ts .vb .zig")
}

// IsMisnamed reports whether a name is a source's with .txt after it, as Notepad saves one.
func IsMisnamed(name string) bool {
	source, isText := strings.CutSuffix(name, ".txt")
	return isText && toolchain.IsSource(source)
}

// mayBeProgram reports whether a name is that of a program or an archive, even one that cannot be marked.
func mayBeProgram(name string) bool {
	isArchive := hasSuffixIn(name, ".zip") || isOtherArchive(name)
	return isArchive || toolchain.IsCode(name) || IsOtherLanguage(name) || IsMisnamed(name)
}
