package suite

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
)

// mistakes turn the accepted solution into one with each of the commonest faults.
var mistakes = []struct {
	id           fault.ID
	right, wrong string
}{
	{"stay", "          if (down == 0 && across == 0) continue;\n", ""},
	{"no-wrecks", "? 'E' : '#'", "? 'E' : '.'"},
	{"third-survives", "arrivals[at] == 1 ?", "arrivals[at] % 2 == 1 ?"},
	{"forgets-enemies", "seen.insert(to)", `seen.insert(State(to.first, ""))`},
	{"missing-edge", "row >= ROWS", "row >= COLS"},
	{"low-limit", "TURNS = 9", "TURNS = 5"},
}

// statement returns the statement as one page. DOMjudge keeps that file alone, so the picture and the sample are in it.
// The rest is any further sections, in HTML.
func statement(rest string) string {
	sample := Sample()
	return strings.NewReplacer(
		"{picture}", base64.StdEncoding.EncodeToString([]byte(text("package/turns.png"))),
		"{input}", judge.Input(sample),
		"{output}", judge.Output(sample),
		"{rest}", rest,
	).Replace(text("package/problem.html"))
}

// uuid names a seed's package. It is of version 8, which leaves its bits to whoever makes it.
func uuid(seed gen.Seed) string {
	sum := fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, "Seven Seas ", uint64(seed))))
	return fmt.Sprintf("%s-%s-8%s-a%s-%s", sum[:8], sum[8:12], sum[13:16], sum[17:20], sum[20:32])
}

// aroundTheData returns what a package for Kattis and DOMjudge has beside its test data.
func aroundTheData(seed gen.Seed) []File {
	solution := text("package/solution.cpp")
	files := []File{
		{"problem.yaml", text("package/problem.yaml") + "uuid: " + uuid(seed) + "\n"},
		// DOMjudge would read .timelimit too, but "zip -r ../seas.zip *" leaves a hidden file out.
		{"domjudge-problem.ini", text("package/domjudge-problem.ini")},
		{"problem.html", statement("")},
		{"problem_statement/problem.en.tex", text("package/problem.en.tex")},
		{"problem_statement/turns.png", text("package/turns.png")},
		{"input_validators/validate.cpp", text("package/validate.cpp")},
		{"submissions/accepted/breadth-first.cpp", solution},
	}
	for _, m := range mistakes {
		files = append(files, File{
			"submissions/wrong_answer/" + string(m.id) + ".cpp",
			"// Wrong on purpose, with the fault " + string(m.id) + ".\n" +
				strings.Replace(solution, m.right, m.wrong, 1),
		})
	}
	return files
}
