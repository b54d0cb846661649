package toolchain

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/report"
)

//go:embed support/examine.py
var examineScript []byte

// python compiles the source with the first Python 3 that works, since one may be only a stub.
func (b builder) python() (*Built, error) {
	names := []string{"python3", "python", "py"}
	if _, err := find("Python", names...); err != nil {
		return nil, err
	}
	script, err := b.Write("examine.py", examineScript)
	if err != nil {
		return nil, err
	}
	var trouble error
	for _, name := range names {
		python, err := find("Python", name)
		if err != nil {
			continue
		}
		var found struct {
			Python  string // its own binary, which starts faster than a launcher for it
			Shadows bool   // a file beside it, such as queue.py, would be taken for a standard module
			Error   string
			Line    int
			Reason  string
		}
		examined := b.try(python, "-I", "-W", "ignore", script, b.source)
		output := strings.TrimSpace(examined.output)
		if json.Unmarshal([]byte(output[strings.LastIndex(output, "\n")+1:]), &found) != nil {
			examined.ok = false
			trouble = cmp.Or(trouble, examined.broken(python))
			continue
		}
		if found.Error != "" {
			return nil, &CompileError{found.Error}
		}
		var tooNew []report.Remark
		if found.Line > 0 {
			tooNew = []report.Remark{{Line: found.Line, Text: found.Reason}}
		}
		p := b.built(refusal("Python 3.5", tooNew), cmp.Or(found.Python, python), "-B", b.source)
		if found.Shadows {
			p.Env = append(p.Env, "PYTHONSAFEPATH=1") // from Python 3.11
		}
		return p, nil
	}
	return nil, trouble
}
