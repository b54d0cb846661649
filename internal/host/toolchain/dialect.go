package toolchain

import (
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A dialect is one that the judge offers, with the flag that asks a compiler for it.
type dialect struct{ name, flag string }

// A compiler is how one language's sources are compiled.
type compiler struct {
	// run compiles the files in the dialect that the flag asks for. With no flag, it uses its own.
	run      func(paths []string, flag string) attempt
	dialects []dialect // The usual one comes first.
	others   []string  // These flags ask for the standards that the judge lacks.
}

// compile tries the judge's dialects, then the compiler's own, and then the other standards. It returns
// the flag of the one that served, and what the judge would make of the source.
func (b builder) compile(c compiler) (flag string, remarks []result.Remark, err error) {
	defer func() { *b.compileAgain = func() attempt { return c.run(b.sources, flag) } }()
	var (
		usual      attempt         // in the judge's usual dialect
		objections []result.Remark // of that dialect
	)
	for i, d := range c.dialects {
		judged := c.run(b.sources, d.flag)
		tooNew := b.remarks(judged.output, laterFeature)
		switch {
		case judged.err != nil:
			return "", nil, judged.err
		case i == 0 && judged.ok:
			return d.flag, first(tooNew, result.JudgeRefuses, d), nil
		case i == 0:
			usual, objections = judged, b.remarks(judged.output, compileError)
		case judged.ok && tooNew == nil:
			return d.flag, first(objections, result.OnlyOlderDialect, d), nil
		case judged.ok:
			return d.flag, first(objections, result.JudgeRefuses, c.dialects[0]), nil
		}
	}
	own := c.run(b.sources, "")
	// No dialect would supply a missing header or mend a failed link.
	mayBeDialect := !strings.Contains(own.output, "fatal error") && b.remarks(own.output, compileError) != nil
	served := own
	for _, other := range c.others {
		if !served.ok && served.err == nil && mayBeDialect {
			flag, served = other, c.run(b.sources, other)
		}
	}
	if served.err != nil || served.ok && objections == nil {
		return flag, nil, served.err
	}
	if served.ok {
		return flag, first(objections, result.JudgeRefuses, c.dialects[0]), nil
	}
	// Errors that only one dialect has would bury the one that matters, so the shorter list is shown.
	if objections != nil && len(objections) < len(b.remarks(own.output, compileError)) {
		return "", nil, &CompileError{usual.output}
	}
	return "", nil, &CompileError{own.output}
}

// first returns only the first of the remarks, if there is one, marked with its kind and its dialect.
func first(remarks []result.Remark, kind result.RemarkKind, d dialect) []result.Remark {
	if remarks == nil {
		return nil
	}
	remarks[0].Kind, remarks[0].Dialect = kind, d.name
	return remarks[:1]
}
