package toolchain

import (
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
)

// A dialect is one that the judge offers, with the flag that asks a compiler for it.
type dialect struct{ name, flag string }

// compile calls run with the flag of each of the judge's dialects, then with none, and then with the flags of the
// standards that the judge lacks. It returns the attempt that succeeded, with what the judge would make of the source.
func (b builder) compile(run func(flag string) attempt, dialects []dialect, others ...string) (attempt, error) {
	var (
		usual      attempt         // This is in the judge's usual dialect, which comes first.
		objections []result.Remark // These are its errors.
	)
	for i, d := range dialects {
		judged := run(d.flag)
		tooNew := b.remarks(judged.output, laterFeature)
		switch {
		case judged.err != nil:
			return judged, judged.err
		case i == 0 && judged.ok:
			return judged.with(tooNew, result.JudgeRefuses, d), nil
		case i == 0:
			usual, objections = judged, b.remarks(judged.output, compileError)
		case judged.ok && tooNew == nil:
			return judged.with(objections, result.OnlyOlderDialect, d), nil
		case judged.ok:
			return judged.with(objections, result.JudgeRefuses, dialects[0]), nil
		}
	}
	own := run("")
	// No dialect would supply a missing header or mend a failed link.
	mayBeDialect := !strings.Contains(own.output, "fatal error") && b.remarks(own.output, compileError) != nil
	last := own
	for _, other := range others {
		if !last.ok && last.err == nil && mayBeDialect {
			last = run(other)
		}
	}
	switch {
	case last.err != nil:
		return last, last.err
	case last.ok:
		return last.with(objections, result.JudgeRefuses, dialects[0]), nil
	case objections != nil && len(objections) < len(b.remarks(own.output, compileError)):
		// Errors that only one dialect has would bury the one that matters, so the shorter list is shown.
		return usual, usual.failure()
	}
	return own, own.failure()
}

// with returns the attempt with the first of the remarks, if there is one, marked with its kind and its dialect.
func (a attempt) with(remarks []result.Remark, kind result.RemarkKind, d dialect) attempt {
	if len(remarks) > 0 {
		remarks[0].Kind, remarks[0].Dialect = kind, d.name
		a.remarks = remarks[:1]
	}
	return a
}
