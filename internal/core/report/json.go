package report

import (
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/host/check"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

// maxGot bounds the output kept in JSON, beyond the length of the right one.
const maxGot = 4 << 10

// object is a report in JSON. docs/students.md lists its fields.
type object struct {
	Source  string        `json:"source,omitempty"` // in a class
	Verdict judge.Verdict `json:"verdict"`
	Seed    gen.Seed      `json:"seed"`
	Boards  int           `json:"boards"`
	Partial bool          `json:"partial"`
	*cost
	*failure
	Notes     []string    `json:"notes"`
	Diagnosis []diagnosis `json:"diagnosis"`
}

type cost struct {
	PerBoard time.Duration `json:"nanoseconds_per_board"`
	Memory   program.Size  `json:"peak_memory_bytes"`
}

type failure struct {
	Input      string `json:"input"`
	Expected   string `json:"expected"`
	Got        string `json:"got"`
	Stderr     string `json:"stderr"`
	Minimal    bool   `json:"minimal"`
	Leaks      bool   `json:"leaks"`
	InputFile  string `json:"input_file,omitempty"`
	OutputFile string `json:"output_file,omitempty"`
	Repeat     string `json:"repeat,omitempty"`
}

type diagnosis struct {
	ID       fault.ID `json:"id"`
	Message  string   `json:"message"`
	Evidence string   `json:"evidence"`
	Input    string   `json:"input"`
	Plan     string   `json:"plan"`
	Turn     int      `json:"turn,omitempty"`
}

// JSON writes the report as one object, on one line.
func JSON(w io.Writer, r check.Report) error { return objectOf(r).write(w) }

func (o object) write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(o)
}

func objectOf(r check.Report) object {
	o := object{Verdict: r.Verdict, Seed: r.Seed, Boards: r.Boards, Partial: r.Partial, Notes: allNotes(r), Diagnosis: []diagnosis{}}
	if r.Cost != nil {
		o.cost = &cost{r.Cost.PerBoard, r.Cost.Memory}
	}
	if f := r.Failure; f != nil {
		o.failure = &failure{
			Expected: f.Expected, Got: f.Run.Stdout[:min(len(f.Run.Stdout), len(f.Expected)+maxGot)], Stderr: f.Run.Stderr,
			Minimal: f.Minimal, Leaks: f.Leaks, InputFile: f.InputFile, OutputFile: f.OutputFile, Repeat: f.Repeat,
		}
		if f.Boards != nil {
			o.Input = judge.Input(f.Boards)
		}
	} else if r.Verdict == judge.CompileError {
		o.failure = &failure{Stderr: r.Compiler[:min(len(r.Compiler), maxGot)]}
	}
	for _, found := range r.Failure.Named() {
		parting := found.Parting()
		o.Diagnosis = append(o.Diagnosis, diagnosis{
			found.ID, found.Advice, fmt.Sprint(found.Evidence), judge.Input([]sevenseas.Board{found.Board}), parting.Moves(), parting.Turn(),
		})
	}
	return o
}
