package toolchain

import (
	"strings"
	"testing"
)

const javaMain = "public static void main(String[] a) {}"

func TestJavaEntries(t *testing.T) {
	need(t, "javac")
	for _, c := range []struct{ source, class, refused string }{
		{"class Test { M }\npublic class Main { void main() {} static public void main(String... a) {} }", "Main", ""},
		{"class Base { M }\nclass Main extends Base {}", "Base", ""},
		{"// class Main { M }\nclass A { static class B { M } }", "A$B", "must be called Main"},
		{"package a.b;\nclass Main { M }", "a.b.Main", "must be in no package"},
		{"class Main { M }\npublic final class Grid {}", "Main", "no other may be public"},
		{"class Main { void main() {} }", "Main", "it starts only from"},
	} {
		t.Run(c.class, func(t *testing.T) {
			t.Parallel()
			p, err := Build(t.Context(), workspace(t), lone("10923.java", strings.ReplaceAll(c.source, " M ", javaMain)))
			if err != nil {
				t.Fatalf("%#v", err)
			}
			class, refused := p.Args[len(p.Args)-1], worded(p.Remarks)
			if class != c.class || !strings.Contains(refused, c.refused) || (refused == "") != (c.refused == "") {
				t.Errorf("got %s and %q, want %s and %q", class, refused, c.class, c.refused)
			}
		})
	}
}
