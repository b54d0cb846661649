package check

import (
	"encoding/json"
	"io"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/gen"
	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/misread"
	"github.com/sevenseas/sevenseas/internal/program"
)

// A Report is what a check found.
type Report struct {
	Verdict  Verdict
	Seed     gen.Seed
	Boards   int      // how many were tested
	Partial  bool     // too few to finish the suite
	Compiler string   // its output, for a CompileError
	Failure  *Failure // for any other verdict but Accepted
}

// A Failure is the smallest input found that the program fails on.
type Failure struct {
	Boards   []sevenseas.Board
	Culprit  int // the index of the board that went wrong
	Expected string
	Run      program.Run
	Timeout  time.Duration

	Minimal   bool     // no board, rock or enemy can be taken from it
	Leaks     bool     // it fails only after other boards
	Unsteady  bool     // it did not fail every time
	Slips     []string // what is wrong with the output's form
	Diagnosis *Diagnosis
	NoneFits  bool // every misread game differs from the program
	Undecided bool // some do not, but on too few boards to name one

	// The caller sets these, once it has saved the failure.
	InputFile, OutputFile, Repeat string
}

// maxGot bounds the output kept in JSON, beyond the length of the right one.
const maxGot = 4 << 10

// WriteJSON writes the report as one object. docs/students.md lists its fields.
func (r Report) WriteJSON(w io.Writer) error {
	type diagnosis struct {
		ID      misread.ID `json:"id"`
		Message string     `json:"message"`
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
		Verdict Verdict  `json:"verdict"`
		Seed    gen.Seed `json:"seed"`
		Boards  int      `json:"boards"`
		*failure
		Diagnosis []diagnosis `json:"diagnosis"`
	}{r.Verdict, r.Seed, r.Boards, nil, []diagnosis{}}

	if f := r.Failure; f != nil {
		got := f.Run.Stdout[:min(len(f.Run.Stdout), len(f.Expected)+maxGot)]
		object.failure = &failure{
			Input: judge.Input(f.Boards), Expected: f.Expected, Got: got, Stderr: f.Run.Stderr,
			Notes: r.notes(), Minimal: f.Minimal, Leaks: f.Leaks,
			InputFile: f.InputFile, OutputFile: f.OutputFile, Repeat: f.Repeat,
		}
		if d := f.Diagnosis; d != nil {
			object.Diagnosis = append(object.Diagnosis, diagnosis{d.Game.ID, d.Game.Advice})
		}
	} else if r.Verdict == CompileError {
		object.failure = &failure{Stderr: r.Compiler[:min(len(r.Compiler), maxGot)], Notes: []string{}}
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}
