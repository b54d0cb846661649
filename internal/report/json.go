package report

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/check"
	"github.com/sevenseas/sevenseas/internal/fault"
	"github.com/sevenseas/sevenseas/internal/gen"
	"github.com/sevenseas/sevenseas/internal/judge"
)

// maxGot bounds the output kept in JSON, beyond the length of the right one.
const maxGot = 4 << 10

// JSON writes the report as one object. docs/students.md lists its fields.
func JSON(w io.Writer, r check.Report) error {
	type diagnosis struct {
		ID       fault.ID `json:"id"`
		Message  string   `json:"message"`
		Evidence string   `json:"evidence"`
		Input    string   `json:"input"`
		Plan     string   `json:"plan"`
		Turn     int      `json:"turn,omitempty"`
	}
	type failure struct {
		Input      string   `json:"input"`
		Expected   string   `json:"expected"`
		Got        string   `json:"got"`
		Stderr     string   `json:"stderr"`
		Notes      []string `json:"notes"`
		Minimal    bool     `json:"minimal"`
		Leaks      bool     `json:"leaks"`
		InputFile  string   `json:"input_file,omitempty"`
		OutputFile string   `json:"output_file,omitempty"`
		Repeat     string   `json:"repeat,omitempty"`
	}
	object := struct {
		Verdict judge.Verdict `json:"verdict"`
		Seed    gen.Seed      `json:"seed"`
		Boards  int           `json:"boards"`
		*failure
		Diagnosis []diagnosis `json:"diagnosis"`
	}{r.Verdict, r.Seed, r.Boards, nil, []diagnosis{}}

	if f := r.Failure; f != nil {
		got := f.Run.Stdout[:min(len(f.Run.Stdout), len(f.Expected)+maxGot)]
		object.failure = &failure{
			Expected: f.Expected, Got: got, Stderr: f.Run.Stderr,
			Notes: append(runNotes(r), diagnosisNotes(f)...), Minimal: f.Minimal, Leaks: f.Leaks,
			InputFile: f.InputFile, OutputFile: f.OutputFile, Repeat: f.Repeat,
		}
		if f.Boards != nil {
			object.Input = judge.Input(f.Boards)
		}
		for _, found := range named(f) {
			parting := found.Parting()
			object.Diagnosis = append(object.Diagnosis, diagnosis{
				found.ID, found.Advice, fmt.Sprint(found.Evidence), judge.Input([]sevenseas.Board{found.Board}), parting.Moves(), parting.Turn(),
			})
		}
	} else if r.Verdict == judge.CompileError {
		object.failure = &failure{Stderr: r.Compiler[:min(len(r.Compiler), maxGot)], Notes: []string{}}
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}
