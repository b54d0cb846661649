package toolchain

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

var judgesJava = dialect{"Java 8", "--release=8"}

// java compiles the sources, and runs whichever class of the entry has main.
func (b builder) java() (*Built, error) {
	javac, err := find("a Java compiler", "javac")
	if err != nil {
		return nil, err
	}
	jdk, err := b.findJDK(javac)
	if err != nil {
		return nil, err
	}
	b.reads = []string{jdk}
	tool := func(name string) string { return filepath.Join(jdk, "bin", name) }
	if runtime.GOOS == "linux" {
		b.env = []string{"LC_ALL=C.UTF-8"} // The locale decides whether a class's file can have an accented name.
	}
	marker, err := b.Put("classes/.keep", nil) // JDK 8 does not make the folder.
	if err != nil {
		return nil, err
	}
	classes := filepath.Dir(marker)
	// The classes run from the class path, so no module is made of them.
	b.sources = slices.DeleteFunc(slices.Clone(b.sources), func(path string) bool {
		return path != b.sources[0] && filepath.Base(path) == "module-info.java"
	})

	compiled, err := b.compile(func(release string) attempt {
		args := []string{
			tool("javac"), "-J-Duser.language=en", "-J-XX:+UseSerialGC", "-encoding", "UTF-8",
			"-J-XX:TieredStopAtLevel=1", "-Xmaxerrs", "9999",
			"-proc:none", // An annotation processor in the work would be run.
			"-d", classes, "-cp", b.javaFolders(),
		}
		if release != "" {
			args = append(args, release) // JDK 8 refuses the flag, and needs none.
		}
		compiled := b.try(slices.Concat(args, b.sources)...)
		if renameAsTold(b.sources, compiled.output) {
			return b.try(slices.Concat(args, b.sources)...)
		}
		return compiled
	}, []dialect{judgesJava})
	if err != nil {
		return nil, err
	}
	class, refusals, err := b.mainClass(tool("javap"), classes)
	if err != nil {
		return nil, err
	}
	jvm, err := b.jvm(tool("java"))
	if err != nil {
		return nil, err
	}
	compiled.remarks = append(compiled.remarks, refusals...)
	// The JVM does not take its folder for temporary files from TMPDIR.
	return b.built(compiled, append(jvm, "-Djava.io.tmpdir=.", "-cp", classes, class)...), nil
}

// javaFolders lists the entry's folder and those around it, in which javac looks for any other class that it needs.
func (b builder) javaFolders() string {
	var folders []string
	for folder := filepath.Dir(b.path(b.Entry())); folder != b.Dir; folder = filepath.Dir(folder) {
		folders = append(folders, folder)
	}
	return strings.Join(folders, string(filepath.ListSeparator))
}

// misnamed matches javac's errors for a public class in a file of another name, and for a source
// with no class, which since Java 25 is a class named for its file.
var misnamed = pattern.Lazy(`(?m)^(.+):\d+: error: (?:.* should be declared in a file named ([^/\\\s]+)|bad file name)`)

// renameAsTold gives each file the name that javac's output asks for, and changes paths to match.
// The new file lies in a folder of its own, so that it takes no other's place.
func renameAsTold(paths []string, output string) (renamed bool) {
	for _, match := range misnamed().FindAllStringSubmatch(output, -1) {
		i := slices.Index(paths, match[1])
		to := filepath.Join(strings.TrimSuffix(match[1], ".java")+"_java", cmp.Or(match[2], "Main.java"))
		if i >= 0 && os.Mkdir(filepath.Dir(to), 0o700) == nil && os.Rename(paths[i], to) == nil {
			paths[i], renamed = to, true
		}
	}
	return renamed
}

// jvm returns the command that starts a JVM whose own warnings go to standard error.
func (b builder) jvm(java string) ([]string, error) {
	// Left alone, the heap might fill with garbage up to our limit.
	heap := fmt.Sprintf("-Xmx%dm", int64(max(b.Memory*3/4/result.MiB, 16)))
	jvm := []string{
		java, heap, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr",
		"-DONLINE_JUDGE=true", "-Dfile.encoding=UTF-8",
	}
	logging := slices.Concat(jvm, []string{"-Xlog:disable", "-Xlog:all=warning:stderr"}) // JDK 8 refuses these.
	if b.try(append(logging, "-version")...).ok {
		return logging, nil
	}
	return jvm, b.try(append(jvm, "-version")...).broken(java)
}

// findJDK returns the compiler's own folder. Its JVM is used too, since another may be too old for its classes.
func (b builder) findJDK(javac string) (string, error) {
	settings, err := b.ask(javac, "-J-XshowSettings:properties", "-version")
	for _, line := range settings {
		if home, ok := strings.CutPrefix(line, "java.home = "); ok {
			return strings.TrimSuffix(home, string(filepath.Separator)+"jre"), nil // JDK 8 gives its jre.
		}
	}
	return "", cmp.Or(err, fmt.Errorf("%s does not say where its JDK is", javac))
}
