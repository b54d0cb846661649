package check

import (
	"context"
	"errors"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// Source builds a source and checks it. An error is never the source's fault.
func Source(ctx context.Context, w program.Workspace, path string, s Settings, progress *Progress) (Report, error) {
	p, err := w.Build(ctx, path)
	if refused, ok := errors.AsType[*program.CompileError](err); ok {
		return Report{Verdict: judge.CompileError, Seed: s.Seed, Compiler: refused.Output, SourceNotes: refused.Notes}, nil
	} else if err != nil {
		return Report{}, err
	}
	r, err := Run(ctx, p, s, progress)
	if f := r.Failure; err == nil && f != nil && r.Verdict != judge.PresentationError && f.Named() == nil {
		f.Inspection = p.Inspect(ctx, judge.Input(f.Boards), s.Timeout)
		err = ctx.Err()
	}
	r.SourceNotes = p.Notes
	return r, err
}
