package toolchain

import (
	"os"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
)

// A compiler compiles a file, in the judge's dialect or in its own.
type compiler struct {
	name    string
	compile func(path string, asJudge bool) attempt
	dialect string // the judge's, in words
	// A source that every working compiler takes, and its file's name.
	trivial, trivialName string
}

// compile tries the judge's dialect, and then the compiler's own. It reports
// which one served, and what the judge would refuse.
func (b builder) compile(c compiler, path string) (asJudge bool, refused []report.Remark, err error) {
	judged := c.compile(path, true)
	if judged.err != nil {
		return false, nil, judged.err
	}
	if judged.ok {
		return true, refusal(c.dialect, remarks(judged.output, path, laterFeature)), nil
	}
	own := c.compile(path, false)
	if own.ok || own.err != nil {
		return false, refusal(c.dialect, remarks(judged.output, path, compileError)), own.err
	}
	if err := b.ourTrouble(c); err != nil {
		return false, nil, err
	}
	// Errors that only one dialect has would bury the one that matters.
	if n := len(remarks(judged.output, path, compileError)); 0 < n && n < len(remarks(own.output, path, compileError)) {
		own = judged
	}
	return false, nil, &CompileError{own.output}
}

// ourTrouble returns what would stop any source from compiling.
func (b builder) ourTrouble(c compiler) error {
	const room = 16 * judge.MiB // more than a compiler's files take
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
	return c.compile(trivial, false).broken(c.name)
}

// refusal makes the first of the remarks, if there is one, the judge's reason to refuse the source.
func refusal(dialect string, found []report.Remark) []report.Remark {
	if found == nil {
		return nil
	}
	found[0].Kind, found[0].Dialect = report.JudgeRefuses, dialect
	return found[:1]
}
