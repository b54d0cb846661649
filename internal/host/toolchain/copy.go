package toolchain

import (
	"path/filepath"
	"slices"
	"strings"
)

// copied returns a builder of copies of its files, decoded and with the suffixes that tools insist on.
// The copies lie as the originals do, in a folder of the scratch folder, so that they find each other.
func (b builder) copied(folder string) (builder, error) {
	all := slices.Concat(b.sources, b.needed)
	root := commonFolder(all)
	for i, f := range all {
		name := strings.TrimPrefix(f.path, root)
		if i < len(b.sources) && !slices.Contains(pathsOf(b.needed), f.path) {
			name = withUsualCase(name)
		}
		path, err := b.Write(filepath.Join(folder, name), f.text)
		if err != nil {
			return b, err
		}
		all[i] = file{path: path, text: f.text}
	}
	b.sources, b.needed = all[:len(b.sources)], all[len(b.sources):]
	return b, nil
}

// needsCopy reports whether a tool would refuse one of the files as it is saved.
func (b builder) needsCopy() bool {
	return slices.ContainsFunc(b.sources, func(f file) bool { return f.utf16 || withUsualCase(f.path) != f.path }) ||
		slices.ContainsFunc(b.needed, func(f file) bool { return f.utf16 })
}
