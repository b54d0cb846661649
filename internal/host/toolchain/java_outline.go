package toolchain

import (
	"slices"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

// A declaration is a name in a Java source.
type declaration struct {
	name string
	line int
}

// A javaMain is a method called main.
type javaMain struct {
	class   declaration // nested as Outer$Inner
	line    int
	classic bool // public static void main(String[]), the only kind before Java 21
}

// A javaOutline is what a source declares that bears on how to run it.
type javaOutline struct {
	pkg, public declaration
	mainExtends bool // a class Main may inherit its main
	mains       []javaMain
}

var (
	// javaFiller is comments, literals and annotations.
	javaFiller = pattern.Lazy(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|@\w+(?:\([^()]*\))?`)
	javaTokens = pattern.Lazy(`[{}]|\bpackage\s+(?P<package>[\pL\pN_$.]+)` +
		`|\b(?P<modifiers>(?:(?:public|protected|private|static|final|abstract|sealed|strictfp|synchronized)\s+)*)` +
		`(?:(?:class|interface|enum)\s+(?P<class>[\pL\pN_$]+)(?P<extends>\s+extends\b)?|record\s+(?P<class>[\pL\pN_$]+)\s*[(<]` +
		`|void\s+main\s*\((?P<parameters>\s*|[^)]*String[^)]*)\))`)
)

func outlineJava(text string) (o javaOutline) {
	text = javaFiller().ReplaceAllStringFunc(text, func(filler string) string { return " " + strings.Repeat("\n", strings.Count(filler, "\n")) })
	var (
		// A source with no class around its methods is a class named for its file.
		blocks = []declaration{{"Main", 1}} // the class around each open block
		next   = blocks[0]                  // and around the next to open
	)
	for _, at := range javaTokens().FindAllStringSubmatchIndex(text, -1) {
		part := func(name string) string { return string(javaTokens().ExpandString(nil, "$"+name, text, at)) }
		line := func() int { return 1 + strings.Count(text[:at[0]], "\n") }
		has := func(modifier string) bool { return strings.Contains(part("modifiers"), modifier) }
		switch token := text[at[0]:at[1]]; {
		case token == "{":
			blocks = append(blocks, next)
		case token == "}":
			blocks = blocks[:max(len(blocks)-1, 1)]
			next = blocks[len(blocks)-1]
		case part("package") != "":
			o.pkg = declaration{part("package"), line()}
		case part("class") != "" && len(blocks) > 1:
			next = declaration{blocks[len(blocks)-1].name + "$" + part("class"), line()}
		case part("class") != "":
			if next = (declaration{part("class"), line()}); has("public") {
				o.public = next
			}
			o.mainExtends = o.mainExtends || next.name == "Main" && part("extends") != ""
		default:
			o.mains = append(o.mains, javaMain{next, line(), has("public") && has("static") && strings.Contains(part("parameters"), "String")})
		}
	}
	return o
}

// entry returns the likeliest main.
func (o javaOutline) entry() (javaMain, bool) {
	for _, wanted := range []func(javaMain) bool{
		func(m javaMain) bool { return m.classic && m.class.name == "Main" },
		func(m javaMain) bool { return m.classic && m.class == o.public },
		func(m javaMain) bool { return m.classic },
		func(javaMain) bool { return true },
	} {
		if i := slices.IndexFunc(o.mains, wanted); i >= 0 {
			return o.mains[i], true
		}
	}
	return javaMain{}, false
}

func (o javaOutline) qualified(m javaMain) string {
	return strings.TrimPrefix(o.pkg.name+"."+m.class.name, ".")
}

// refusals tells why the judge would not find the entry.
func (o javaOutline) refusals(entry javaMain) (all []result.Remark) {
	note := func(line int, needs string) {
		all = append(all, result.Remark{Kind: result.JudgeRefuses, Dialect: judgesJava, Line: line, Text: needs})
	}
	if o.pkg.name != "" {
		note(o.pkg.line, "the source must be in no package")
	}
	switch {
	case entry.class.name != "Main" && !o.mainExtends:
		note(entry.class.line, "the class with main must be called Main, not "+entry.class.name)
	case o.public.name != "" && o.public.name != "Main":
		note(o.public.line, "only Main may be a public class, not "+o.public.name)
	}
	if !entry.classic {
		note(entry.line, "it starts only from public static void main(String[])")
	}
	return all
}
