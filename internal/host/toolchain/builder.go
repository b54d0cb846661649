package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// A builder runs the commands of a program's language. It has its own copy of the language, which it may add to.
type builder struct {
	Program
	program.Workspace
	language
	ctx context.Context

	words   map[string][]string // These stand for the words in braces. A word that is not here stands for nothing.
	sources []string            // These are the paths of the copies of Program.Sources.
	reads   []string            // The tools and the program may read these, which hold the toolchain.
	cache   []string            // The tools may write here too.
	remarks []result.Remark
}

func newBuilder(ctx context.Context, w program.Workspace, p Program) *builder {
	binary := filepath.Join(w.Dir, "solution.exe") // Windows runs nothing without the suffix.
	return &builder{Program: p, Workspace: w, language: *languageOf(p.Entry()), ctx: ctx, words: map[string][]string{"{binary}": {binary}}}
}

// set says what a word in braces stands for. Copies of the builder keep what they had.
func (b *builder) set(word string, values ...string) {
	b.words = maps.Clone(b.words)
	b.words[word] = values
}

// expand returns the arguments of a command.
func (b *builder) expand(command string) (args []string) {
	b.set("{sources}", b.sources...)
	b.set("{entry}", b.sources[0])
	for word := range strings.FieldsSeq(command) {
		if word[0] == '{' {
			args = append(args, b.words[word]...)
		} else {
			args = append(args, word)
		}
	}
	return args
}

// compileAll runs each line of the language's command for compiling, until one fails.
func (b *builder) compileAll() (compiled attempt) {
	for command := range strings.Lines(b.compile) {
		compiled = b.try(b.expand(command)...)
		if compiled.err != nil && b.mend != nil && b.mend(b, compiled.output) {
			compiled = b.try(b.expand(command)...)
		}
		if compiled.err != nil {
			return compiled
		}
	}
	_ = os.Chmod(b.words["{binary}"][0], 0o700) // A confined linker cannot do this. Some languages make no binary.
	return compiled
}

// An attempt is one run of a compiler or another tool. If that ran and failed, the error is a [CompileError].
type attempt struct {
	output string
	err    error
}

func (a attempt) isRefused() bool { return errors.As(a.err, new(*CompileError)) }

// try runs a tool, which speaks English so that its messages can be read.
func (b *builder) try(args ...string) attempt {
	const limit = 2 * time.Minute
	tool := program.Spec{Workspace: b.Workspace, Role: program.Tool, Args: args, OneStream: true, Read: b.reads, Write: b.cache}
	tool.Memory = max(b.Memory, program.DefaultMemory)
	tool.Env = append([]string{"LANGUAGE=en"}, b.env...)
	run, err := tool.Run(b.ctx, "", limit)
	if err != nil || run.Ending == result.Finished {
		return attempt{run.Stdout, err}
	}
	said := cmp.Or(map[result.Ending]string{
		result.TimedOut:     fmt.Sprintf("%s did not finish in %v\n", args[0], limit),
		result.OutOfMemory:  fmt.Sprintf("%s took more than %v\n", args[0], run.MemoryLimit),
		result.TooManyTasks: run.Stdout + args[0] + " was stopped, for starting too many processes\n",
	}[run.Ending], run.Stdout, args[0]+" ended with "+run.Status)
	return attempt{said, &CompileError{withOwnNames(said, b.Workspace)}}
}
