package toolchain

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/judge"
)

const judgesJava = "Java 8"

// java compiles a copy of the source under the name that javac insists on, and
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
	// Latin-1 comments are common, and javac refuses them as UTF-8.
	text := bytes.ToValidUTF8(bytes.TrimPrefix(b.text, []byte("\ufeff")), []byte("?"))
	outline := outlineJava(string(text))
	source, err := b.Write(cmp.Or(outline.public.name, "Main")+".java", text)
	if err != nil {
		return nil, err
	}
	marker, err := b.Write("classes/.keep", nil) // JDK 8 does not make the folder
	if err != nil {
		return nil, err
	}
	classes := filepath.Dir(marker)

	c := compiler{name: javac, dialect: judgesJava, trivial: "class Trivial {}\n", trivialName: "trivial/Trivial.java"}
	c.compile = func(path string, asJudge bool) attempt {
		// With no -cp, it would take classes from the current folder.
		args := []string{javac, "-J-Duser.language=en", "-encoding", "UTF-8", "-cp", classes, "-d", classes, path}
		if asJudge {
			args = append(args, "--release", "8") // JDK 8 refuses the flag, and needs none
		}
		return b.try(args...)
	}
	_, refusals, err := b.compile(c, source)
	if refused, ok := errors.AsType[*CompileError](err); ok {
		refused.Output = strings.ReplaceAll(refused.Output, source, b.source)
	}
	if err != nil {
		return nil, err
	}
	entry, found := outline.entry()
	if !found {
		return nil, &CompileError{Output: "no class has a method main(String[])\n"}
	}

	// Left alone, the heap might fill with garbage up to our limit.
	heap := fmt.Sprintf("-Xmx%dm", int64(max(b.Memory*3/4/judge.MiB, 16)))
	jvm := []string{java, heap, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-Dfile.encoding=UTF-8"}
	if err := b.try(append(jvm, "-version")...).broken(java); err != nil {
		return nil, err
	}
	return b.built(append(refusals, outline.refusals(entry)...), append(jvm, "-cp", classes, outline.qualified(entry))...), nil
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
