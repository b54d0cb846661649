package report

import (
	"encoding/json"
	"io"
	"slices"
	"time"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/result"
)

// object is a report in JSON. Scripts rely on its fields and their order, which docs/json.md lists.
type object struct {
	Source  string        `json:"source,omitempty"` // in a class
	Verdict judge.Verdict `json:"verdict"`
	Seed    gen.Seed      `json:"seed"`
	Boards  int           `json:"boards"`
	Partial bool          `json:"partial"`
	*cost
	*Example
	Notes     []string    `json:"notes"`
	Diagnosis []diagnosis `json:"diagnosis"`
	Suspects  []fault.ID  `json:"suspects"`
	Trace     *Trace      `json:"trace,omitempty"`
	MoreFile  string      `json:"more_file,omitempty"`
	Student   string      `json:"student,omitempty"` // in a class
	Score     *int        `json:"score,omitempty"`
	ID        string      `json:"id,omitempty"`
	Line      *Line       `json:"line,omitempty"`
	Late      bool        `json:"late,omitempty"`
}

// cost is left out of the object if the program never ran.
type cost struct {
	PerBoard time.Duration `json:"nanoseconds_per_board"`
	Memory   result.Size   `json:"peak_memory_bytes"`
}

// A diagnosis is one named fault.
type diagnosis struct {
	ID       fault.ID `json:"id"`
	Message  string   `json:"message"`
	Evidence string   `json:"evidence"`
	Input    string   `json:"input"`
	Plan     string   `json:"plan"`
	Turn     int      `json:"turn,omitempty"`
}

// JSON writes the report as one object, on one line.
func (r Report) JSON(w io.Writer) error { return r.object().write(w) }

func (o object) write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(o)
}

func (r Report) object() object {
	o := object{
		Verdict:   r.Verdict,
		Seed:      r.Seed,
		Boards:    r.Boards,
		Partial:   r.Partial,
		Example:   r.Example,
		Notes:     []string{},
		Diagnosis: []diagnosis{},
		Suspects:  append([]fault.ID{}, r.Suspects...),
		Trace:     r.Trace,
		MoreFile:  r.MoreFile,
		Line:      r.Line,
		Score:     r.total(),
	}
	if r.Cost != nil {
		o.cost = &cost{r.Cost.PerBoard, r.Cost.Memory}
	}
	for _, f := range r.Findings {
		if f.Fault == "" {
			o.Notes = append(o.Notes, f.Claim, f.Next, f.Evidence)
		} else {
			input := judge.Input([]sevenseas.Board{f.Board})
			o.Diagnosis = append(o.Diagnosis, diagnosis{f.Fault, f.Next, f.Evidence, input, f.Plan, f.Turn})
		}
	}
	o.Notes = slices.DeleteFunc(append(o.Notes, r.Notes...), func(note string) bool { return note == "" })
	return o
}
