package toolchain

import (
	"os"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A dialect is one of the judge's.
type dialect struct {
	name string
	flag string // asks a compiler for it
}

// A compiler compiles files in the dialect that a flag asks for, or with none, in its own.
type compiler struct {
	name     string
	compile  func(paths []string, flag string) attempt
	dialects []dialect // the usual one first
	// A source that every working compiler takes, and its file's name.
	trivial, trivialName string
}

// compile tries the judge's dialects, and then the compiler's own. It returns
// the flag of the one that served, and what the judge would make of the source.
func (b builder) compile(c compiler, paths []string) (flag string, found []result.Remark, err error) {
	var (
		usual      attempt         // in the judge's usual dialect
		objections []result.Remark // of that dialect
	)
	for i, d := range c.dialects {
		judged := c.compile(paths, d.flag)
		later := remarks(judged.output, paths[0], laterFeature)
		switch {
		case judged.err != nil:
			return "", nil, judged.err
		case i == 0 && judged.ok:
			return d.flag, first(later, result.JudgeRefuses, d), nil
		case i == 0:
			usual, objections = judged, remarks(judged.output, paths[0], compileError)
		case judged.ok && later == nil:
			return d.flag, first(objections, result.OnlyOlderDialect, d), nil
		case judged.ok:
			return d.flag, first(objections, result.JudgeRefuses, c.dialects[0]), nil
		}
	}
	own := c.compile(paths, "")
	if own.err != nil || own.ok && objections == nil {
		return "", nil, own.err
	}
	if own.ok {
		return "", first(objections, result.JudgeRefuses, c.dialects[0]), nil
	}
	if err := b.ourTrouble(c); err != nil {
		return "", nil, err
	}
	// Errors that only one dialect has would bury the one that matters.
	if n := len(objections); 0 < n && n < len(remarks(own.output, paths[0], compileError)) {
		own = usual
	}
	return "", nil, &CompileError{own.output}
}

// ourTrouble returns what would stop any source from compiling.
func (b builder) ourTrouble(c compiler) error {
	const room = 16 * result.MiB // more than a compiler's files take
	filler, err := b.Write("room", make([]byte, room))
	if err != nil {
		return err
	}
	if err := os.Remove(filler); err != nil {
		return err
	}
	trivial, err := b.Write(c.trivialName, []byte(c.trivial))
	if err != nil {
		return err
	}
	return c.compile([]string{trivial}, "").broken(c.name)
}

// first returns the first of the remarks, if there is one, as one of a kind about a dialect.
func first(found []result.Remark, kind result.RemarkKind, d dialect) []result.Remark {
	if found == nil {
		return nil
	}
	found[0].Kind, found[0].Dialect = kind, d.name
	return found[:1]
}
