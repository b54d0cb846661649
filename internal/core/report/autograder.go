package report

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"strings"
)

// FileWidth is for a report that is read outside a terminal.
const FileWidth = 80

// Gradescope writes the results.json of a Gradescope autograder. The rows are one student's
// programs: the best gives the score, and each has its report in the output.
func Gradescope(w io.Writer, rows []Row) error {
	var (
		r      Report
		output strings.Builder
	)
	for _, row := range rows {
		if score := row.Score(); r.Marks == nil || score != nil && *score > *r.Score() {
			r = row.Report
		}
		if len(rows) > 1 {
			fmt.Fprintf(&output, "\n%s\n\n", escaped(row.Source))
		}
		output.WriteString(row.Text(FileWidth))
	}

	type test struct {
		Name     string `json:"name"`
		Score    int    `json:"score"`
		MaxScore int    `json:"max_score"`
		Output   string `json:"output"`
		Format   string `json:"output_format"`
	}
	const plain = "text" // so that nothing of the student's is taken for markup
	tests := []test{}
	for _, m := range r.Marks {
		tests = append(tests, test{m.Name, m.Points, m.Most, m.Note, plain})
	}
	return json.NewEncoder(w).Encode(struct {
		Score  *int   `json:"score,omitempty"`
		Output string `json:"output"`
		Format string `json:"output_format"`
		Tests  []test `json:"tests"`
	}{r.Score(), output.String(), plain, tests})
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Cases    []junitCase `xml:"testcase"`
	Output   string      `xml:"system-out"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit writes JUnit XML, with a suite for each row and a case for each of its marks.
func JUnit(w io.Writer, rows []Row) error {
	var all struct {
		XMLName xml.Name     `xml:"testsuites"`
		Suites  []junitSuite `xml:"testsuite"`
	}
	for _, row := range rows {
		s := junitSuite{Name: escaped(row.Source), Output: row.Text(FileWidth)}
		for _, m := range row.Marks {
			c := junitCase{Name: m.Name, Class: s.Name}
			if m.Points < m.Most {
				c.Failure, s.Failures = &junitProblem{m.Note, s.Output}, s.Failures+1
			}
			s.Cases = append(s.Cases, c)
		}
		if row.Marks == nil {
			s.Cases, s.Errors = []junitCase{{Name: string(row.Verdict), Class: s.Name, Error: &junitProblem{row.Gist, s.Output}}}, 1
		}
		s.Tests = len(s.Cases)
		all.Suites = append(all.Suites, s)
	}
	text, _ := xml.MarshalIndent(all, "", "  ") // these types cannot fail
	_, err := io.WriteString(w, xml.Header+string(text)+"\n")
	return err
}
