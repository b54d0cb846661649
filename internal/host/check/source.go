package check

import (
	"context"
	"errors"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// Source builds one program from its sources, the entry first, and checks it. An error is never the sources' fault.
func Source(ctx context.Context, w program.Workspace, sources []string, s Settings, progress *Progress) (result.Facts, error) {
	p, err := toolchain.Build(ctx, w, sources...)
	if refused, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return result.Facts{Verdict: judge.CompileError, Seed: s.Seed, Compiler: refused.Output}, nil
	} else if err != nil {
		return result.Facts{}, err
	}
	facts, err := Run(ctx, p, s, progress)
	if f, d := facts.Failure, facts.Diagnosis; err == nil && f != nil && !s.Brief && facts.Verdict != judge.PresentationError && (d == nil || d.Named == nil) {
		facts.Remarks = p.Inspect(ctx, judge.Input(f.Boards), s.Timeout)
		err = ctx.Err()
	}
	facts.Remarks = append(facts.Remarks, p.Remarks...)
	return facts, err
}
