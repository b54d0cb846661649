package program

import (
	"bytes"
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// java compiles a copy of the source under the name that javac insists on, and
// finds the class to run, in whatever package.
func (b builder) java(text []byte) ([]string, error) {
	javac, err := find("a Java compiler", "javac")
	if err != nil {
		return nil, err
	}
	java, err := find("Java", "java")
	if err != nil {
		return nil, err
	}
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	public := cmp.Or(publicClass(text), "Main")
	source, classes := filepath.Join(b.scratch, public+".java"), filepath.Join(b.scratch, "classes")
	// Latin-1 comments are common, and javac refuses them as UTF-8.
	if err := os.WriteFile(source, bytes.ToValidUTF8(text, []byte("?")), 0o600); err != nil {
		return nil, err
	}
	if _, err := b.compile(javac, "-encoding", "UTF-8", "-d", classes, source); err != nil {
		return nil, err
	}

	mains := mainClasses(os.DirFS(classes))
	if len(mains) == 0 {
		return nil, &CompileError{"no class has a method main(String[])\n"}
	}
	preferred := slices.IndexFunc(mains, func(class string) bool { return class == public || strings.HasSuffix(class, "."+public) })
	return []string{java, "-DONLINE_JUDGE=true", "-Dfile.encoding=UTF-8", "-cp", classes, mains[max(preferred, 0)]}, nil
}

// publicClass returns the name of the public type at the top level, if there is one.
func publicClass(text []byte) string {
	// Comments and literals are matched only to be passed over.
	tokens := regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{}]|\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	depth := 0
	for _, token := range tokens.FindAllSubmatch(text, -1) {
		switch {
		case token[0][0] == '{':
			depth++
		case token[0][0] == '}':
			depth--
		case depth == 0 && token[1] != nil:
			return string(token[1])
		}
	}
	return ""
}

// mainClasses returns the classes whose constants have main's name and signature.
func mainClasses(classes fs.FS) (names []string) {
	_ = fs.WalkDir(classes, ".", func(path string, _ fs.DirEntry, _ error) error { // what cannot be read has no main
		code, _ := fs.ReadFile(classes, path)
		if bytes.Contains(code, []byte("\x00\x04main")) && bytes.Contains(code, []byte("([Ljava/lang/String;)V")) {
			names = append(names, strings.ReplaceAll(strings.TrimSuffix(path, ".class"), "/", "."))
		}
		return nil
	})
	return names
}
