package report

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"
)

// FileWidth is for a report that is read outside a terminal.
const FileWidth = 80

// Best returns the row with the highest score, or the first of those. If there are several, its report says so.
func Best(rows []Row) Row {
	best := slices.MaxFunc(rows, func(a, b Row) int { return cmp.Compare(a.rank(), b.rank()) })
	if len(rows) == 1 {
		return best
	}
	var others []string
	for _, row := range rows {
		if row.Source != best.Source {
			outcome := strings.TrimSpace(string(row.Verdict) + " " + row.scoreText())
			others = append(others, fmt.Sprintf("%q (%s)", row.Source, outcome))
		}
	}
	best.Headline = fmt.Sprintf("Of %d programs, the best counts, which is %q. The others: %s. %s",
		len(rows), best.Source, strings.Join(others, ", "), best.Headline)
	return best
}

// rank puts a row with no score below any that has one.
func (r Row) rank() int {
	if score := r.Score(); score != nil {
		return *score
	}
	return -1
}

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
	return json.NewEncoder(w).Encode(struct {
		Score  *int   `json:"score,omitempty"`
		Output string `json:"output"`
		Format string `json:"output_format"`
		Tests  []test `json:"tests"`
	}{r.Score(), r.Text(FileWidth), plain, tests})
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
				c.Failure = &junitProblem{m.Note, s.Output}
				s.Failures++
			}
			s.Cases = append(s.Cases, c)
		}
		if row.Marks == nil {
			s.Cases = []junitCase{{Name: string(row.Verdict), Class: s.Name, Error: &junitProblem{row.Gist, s.Output}}}
			s.Errors = 1
		}
		s.Tests = len(s.Cases)
		all.Suites = append(all.Suites, s)
	}
	text, _ := xml.MarshalIndent(all, "", "  ") // these types cannot fail
	_, err := io.WriteString(w, xml.Header+string(text)+"\n")
	return err
}
