package report

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
)

// Gradescope writes the results.json of a Gradescope autograder.
func Gradescope(w io.Writer, r Row) error {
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
	points, output := 0, r.ForStudent()
	if r.Points != nil {
		points = r.Points.Total
	} else {
		output = "The autograder could not mark this work. It must give a score, so it gives 0, " +
			"which is not your mark. If the cause below is not in what you handed in, " +
			"the trouble is the autograder's: tell your teacher.\n\n" + r.text()
	}
	return json.NewEncoder(w).Encode(struct {
		Score  int    `json:"score"`
		Output string `json:"output"`
		Format string `json:"output_format"`
		Tests  []test `json:"tests"`
	}{points, output, plain, tests})
}

// A junitSuite is one student's program, and each junitCase is one of its marks.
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
	Time    string        `xml:"time,attr"` // in seconds
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit writes JUnit XML, with a suite for each row and a case for each of its marks.
func JUnit(w io.Writer, rows ...Row) error {
	var all struct {
		XMLName xml.Name     `xml:"testsuites"`
		Suites  []junitSuite `xml:"testsuite"`
	}
	for _, row := range rows {
		s := junitSuite{Name: escaped(row.Source), Output: row.ForStudent()}
		for _, m := range row.Marks {
			c := junitCase{Name: m.Name, Class: s.Name, Time: fmt.Sprintf("%.3f", m.Took.Seconds())}
			if m.Points < m.Most {
				c.Failure = &junitProblem{m.Note, s.Output}
				s.Failures++
			}
			s.Cases = append(s.Cases, c)
		}
		if row.Marks == nil {
			problem := &junitProblem{row.Remark, s.Output}
			s.Cases = []junitCase{{Name: string(row.Verdict), Class: s.Name, Time: "0.000", Error: problem}}
			s.Errors = 1
		}
		s.Tests = len(s.Cases)
		all.Suites = append(all.Suites, s)
	}
	text, _ := xml.MarshalIndent(all, "", "  ") // these types cannot fail
	_, err := io.WriteString(w, xml.Header+string(text)+"\n")
	return err
}
