package toolchain

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// These match a class as javap lists it.
var (
	className   = pattern.Lazy(`(?:class|interface) ([^\s<]+)`) // The name is as in a.b.Outer$Inner.
	namedMain   = pattern.Lazy(`^[\w ]*class (?:\S+\.)?Main `)
	publicClass = pattern.Lazy(`^public [\w ]*(?:class|interface) [^\s$]+ `)
	anyMain     = pattern.Lazy(` void main\((?:java.lang.String(?:\[]|\.\.\.))?\)`)
	classicMain = pattern.Lazy(`public static .*void main\(java.lang.String(?:\[]|\.\.\.)\)`) // Java 21 added others.
)

// mainClass returns the entry's class to run, and why the judge would not find it.
func (b builder) mainClass(javap, folder string) (name string, refusals []result.Remark, err error) {
	classes, err := b.entryClasses(javap, folder)
	if err != nil {
		return "", nil, err
	}
	// Each of these narrows the choice, unless it would leave none.
	chosen := matching(classes, anyMain)
	for _, preferred := range []pattern.Pattern{classicMain, namedMain, publicClass} {
		if some := matching(chosen, preferred); len(some) > 0 {
			chosen = some
		}
	}
	if len(chosen) == 0 {
		return "", nil, &CompileError{"no class has a method main(String[])\n"}
	}
	name = className().FindStringSubmatch(chosen[0])[1]

	refuseIf := func(broken bool, kind result.RemarkKind) {
		if broken {
			refusals = append(refusals, result.Remark{Kind: kind, Dialect: judgesJava.name})
		}
	}
	public := matching(classes, publicClass)
	refuseIf(strings.Contains(name, "."), result.InPackage)
	refuseIf(len(matching(classes, namedMain)) == 0 || len(matching(public, namedMain)) < len(public), result.NotMain)
	refuseIf(!classicMain().MatchString(chosen[0]), result.NewKindOfMain)
	return name, refusals, nil
}

func matching(classes []string, p pattern.Pattern) []string {
	return slices.DeleteFunc(slices.Clone(classes), func(class string) bool { return !p().MatchString(class) })
}

// entryClasses returns javap's listing of each class in the folder that was compiled from the entry.
func (b builder) entryClasses(javap, folder string) (classes []string, err error) {
	var files []string
	err = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".class" {
			files = append(files, path)
		}
		return err
	})
	if err != nil || files == nil {
		return nil, err
	}
	listed := b.try(append([]string{javap, "-J-Dfile.encoding=UTF-8", "-J-Dstdout.encoding=UTF-8", "-p"}, files...)...)
	for text := range strings.SplitSeq(listed.output, "Compiled from ") {
		if class, isEntrys := strings.CutPrefix(text, `"`+filepath.Base(b.sources[0])+`"`); isEntrys {
			classes = append(classes, strings.TrimSpace(class))
		}
	}
	return classes, listed.broken(javap)
}
