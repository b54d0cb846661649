package toolchain

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

const judgesJava = "Java 8"

// java compiles copies of the sources under the names that javac insists on, and
// runs whichever class has main.
func (b builder) java() (*Built, error) {
	javac, err := find("a Java compiler", "javac")
	if err != nil {
		return nil, err
	}
	java, err := javaBeside(javac)
	if err != nil {
		return nil, err
	}
	if runtime.GOOS == "linux" {
		b.env = []string{"LC_ALL=C.UTF-8"} // the locale decides whether a class's file can have an accented name
	}
	var copies, originals []string // the latter in pairs of a copy and its original
	for i, f := range b.sources {
		text, name := javaText(f.text), filepath.Base(f.path)
		if i > 0 && name == "module-info.java" {
			continue // the classes run from the class path
		}
		if public := outlineJava(text).public.name; i == 0 || public != "" {
			name = cmp.Or(public, "Main") + ".java"
		}
		if slices.ContainsFunc(copies, func(path string) bool { return strings.EqualFold(filepath.Base(path), name) }) {
			name = filepath.Join(strconv.Itoa(i), name) // two packages may each have one
		}
		path, err := b.Write(filepath.Join("java", name), []byte(text))
		if err != nil {
			return nil, err
		}
		copies, originals = append(copies, path), append(originals, path, f.path)
	}
	marker, err := b.Write("classes/.keep", nil) // JDK 8 does not make the folder
	if err != nil {
		return nil, err
	}
	classes := filepath.Dir(marker)

	c := compiler{name: javac, dialects: []dialect{{judgesJava, "--release=8"}}, trivial: "class Trivial {}\n", trivialName: "trivial/Trivial.java"}
	c.compile = func(paths []string, release string) attempt {
		// With no -cp, it would take classes from the current folder.
		args := []string{javac, "-J-Duser.language=en", "-encoding", "UTF-8", "-cp", classes, "-d", classes}
		if release != "" {
			args = append(args, release) // JDK 8 refuses the flag, and needs none
		}
		return b.try(append(args, paths...)...)
	}
	_, refusals, err := b.compile(c, copies)
	if refused, ok := errors.AsType[*CompileError](err); ok {
		refused.Output = strings.NewReplacer(originals...).Replace(refused.Output)
	}
	if err != nil {
		return nil, err
	}
	outline := outlineJava(javaText(b.sources[0].text))
	entry, found := outline.entry()
	if !found {
		return nil, &CompileError{Output: "no class has a method main(String[])\n"}
	}

	jvm, err := b.jvm(java)
	if err != nil {
		return nil, err
	}
	p := b.built(append(refusals, outline.refusals(entry)...), append(jvm, "-cp", classes, outline.qualified(entry))...)
	p.Env = append(p.Env, b.env...)
	return p, nil
}

// jvm returns the command that starts a JVM whose own warnings go to standard error.
func (b builder) jvm(java string) ([]string, error) {
	// Left alone, the heap might fill with garbage up to our limit.
	heap := fmt.Sprintf("-Xmx%dm", int64(max(b.Memory*3/4/result.MiB, 16)))
	jvm := []string{
		java, heap, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr",
		"-DONLINE_JUDGE=true", "-Dfile.encoding=UTF-8",
	}
	logging := slices.Concat(jvm, []string{"-Xlog:disable", "-Xlog:all=warning:stderr"}) // from JDK 9
	if b.try(append(logging, "-version")...).ok {
		return logging, nil
	}
	return jvm, b.try(append(jvm, "-version")...).broken(java)
}

// javaText reads each byte that is not UTF-8 as Windows' Latin-1, since javac would refuse it. Some files have both.
func javaText(saved []byte) string {
	var text strings.Builder
	for len(saved) > 0 {
		r, size := utf8.DecodeRune(saved)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(saved[0])
		}
		text.WriteRune(r)
		saved = saved[size:]
	}
	return text.String()
}

// javaBeside prefers the compiler's own JVM, since another may be too old for its classes.
func javaBeside(javac string) (string, error) {
	if target, err := filepath.EvalSymlinks(javac); err == nil {
		if java, err := exec.LookPath(filepath.Join(filepath.Dir(target), "java")); err == nil {
			return java, nil
		}
	}
	return find("Java", "java")
}
