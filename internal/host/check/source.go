package check

import (
	"context"
	"errors"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
	"github.com/sevenseas/sevenseas/internal/host/toolchain"
)

// Source builds a program from its sources, and checks it. An error is never the sources' fault.
func Source(
	ctx context.Context, w program.Workspace, p toolchain.Program, s Settings, progress *Progress,
) (result.Facts, error) {
	go suiteBoards() // They are made while the compiler runs.
	built, err := toolchain.Build(ctx, w, p)
	if refused, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return result.Facts{Verdict: judge.CompileError, Seed: s.Seed, Compiler: refused.Output}, nil
	}
	if err != nil {
		return result.Facts{}, err
	}
	facts, err := Run(ctx, built, s, progress)
	if err == nil && !s.Brief && isUnexplained(facts) {
		facts.Remarks = built.Inspect(ctx, judge.Input(facts.Failure.Boards), s.Timeout)
		err = ctx.Err()
	}
	facts.Remarks = append(facts.Remarks, built.Remarks...)
	return facts, err
}

// isUnexplained reports whether there is a failure that neither white space nor a named fault accounts for.
func isUnexplained(facts result.Facts) bool {
	isNamed := facts.Diagnosis != nil && facts.Diagnosis.Named != nil
	return facts.Failure != nil && facts.Verdict != judge.PresentationError && !isNamed
}
