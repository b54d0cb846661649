package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"golang.org/x/text/encoding/unicode"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/diagnose"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

// outputWith returns what a program with the faults prints for the probes.
func outputWith(ids ...fault.ID) string {
	var (
		model fault.Model
		wins  []bool
	)
	for _, id := range ids {
		model = model.With(fault.First(id).Forms[0])
	}
	for _, b := range fault.Probes() {
		wins = append(wins, model.Wins(b))
	}
	return string(judge.AppendOutput(nil, wins))
}

// take presses a report's download, and returns the boards of the file.
func (v visit) take(card, offer string) (boards []sevenseas.Board) {
	v.Helper()
	v.click(fmt.Sprintf("%s [data-offer=%q]", card, offer))
	for b, err := range sevenseas.Boards(strings.NewReader(v.downloaded(offer + ".in"))) {
		v.check(err)
		boards = append(boards, b)
	}
	v.check(os.Remove(filepath.Join(v.dir, offer+".in")))
	return boards
}

func (v visit) giveOwnInput(boards []sevenseas.Board) {
	v.Helper()
	v.paste("input", judge.Input(boards))
	v.sees("#answers pre", judge.Output(boards))
}

func (v visit) newTab() visit {
	ctx, closeTab := chromedp.NewContext(v.ctx)
	v.Cleanup(closeTab)
	v.ctx = ctx
	return v
}

func wrongAnswer(b sevenseas.Board) string { return judge.Line(!b.Winnable()) + "\n" }

func TestEachCardOfTheProbesOffersItsOwnBoard(t *testing.T) {
	v := newVisit(t)
	v.open("#bug")
	v.click("#probes-download")
	if v.downloaded("probes.in") != judge.Input(fault.Probes()) {
		t.Error("the probes differ from the command's")
	}
	output := outputWith("stay", "third-survives")
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	asPowerShell, err := utf16.String(strings.ReplaceAll(output, "\n", "\r\n"))
	v.check(err)
	v.choose("probes-output", "probes.out", asPowerShell)
	v.until(`document.querySelectorAll(".finding").length == 2`)
	v.seesWithoutScrolling("#probes .verdict")
	diagnosis := diagnose.OfSaved(t.Context(), slices.Values(fault.Probes()), output)
	for i, f := range report.Of(result.SavedFacts(diagnosis), report.Shell{}).Findings {
		card := fmt.Sprintf("#probes .finding:nth-of-type(%d)", i+1)
		v.sees(card, f.Evidence)
		if got := v.take(card, "failure"); !slices.Equal(got, []sevenseas.Board{f.Board}) {
			t.Errorf("card %d offers %v, want %v", i+1, got, f.Board)
		}
	}
}

func TestTheCommandFollowsTheLanguageAndTheShell(t *testing.T) {
	v := newVisit(t)
	v.open("#bug")
	v.sees("#probes .command", "./solution < probes.in > probes.out")
	v.run(`["language", "shell"].map(id => document.getElementById(id)).map(e =>
		(e.selectedIndex = 2, e.dispatchEvent(new Event("change", {bubbles: true}))))`)
	v.do(chromedp.Reload())
	v.sees("#probes .command", `cmd /c "py solution.py < probes.in > probes.out"`)
}

func TestTheFailingBoardIsJudgedBesideAnInputOfOneBoard(t *testing.T) {
	v := newVisit(t)
	v.open("#bug")
	v.paste("probes-output", outputWith("no-wrecks"))
	failure := v.take("#probes", "failure")
	opposite := slices.IndexFunc(suite.Sample(), func(b sevenseas.Board) bool {
		return b.Winnable() != failure[0].Winnable()
	})
	v.giveOwnInput(suite.Sample()[opposite : opposite+1])
	v.paste("failure-output", wrongAnswer(failure[0]))
	v.sees("#failure .verdict", "WA")
	v.paste("failure-output", judge.Output(failure))
	v.sees("#failure .verdict", "Right on this board alone")
	v.sees("#failure .findings", "run the probes again")
	v.choose("own-output", "failure.out", judge.Output(failure))
	v.sees("#own .findings", "named as the output for failure.in")

	tab := v.newTab()
	tab.open("#bug")
	tab.paste("failure-output", judge.Output(failure))
	tab.sees("#failure .verdict", "Right on this board alone")
	tab.paste("probes-output", judge.Output(failure))
	tab.sees("#probes .findings", "No verdict.This has 1 answer, and probes.in has")
}

func TestAnOutputIsNotJudgedForALaterInput(t *testing.T) {
	v := newVisit(t)
	v.open("#bug")
	sample := suite.Sample()
	v.giveOwnInput(sample)
	v.choose("own-output", "cut.out", strings.TrimSpace(judge.Output(sample)))
	v.sees("#own .verdict", "PE")
	v.paste("own-output", strings.TrimSpace(judge.Output(sample)))
	v.sees("#own .verdict", "right, on 3 boards")
	v.do(chromedp.Reload())
	v.sees("#own .verdict", "right, on 3 boards")

	v.giveOwnInput([]sevenseas.Board{sample[1], sample[0], sample[2]})
	v.sees("#own .findings", "older than own.in")
	v.run(`(e => (e.focus(), e.setSelectionRange(0, 0)))(document.getElementById("own-output"))`)
	v.press(" ")
	v.until(`JSON.parse(sessionStorage["sevenseas.own-output"])[1].startsWith(" ")`)
	v.do(chromedp.Reload())
	v.sees("#own .findings", "older than own.in")
	v.click("#own .findings button")
	v.sees("#own .verdict", "WA")

	v.paste("input", "nonsense")
	v.sees("#input-problem", "line 1")
	v.sees("#own .verdict", "No verdict")
	v.choose("input", "long.in", judge.Input(sample)+strings.Repeat("\n", 1e6))
	v.sees("#answers pre", judge.Output(sample))
	v.do(chromedp.Reload())
	v.sees("#input-problem", "Give it again")
	v.sees("#own .verdict", "No verdict")
}

func TestAPasteGoesWhereTheCursorIs(t *testing.T) {
	v := newVisit(t)
	v.open("#bug")
	board := suite.Sample()[:1]
	v.giveOwnInput(board)
	turn, err := board[0].Play(sevenseas.N)
	v.check(err)
	v.paste("own-output", board[0].String()+turn.After.String())
	v.sees("#own .findings", "Bring the answer too")
	v.run(fmt.Sprintf(`(e => (e.focus(), e.dispatchEvent(new ClipboardEvent("paste", {bubbles: true})),
		document.execCommand("insertText", false, %s)))(document.getElementById("own-output"))`, quoted(judge.Output(board))))
	v.sees("#own .verdict", "Nothing wrong was found in the 2 states")
	v.sees("#own .findings", "It is right about who wins")
}

func TestOwnInputIsDownloadedInTheJudgesFormat(t *testing.T) {
	v := newVisit(t)
	v.open("#bug")
	board := suite.Sample()[:1]
	v.paste("input", strings.NewReplacer("#", "% ", "E", "e ", "S", "s ", ".", ". ").Replace(board[0].String()))
	v.click("#own-download")
	if got := v.downloaded("own.in"); got != judge.Input(board) {
		t.Errorf("got %q, want %q", got, judge.Input(board))
	}
}

func TestAnotherBoardsStatesGetNoVerdict(t *testing.T) {
	v := newVisit(t)
	v.open("#bug")
	sample := suite.Sample()
	v.giveOwnInput(sample[:1])
	v.paste("own-output", sample[1].String()+wrongAnswer(sample[0]))
	v.sees("#own .findings", "No verdict.These states are of no game on the board of own.in")
}

func TestThePlaceOutlastsAReloadAndAVisitToExplain(t *testing.T) {
	v := newVisit(t)
	v.open("#bug")
	v.paste("probes-output", outputWith("stay", "third-survives"))
	const link = "#probes .finding:nth-of-type(2) a"
	v.sees(link, "Explain this board")
	v.run(fmt.Sprintf(`document.querySelector(%q).scrollIntoView({block: "center"})`, link))
	v.until(`scrollY > 0 && sessionStorage["sevenseas.bug-top"] == scrollY`)
	v.do(chromedp.Reload())
	v.seesWithoutScrolling(link)
	v.click(link)
	v.sees("#headline", "")
	v.click(`nav a[href^="#bug"]`)
	v.seesWithoutScrolling(link)
}

// This program is wrong only on boards with many enemies, so no tiny board shows its bug.
func TestMoreBoardsEndWhenTheBoardNoLongerShrinks(t *testing.T) {
	output := func(boards []sevenseas.Board) string {
		var wins []bool
		for _, b := range boards {
			wins = append(wins, b.Winnable() && len(slices.Collect(b.Cells(sevenseas.Enemy))) < 7)
		}
		return string(judge.AppendOutput(nil, wins))
	}
	var boards []sevenseas.Board
	for n := range 190 {
		boards = append(boards, gen.Seed(1).Varied(n))
	}
	v := newVisit(t)
	v.open("#bug")
	v.giveOwnInput(boards)
	v.paste("own-output", output(boards))
	boards = v.take("#own", "more")
	for range 30 {
		v.paste("more-output", "")
		v.until(`!document.querySelector("#more .finding")`)
		v.paste("more-output", output(boards))
		v.sees("#more .finding", "")
		if v.run(`!document.querySelector('#more [data-offer="more"]')`) == "true" {
			return
		}
		boards = v.take("#more", "more")
		v.sees("#more .verdict", "WA")
	}
	t.Error("more.in is still offered after 30 rounds")
}

func TestAFileIsTakenByTheBoxThatItIsDroppedOn(t *testing.T) {
	v := newVisit(t)
	v.open("#bug")
	output := v.file("probes.out", judge.Output(fault.Probes()))
	v.drop("header", output)
	v.sees("#notice", "Drop probes.out on the box")
	v.drop("#probes-output", output)
	v.sees("#probes .verdict", "AC")
	v.drop("#probes-output", t.TempDir())
	v.sees("#notice", "nothing has changed: it is a folder")
	v.boxHolds("probes-output", judge.Output(fault.Probes()))

	v.paste("probes-output", outputWith("stay")+judge.Output(fault.Probes()))
	v.sees("#probes .findings", "No verdict.This has more answers")
}

// missesDiagonals is the output of a program that misses any win whose first move is diagonal, unless it wins at once.
func missesDiagonals(boards []sevenseas.Board) string {
	var wins []bool
	for _, b := range boards {
		plan := b.Solve().Plan
		wins = append(wins, plan != nil && (len(plan) < 2 || plan[0]%2 == 0))
	}
	return string(judge.AppendOutput(nil, wins))
}

func TestPinningATurnInTwoRoundsAndReadingItsStates(t *testing.T) {
	var long []sevenseas.Board
	for n := 0; len(long) < 100; n++ {
		if b := gen.Seed(1).Varied(n); gen.Pieces(b) > 6 {
			long = append(long, b)
		}
	}
	v := newVisit(t)
	v.open("#bug")
	v.giveOwnInput(long)
	v.paste("own-output", missesDiagonals(long))
	v.sees("#own .finding", "run your program on more.in")
	more := v.take("#own", "more")

	v = v.newTab()
	v.open("#bug")
	v.paste("probes-output", missesDiagonals(more))
	v.sees("#probes .verdict", "No verdict")
	v.paste("more-output", missesDiagonals(more))
	v.sees("#more .finding", "the bug is in how it plays")

	failure := v.take("#more", "failure")
	start := failure[0].String()
	v.paste("failure-output", start+"\n"+strings.Replace(start, ".", "E", 1)+wrongAnswer(failure[0]))
	v.sees("#failure .finding", "State 2 of those")
	v.until(`document.querySelectorAll(".mark").length == 2`)
	v.paste("failure-output", start+"\n"+strings.Replace(start, ".", "E", 1))
	v.sees("#failure .verdict", "One of the printed states is wrong")
	v.paste("failure-output", start+judge.Output(failure))
	v.sees("#failure .verdict", "Nothing wrong was found in the 1 state")
	v.until(`!document.querySelector("#failure .loss")`)
}
