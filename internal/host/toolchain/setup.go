package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/suite"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// CheckSetUp builds and runs a known good program in the same language as p, and under the same limits.
// If it returns an error, nothing can be concluded from p's failure to build or to start.
func (p Program) CheckSetUp(ctx context.Context, limits program.Limits) error {
	w, err := program.NewWorkspace(limits)
	if err != nil {
		return err
	}
	defer w.Close()
	const room = 16 * result.MiB // A disk that has less may fill up during a build, at any time.
	if _, err := w.Put("room", make([]byte, room)); err != nil {
		return err
	}
	if err := runKnownGood(ctx, w, languageOf(p.Entry())); err != nil {
		return fmt.Errorf("even a known good program fails with the toolchain for %s: %v", p.Language(), err)
	}
	return nil
}

// runKnownGood returns an error unless the language's known good program builds, and calls a lost board lost.
func runKnownGood(ctx context.Context, w program.Workspace, l *language) error {
	name := "main" + l.suffixes[0]
	if _, err := w.Put("given/"+name, []byte(cmp.Or(l.knownGood, suite.Starter(l.suffixes[0])))); err != nil {
		return err
	}
	built, err := Build(ctx, w, Program{Work: os.DirFS(w.Dir + "/given"), Sources: []string{name}})
	if err != nil {
		return err
	}
	run, err := built.Run(ctx, judge.Input(suite.Sample()[1:2]), w.Timeout)
	switch {
	case err != nil:
		return errors.New(withOwnNames(err.Error(), w))
	case run.Ending == result.TimedOut, run.Ending == result.OutOfMemory:
		return fmt.Errorf("it needs more than %v or %v, so raise --timeout or --memory", w.Timeout, w.Memory)
	case run.Ending != result.Finished, strings.TrimSpace(run.Stdout) != judge.Loss:
		return fmt.Errorf("it printed %.400q", strings.TrimSpace(run.Stdout+run.Stderr+run.Status))
	}
	return nil
}
