package toolchain

import (
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

var (
	// exception matches the line that names one, in Java, Python and JavaScript, and Rust's panics.
	exception = pattern.Lazy(`(?m)^(?:Exception in thread "[^"]*" )?([\w.$]*(?:Exception|Error)(?::.*)?)\r?$` +
		`|panicked at .*\n(.*)`)
	// frame matches a place in a trace of calls.
	frame = pattern.Lazy(`File "([^"]+)", line (\d+)|([^\s():]+\.\w+):(\d+)`)

	missingModule = pattern.Lazy(`No module named '([^']+)'|Cannot find (?:module|package) '([^']+)'` +
		`|fatal error: (\S+): No such file|fatal error: '(\S+)' file not found|error: package (\S+) does not exist`)
	// fixedFile captures the name of a file that is opened. It also matches comments, so as to pass over them.
	fixedFile = pattern.Lazy(`(?m)//.*|(?s:/\*.*?\*/)|^\s*#.*|(?:open|[io]?fstream\s+\w+|File|FileReader|FileWriter` +
		`|File(?:In|Out)putStream|Open|FileSync|Paths\.get|Path\.of)\s*\(\s*["']([^"'\n]+\.\w+)["']`)
)

// MissingModule returns a remark if the messages say that a module or a header is not installed.
func MissingModule(messages string) []result.Remark {
	if match := missingModule().FindStringSubmatch(messages); match != nil {
		return []result.Remark{{Kind: result.MissingModule, Text: strings.Join(match[1:], "")}}
	}
	return nil
}

// Exception returns a remark if a run printed an exception with a place in the program, which is the innermost.
func (p Program) Exception(run result.Run) []result.Remark {
	printed := run.Stderr + "\n" + run.Stdout
	named := exception().FindStringSubmatchIndex(printed)
	if named == nil {
		return nil
	}
	// Python prints its calls before the exception, from the outermost.
	// The others print them after it, from the innermost.
	frames := frame().FindAllStringSubmatch(printed[named[0]:], -1)
	if p.Language() == "Python" {
		frames = frame().FindAllStringSubmatch(printed[:named[0]], -1)
		slices.Reverse(frames)
	}
	for _, f := range frames {
		file := path.Base(filepath.ToSlash(f[1] + f[3]))
		if slices.ContainsFunc(p.Files(), func(name string) bool { return path.Base(name) == file }) {
			line, _ := strconv.Atoi(f[2] + f[4]) // They are digits.
			text := strings.TrimSpace(string(exception().ExpandString(nil, "$1$2", printed, named)))
			return []result.Remark{{Kind: result.Exception, File: file, Line: line, Text: text}}
		}
	}
	return nil
}

// FixedFile returns a remark if the program names a file to open. A source that
// speaks of ONLINE_JUDGE is passed over, since it may open the file only elsewhere.
func (p Program) FixedFile() []result.Remark {
	for _, name := range p.Files() {
		text, _ := p.Text(name)
		for _, match := range fixedFile().FindAllStringSubmatchIndex(text, -1) {
			if from, to := match[2], match[3]; from >= 0 && !strings.Contains(text, "ONLINE_JUDGE") {
				line := 1 + strings.Count(text[:from], "\n")
				return []result.Remark{{Kind: result.OpensFile, File: name, Line: line, Text: text[from:to]}}
			}
		}
	}
	return nil
}
