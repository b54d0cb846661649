package gradebook

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/score"
)

// A work is a listing with its score, which is -1 if it has none.
type work struct {
	result.Listing
	score int
}

func moodle(name, id string, score int) work {
	return work{result.Listing{Platform: "moodle", Name: name, ID: id}, score}
}

func canvas(name, id, memberID string, score int) work {
	return work{result.Listing{Platform: "canvas", Name: name, ID: id, MayBeGroup: memberID != "", MemberID: memberID}, score}
}

func fill(sheet string, o Options, works ...work) (Filled, error) {
	var (
		export []result.Listing
		scores []*score.Score
	)
	for _, w := range works {
		export, scores = append(export, w.Listing), append(scores, &score.Score{Total: w.score})
		if w.score < 0 {
			scores[len(scores)-1] = nil
		}
	}
	s, err := Read([]byte(sheet), o, export)
	if err != nil {
		return Filled{}, err
	}
	return s.Fill(scores), nil
}

const (
	english = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade),Feedback comments\n" +
		"Participant 1,A,Submitted -  - ,,20.00,Yes,-,\n" +
		"Participant 2,B,Submitted,5.00,20.00,Yes,\"1 May 2026, 9:00\",Mine\n" +
		"Participant 3,C,Submitted,,20.00,No,-,\n" +
		"Participant 4,D,Draft,,20.00,Yes,-,\n" +
		"Participant 5,E,Submitted,,20.00,Yes,-,\n"
	englishHeader = "Identifier,Grade,Last modified (grade)\n"

	german = "ID;Name;Status;Gruppe;Bewertung;Bestwertung;Änderbar;Abgegeben;Bewertet;Kommentar\n" +
		"Teilnehmer/in1;Jö;Entwurf;R&D_1;;10,00;Ja;1. Mai 2026;-;\n" +
		"Teilnehmer/in2;K;Entwurf;R&D_1;;10,00;Nein;1. Mai 2026;-;\n" +
		"Teilnehmer/in3;L;Keine Abgabe;Zwei;;10,00;Ja;-;2. Mai 2026;Gut\n"

	gradebook = "Student,ID,SIS User ID,Section,Lab 2 (7),Lab 3 (8)\n,,,,,Manual Posting\n" +
		"    Points Possible,,,,5.00,\"1,000.00\"\n" +
		"\"=Lee, Ann\",1,x,S,4,\nB,11,y,S,3,\nC,101,z,S,3,EX\n"
	canvasHeader = "Student,ID,Section,Lab 3 (8)\n"
)

var (
	class = []work{moodle("A", "1", 73), moodle("B", "2", 100), moodle("C", "3", 100), moodle("D", "4", 0), moodle("E", "5", -1)}
	lab3  = Options{Column: "Lab 3"}
)

func TestOnlyWhatTheImporterNeedsIsSent(t *testing.T) {
	for name, c := range map[string]struct {
		sheet string
		Options
		works []work
		want  string
	}{
		"empty cells": {english, Options{}, class, englishHeader + "Participant 1,14.60,-\nParticipant 4,0.000001,-\n"},
		"replaced grades": {english, Options{Replace: true}, class[1:3],
			englishHeader + "Participant 2,20.00,\"1 May 2026, 9:00\"\n"},
		"groups in German": {german, Options{Column: "Bewertung", Locked: "nein"}, []work{moodle("Ramp;D 1", "3", 73)},
			"ID,Bewertung,Bewertet\nTeilnehmer/in1,7.30,-\n"},
		"students in German": {german, Options{Column: "Bewertung", Locked: "Nein"}, []work{moodle("L", "3", 50)},
			"ID,Bewertung,Bewertet\nTeilnehmer/in3,5.00,2. Mai 2026\n"},
		"Canvas": {gradebook, Options{Column: "Lab 3", Replace: true}, []work{canvas("a", "1", "", 73), canvas("c", "101", "", 9)},
			canvasHeader + "\"'=Lee, Ann\",1,S,730.00\n"},
		"a Canvas group": {gradebook, lab3, []work{canvas("team", "1", "11", 0)}, canvasHeader + "B,11,S,0.00\n"},
		"a Canvas file that begins with a number": {gradebook, lab3, []work{canvas("leeann", "1", "11", 1)},
			canvasHeader + "\"'=Lee, Ann\",1,S,10.00\n"},
		"English, whatever --locked says": {english, Options{Locked: "Nein"}, class[2:3], englishHeader},
	} {
		if got, err := fill(c.sheet, c.Options, c.works...); err != nil || got.Text != c.want {
			t.Errorf("%s: got %q and %v, want %q", name, got.Text, err, c.want)
		}
	}
}

func TestEachCellIsAccountedFor(t *testing.T) {
	got, err := fill(english, Options{}, append(class[:4:4], moodle("F", "6", 1))...)
	const want = "{moodle [{A (1) Submitted  14.60 false} {D (4) Draft  0.00 false}] [{B (2) Submitted 5.00 20.00 false}] " +
		"[{C (3) Submitted  20.00 true}] 0 [E (5)]}"
	if err != nil || fmt.Sprint(got.Filling) != want {
		t.Errorf("got %v and %v, want %s", got.Filling, err, want)
	}
	outcomes := []Outcome{{IsFilled: true}, {Stays: true}, {Stays: true}, {IsFilled: true}, {IsMissing: true}}
	if !slices.Equal(got.Outcomes, outcomes) {
		t.Errorf("got %v, want %v", got.Outcomes, outcomes)
	}
}

func TestGradesAreComparedAtTheSheetsPrecision(t *testing.T) {
	for cells, agrees := range map[string]bool{"2,2": true, "1,2": false, "1.5,2.0": true, "2.00,2.00": false, "2,2.00": false, "1.520,2.000": true, "-2,2": false} {
		sheet := "Identifier,Grade,Maximum grade,Last modified (grade)\nParticipant 1," + cells + ",-"
		got, err := fill(sheet, Options{}, moodle("A", "1", 76))
		if err != nil || (got.Agreeing == 1) != agrees || (got.Differing == nil) != agrees {
			t.Errorf("%s: got %+v and %v, want agreement: %v", cells, got.Filling, err, agrees)
		}
	}
}

func TestASheetAsPeopleSaveItGivesTheCleanResult(t *testing.T) {
	swap := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	for name, change := range map[string]func(string) string{
		"sep=":            func(s string) string { return "sep=;\r\n" + swap(", ", ", ", "1,000", "1000", ",", ";")(s) },
		"lines of spaces": func(s string) string { return "  \n" + swap("\n", "\n \t\n")(s) },
		"a mark":          func(s string) string { return "\ufeff" + s },
		"old line ends":   swap("\n", "\r"),
		"decimal ids":     swap(",1,x", ",1.0,x", ",11,", ",\"11,00\","),
		"another case": swap("Identifier", "IDENTIFIER", "Grade", "grade", "Last modified", "LAST MODIFIED",
			"Student,ID", "student,id", "Section", "section"),
	} {
		for sheet, o := range map[string]Options{english: {}, gradebook: {Column: "lab 3"}} {
			works := slices.Concat(class, []work{canvas("a", "1", "", 5), canvas("b", "11", "", 6)})
			want, _ := fill(sheet, o, works...)
			got, err := fill(change(sheet), o, works...)
			if err != nil || len(want.Filled) != 2 || fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s: got %v and %v, want %v", name, got, err, want)
			}
		}
	}
}

func TestASheetThatLeavesDoubtIsRefused(t *testing.T) {
	const (
		plain  = "Identifier,Grade,Maximum grade,Last modified (grade)\n"
		groups = "Identifier,Group,Grade,Maximum grade,Last modified (grade)\n"
	)
	for _, c := range []struct {
		sheet, column, want string
		works               []work
	}{
		{"", "", "no rows", nil},
		{"Name,Email,Grade\nA,a,\n", "", "neither", nil},
		{german, "", "--column", nil},
		{gradebook, "", "--column", nil},
		{german, "Bewertung", "--locked", []work{moodle("L", "3", 1)}},
		{strings.ReplaceAll(german, "Nein", "Ja"), "Bewertung", "no student or group", []work{moodle("Drei", "3", 1)}},
		{plain + "P 1,,Fail Good,-\n", "", "scale of words", nil},
		{"Student,ID,Lab (1)\n,,\"1,000\"\nA,1,\n", "Lab", "may be thousands", nil},
		{gradebook, "Lab 3", "no student or group", class},
		{english, "", "no student or group", []work{moodle("Team", "1", 1)}},
		{english, "Feedback comments", "only its column Grade", class},
		{englishHeader + "P 1,,-\n", "", "lacks the maximum", nil},
		{plain + "P 1,,10,-\n\nP 2,\n", "", "line 4", nil},
		{plain + "P 1,,10,-\nP 1,,10,-\n", "", "two rows", nil},
		{"Identifier,Grade,Maximum grade\nP 1,,10\n", "", "time of the last grade", nil},
		{"Student,ID,Lab (1)\n,,10\nA,1.5,\n", "Lab", "whole number", nil},
		{groups + "P 1,a_b,,10,-\nP 2,a b,,10,-\n", "", `"a_b" or "a b"`, []work{moodle("a b", "7", 1)}},
		{groups + "P 1,a,,10,-\n", "", "fits two", []work{moodle("a", "7", 1), moodle("a", "8", 1)}},
	} {
		if _, err := fill(c.sheet, Options{Column: c.column}, c.works...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.sheet, err, c.want)
		}
	}
}

func FuzzFill(f *testing.F) {
	f.Add(english, "")
	f.Add(german, "Bewertung")
	f.Add(gradebook, "Lab 3")
	f.Fuzz(func(t *testing.T, sheet, column string) {
		got, err := fill(sheet, Options{Column: column, Locked: "Nein"}, moodle("Jö", "1", 50), canvas("a", "1", "11", 0))
		if err != nil {
			return
		}
		sent, _ := readTable([]byte(got.Text)) // It has no rows if nothing is sent.
		if len(sent.rows) != len(got.Filled) || slices.ContainsFunc(got.Filled, func(c result.Cell) bool { return c.Has != "" }) {
			t.Errorf("got %q for %v, want a row for each empty cell that was filled", got.Text, got.Filled)
		}
	})
}

func BenchmarkFill(b *testing.B) {
	for _, rows := range []int{500, 5000, 50_000} {
		var sheet strings.Builder
		sheet.WriteString("Identifier,Group,Grade,Maximum grade,Last modified (grade)\n")
		var works []work
		for i := range rows {
			fmt.Fprintf(&sheet, "Participant %d,Team %[1]d,,10,-\n", i)
			if i < rows*6/100 {
				works = append(works, moodle(fmt.Sprint("Team ", i), "", 50))
			}
		}
		b.Run(fmt.Sprint(rows, " rows"), func(b *testing.B) {
			for b.Loop() {
				if got, err := fill(sheet.String(), Options{}, works...); err != nil || len(got.Filled) != len(works) {
					b.Fatal(len(got.Filled), err)
				}
			}
		})
	}
}
