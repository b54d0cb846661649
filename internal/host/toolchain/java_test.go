package toolchain

import (
	"strings"
	"testing"
)

const classicMain = "public static void main(String[] a) {}"

func TestJavaEntries(t *testing.T) {
	for _, c := range []struct{ source, entry, refused string }{
		{"class Main { M }", "Main", ""},
		{"class Test { M }\npublic class Main { class In {} void main() {} static public void main(final String... a) {} }", "Main", ""},
		{"public class /* 1 */ Main { boolean b = record instanceof String; public /* 2 */ static void main // 3\n(@SuppressWarnings(\"x\") String[] a) {} }", "Main", ""},
		{"class Base { M }\nclass Main extends Base {}", "Base", ""},
		{"// class Main { M }\nclass A { String s = \"} class B {\"; M }", "A", "line 2: the class with main must be called Main, not A"},
		{"class A { static class B { M } }", "A$B", "not A$B"},
		{"\npackage a.b;\nclass Main { M }", "a.b.Main", "line 2: the source must be in no package"},
		{"class Main { M }\npublic final class Grid {}", "Main", "line 2: only Main may be a public class"},
		{"record Cell(int r) {}\n\nvoid main() {}", "Main", "line 3: it starts only from"},
	} {
		o := outlineJava(strings.NewReplacer(" M ", " "+classicMain+" ").Replace(c.source))
		entry, found := o.entry()
		if refused := worded(o.refusals(entry)); !found || o.qualified(entry) != c.entry || !strings.Contains(refused, c.refused) || (refused == "") != (c.refused == "") {
			t.Errorf("%s\nstarts at %s: %s", c.source, o.qualified(entry), refused)
		}
	}
}

func FuzzOutlineJava(f *testing.F) {
	f.Add("package a; public class A { class B { " + classicMain + " } }}")
	f.Fuzz(func(t *testing.T, text string) {
		// The public class names a file.
		if o := outlineJava(text); strings.ContainsAny(o.public.name, `/\.`) || len(o.mains) > strings.Count(text, "main") {
			t.Errorf("%+v", o)
		}
	})
}
