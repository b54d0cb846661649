package toolchain

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// javaHome matches the JDK's folder among its settings. JDK 8 gives the folder jre within that.
var javaHome = pattern.Lazy(`(?m)java\.home = (.*?)(?:[/\\]jre)?$`)

// prepareJava takes every tool from the compiler's own JDK, since another JVM may be too old for its classes.
func prepareJava(b *builder) error {
	settings, err := b.ask(0, "-J-XshowSettings:properties", "-version")
	home := javaHome().FindStringSubmatch(strings.Join(settings, "\n"))
	if home == nil {
		return cmp.Or(err, fmt.Errorf("%s does not say where its JDK is", b.words["{tool}"][0]))
	}
	b.reads = []string{home[1]}
	for word, name := range map[string]string{"{tool}": "javac", "{javap}": "javap", "{java}": "java"} {
		b.set(word, filepath.Join(home[1], "bin", name))
	}
	b.set("{heap}", fmt.Sprintf("-Xmx%dm", int64(max(b.Memory*3/4/result.MiB, 16)))) // Garbage might fill our whole limit.

	var folders []string // These are the entry's and those around it, where javac looks for any other class.
	for folder := filepath.Dir(b.path(b.Entry())); folder != b.Dir; folder = filepath.Dir(folder) {
		folders = append(folders, folder)
	}
	b.set("{folders}", strings.Join(folders, string(filepath.ListSeparator)))

	marker, err := b.Put("classes/.keep", nil) // JDK 8 does not make the folder.
	b.set("{classes}", filepath.Dir(marker))
	return err
}

// misnamed matches javac's errors for a public class in a file of another name, and for a source
// with no class, which since Java 25 is a class named for its file.
var misnamed = pattern.Lazy(`(?m)^(.+):\d+: error: (?:.* should be declared in a file named ([^/\\\s]+)|bad file name)`)

// renameAsTold gives each source the name that javac's output asks for.
// The new file lies in a folder of its own, so that it takes no other's place.
func renameAsTold(b *builder, output string) (renamed bool) {
	for _, match := range misnamed().FindAllStringSubmatch(output, -1) {
		i := slices.Index(b.sources, match[1])
		to := filepath.Join(strings.TrimSuffix(match[1], ".java")+"_java", cmp.Or(match[2], "Main.java"))
		if i >= 0 && os.Mkdir(filepath.Dir(to), 0o700) == nil && os.Rename(b.sources[i], to) == nil {
			b.sources[i], renamed = to, true
		}
	}
	return renamed
}

// These match a class as javap lists it.
var (
	className   = pattern.Lazy(`(?:class|interface) ([^\s<]+)`) // The name is as in a.b.Outer$Inner.
	namedMain   = pattern.Lazy(`^[\w ]*class (?:\S+\.)?Main `)
	publicClass = pattern.Lazy(`^public [\w ]*(?:class|interface) [^\s$]+ `)
	anyMain     = pattern.Lazy(` void main\((?:java.lang.String(?:\[]|\.\.\.))?\)`)
	classicMain = pattern.Lazy(`public static .*void main\(java.lang.String(?:\[]|\.\.\.)\)`) // Java 21 added others.
)

// findMainClass sets {class} to the entry's class to run, and remarks on why the judge would not find it.
func findMainClass(b *builder, _ attempt) error {
	classes, err := entryClasses(b)
	if err != nil {
		return err
	}
	// Each of these narrows the choice, unless it would leave none.
	chosen := matching(classes, anyMain)
	for _, preferred := range []pattern.Pattern{classicMain, namedMain, publicClass} {
		if some := matching(chosen, preferred); len(some) > 0 {
			chosen = some
		}
	}
	if len(chosen) == 0 {
		return &CompileError{"no class has a method main(String[])\n"}
	}
	name := className().FindStringSubmatch(chosen[0])[1]
	b.set("{class}", name)

	refuseIf := func(broken bool, kind result.RemarkKind) {
		if broken {
			b.remarks = append(b.remarks, result.Remark{Kind: kind, Dialect: b.dialects[0].name})
		}
	}
	public := matching(classes, publicClass)
	refuseIf(strings.Contains(name, "."), result.InPackage)
	refuseIf(len(matching(classes, namedMain)) == 0 || len(matching(public, namedMain)) < len(public), result.NotMain)
	refuseIf(!classicMain().MatchString(chosen[0]), result.NewKindOfMain)
	return nil
}

func matching(classes []string, p pattern.Pattern) []string {
	return slices.DeleteFunc(slices.Clone(classes), func(class string) bool { return !p().MatchString(class) })
}

// entryClasses returns javap's listing of each class that was compiled from the entry.
func entryClasses(b *builder) (classes []string, err error) {
	var files []string
	err = filepath.WalkDir(b.words["{classes}"][0], func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".class" {
			files = append(files, path)
		}
		return err
	})
	if err != nil || files == nil {
		return nil, err
	}
	listed := b.try(append(b.expand("{javap} -J-Dfile.encoding=UTF-8 -J-Dstdout.encoding=UTF-8 -p"), files...)...)
	for text := range strings.SplitSeq(listed.output, "Compiled from ") {
		if class, isEntrys := strings.CutPrefix(text, `"`+filepath.Base(b.sources[0])+`"`); isEntrys {
			classes = append(classes, strings.TrimSpace(class))
		}
	}
	return classes, listed.err
}
