// Package toolchain builds a source with the user's own compiler, as the judge would if it can.
package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

const compileLimit = 2 * time.Minute

// A Built is a program that was built from a source.
type Built struct {
	program.Program
	Remarks []result.Remark // where the judge would differ
	native  *native         // how it was built, if from C or C++
}

// A CompileError is a source that a working compiler refused.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return "the source does not compile" }

// A builder builds one program.
type builder struct {
	program.Workspace
	ctx     context.Context
	sources []file   // by absolute paths, with the entry first
	needed  []file   // what they include or import
	env     []string // for the tools
}

func (b builder) entry() string { return b.sources[0].path }

// Build builds one program from its sources, of which the first has main. It runs in the scratch
// folder, and ONLINE_JUDGE is defined. Any error but a [CompileError] is no fault of the sources.
func Build(ctx context.Context, w program.Workspace, sources ...string) (*Built, error) {
	if len(sources) == 0 {
		return nil, errors.New("there is no source to build")
	}
	var files []file
	for _, source := range sources {
		path, err := filepath.Abs(source)
		if err != nil {
			return nil, err
		}
		f, err := read(source)
		if err != nil {
			return nil, err
		}
		f.path = path
		files = append(files, f)
	}
	l := languageOf(sources[0])
	if l == nil {
		return nil, fmt.Errorf("%q is not a %s source; to run a program as it is, put -- before its command", sources[0], Suffixes())
	}
	p, err := l.buildTogether(builder{Workspace: w, ctx: ctx, sources: files})
	if _, refused := errors.AsType[*CompileError](err); refused && len(files) > 1 {
		// The others may be drafts that the entry does not need.
		if alone, err := l.buildTogether(builder{Workspace: w, ctx: ctx, sources: files[:1]}); err == nil {
			return alone, nil
		}
	}
	return p, err
}

func (l *language) buildTogether(b builder) (p *Built, err error) {
	for i, f := range b.sources {
		if i == 0 || !l.script { // a script's entry leads to all that it needs
			b.needed = append(b.needed, l.needs(f)...)
		}
	}
	var notes []result.Remark
	all := slices.Concat(b.sources, b.needed)
	if i := slices.IndexFunc(all, func(f file) bool { return f.utf16 }); i >= 0 {
		notes = append(notes, result.Remark{Kind: result.SavedAsUTF16, File: filepath.Base(all[i].path)})
	}
	if l.foreign {
		notes = append(notes, result.Remark{Kind: result.ForeignLanguage, Dialect: l.name})
	}
	home := filepath.Dir(b.entry())
	if b.needsCopy() {
		if b, err = b.copied("source"); err != nil {
			return nil, err
		}
	}
	p, err = l.build(b)
	if refused, ok := errors.AsType[*CompileError](err); ok {
		refused.Output = strings.ReplaceAll(refused.Output, filepath.Dir(b.entry()), home)
	}
	if err != nil {
		return nil, err
	}
	p.Remarks = append(p.Remarks, notes...)
	return p, nil
}

// built returns the program that args start.
func (b builder) built(remarks []result.Remark, args ...string) *Built {
	p := program.Program{Space: b.Workspace, Args: args, Dir: b.Dir, Env: []string{"ONLINE_JUDGE=1", "TMPDIR=" + b.Dir}}
	return &Built{Program: p, Remarks: remarks}
}

// find returns the first of the programs that is installed.
func find(what string, names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", fmt.Errorf("this source needs %s, but there is no %s on the PATH", what, strings.Join(names, " or "))
}

// An attempt is one run of a compiler or another tool.
type attempt struct {
	ok     bool
	output string
	err    error // it could not be run at all
}

// try runs a tool, which speaks English so that its messages can be read.
func (b builder) try(args ...string) attempt {
	tool := program.Workspace{Dir: b.Dir, Memory: max(b.Memory, program.DefaultMemory)}.Command(args...)
	tool.OneStream, tool.Env = true, append([]string{"TMPDIR=" + b.Dir, "LANGUAGE=en"}, b.env...)
	run, err := tool.Run(b.ctx, "", compileLimit)
	switch run.Ending {
	case result.TimedOut:
		run.Stdout = fmt.Sprintf("%s did not finish in %v\n", args[0], compileLimit)
	case result.OutOfMemory:
		run.Stdout = fmt.Sprintf("%s took more than %v\n", args[0], run.MemoryLimit)
	case result.Crashed:
		run.Stdout = cmp.Or(run.Stdout, args[0]+" ended with "+run.Status)
	case result.Finished, result.Flooded:
	}
	return attempt{err == nil && run.Ending == result.Finished, run.Stdout, err}
}

// broken returns the error for a tool that failed at what cannot fail.
func (a attempt) broken(tool string) error {
	if a.ok || a.err != nil {
		return a.err
	}
	return fmt.Errorf("%s does not work, whatever the source: %.400q", tool, strings.TrimSpace(a.output))
}
