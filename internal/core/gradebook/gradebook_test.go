package gradebook

import (
	"fmt"
	"strings"
	"testing"
)

func TestOnlyTheGradesAndCommentsChange(t *testing.T) {
	grades := []Grade{
		{"moodle", "1", "A", new(73), `WA: prints "<b>é"`},
		{"moodle", "2", "B", nil, "none"},
		{"moodle", "3", "Crew", new(100), "AC"},
		{"canvas", "1", "a", new(73), "WA"},
	}
	const comment = "Marked by sevenseas: WA: prints &#34;&lt;b&gt;&#233;&#34;"
	// In each sheet, {a|b} is a before it is filled, and b after.
	for name, c := range map[string]struct{ column, sheet, lists string }{
		"Moodle": {"", "\ufeffIdentifier,\"Full name\",Grade,\"Maximum Grade\",\"Feedback comments\"\r\n" +
			"\"Participant 1\",\"A\",{|14.60},20.00,{|" + comment + "}\r\n" +
			"\"Participant 2\",B,,20.00,\r\n\r\n" +
			"\"Participant 3\",Crew,{\"5.00\"|20.00},20.00,\"Mine,\r\nkept\"\r\n" +
			"\"Participant 4\",D,,20.00,", "[a] [D (4)] [Crew (3)]"},
		"German, from Excel": {"Bewertung", "ID;Name;Bewertung;Bestwertung;Ge\xe4ndert;Kommentar\n" +
			"Teilnehmer/in1;J\xf6;{|7,30};10,00;-;{|\"" + comment + "\"}\n", "[B Crew a] [] []"},
		"groups": {"", "Identifier,Full name,Group,Grade,Maximum Grade\n" +
			"Participant 3,C,Others,,10\nParticipant 8,Crew,Crew,{|10.00},10\nParticipant 9,F,Cr_ew,{|10.00},10\n",
			"[A B a] [C (3)] []"},
		"Canvas": {"Lab 3", "Student,ID,Section,Lab 2 (7),Lab 3 (8)\n,,,,Manual Posting\n" +
			"    Points Possible,,,5.00,\"1,000.00\"\n\"A, A\",1,S,4,{|730.00}\nB,2,S,3,\n", "[A B Crew] [B (2)] []"},
	} {
		var before, after strings.Builder
		for i, part := range strings.Split(strings.NewReplacer("{", "|", "}", "|").Replace(c.sheet), "|") {
			if i%3 != 2 {
				before.WriteString(part)
			}
			if i%3 != 1 {
				after.WriteString(part)
			}
		}
		sheet, err := Read([]byte(before.String()), c.column)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		f := sheet.Fill(grades, map[string]Filling{})
		if lists := fmt.Sprint(f.NotInSheet, f.NotInExport, f.Replaced); f.Text != after.String() || lists != c.lists {
			t.Errorf("%s: got\n%q\n%s\nwant\n%q\n%s", name, f.Text, lists, after.String(), c.lists)
		}
	}
}

func TestAGradeThatTheTeacherChangedStaysUntilTheWorkDoes(t *testing.T) {
	history := map[string]Filling{}
	for _, step := range []struct {
		cell  string
		score int
		want  string
	}{{"1", 50, "5.00"}, {"1", 50, "5.00"}, {"5.0", 50, "5.00"}, {"9", 50, "9"}, {"9", 100, "10.00"}} {
		sheet, err := Read([]byte("Identifier,Name,Grade,Max\nP 1,A,"+step.cell+",10"), "")
		if err != nil {
			t.Fatal(err)
		}
		got := sheet.Fill([]Grade{{"moodle", "1", "A", &step.score, ""}}, history).Text
		if !strings.HasSuffix(got, ","+step.want+",10") {
			t.Errorf("%+v: got %q", step, got)
		}
	}
}

func TestASheetThatLeavesDoubtIsRefused(t *testing.T) {
	for sheet, want := range map[string]string{
		"":                                     "empty",
		"Name,Email,Grade\nA,a,\n":             "neither",
		"ID,Name,Note,Max\nP 1,A,,10\n":        "--column",
		"Student,ID,Lab (1)\n,,10\nA,1,\n":     "--column",
		"I,Name,Grade,Scale\nP 1,A,,Good\n":    `is "Good"`,
		"I,Name,Grade,Max\nP 1,A,,\"1,000\"":   `is "1,000"`,
		"I,Name,Grade,Max\nP 1,A,,10\nP 2,B\n": "line 3",
	} {
		if _, err := Read([]byte(sheet), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", sheet, err, want)
		}
	}
}

func FuzzFill(f *testing.F) {
	f.Add("Identifier;Name;Grade;Max;Time;Comment\r\nP 1;\"A\n\";;10,0;-;\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		sheet, err := Read([]byte(text), "")
		if err != nil {
			return
		}
		grades := []Grade{{"moodle", "1", "A", new(50), "a;b"}}
		once := sheet.Fill(grades, map[string]Filling{}).Text
		again, err := Read([]byte(once), "")
		if err != nil || len(again.rows) != len(sheet.rows) {
			t.Errorf("got %q and %v, want a sheet with the same rows", once, err)
		}
	})
}
