package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/page"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

func (v visit) seesWithoutScrolling(selector string) {
	v.Helper()
	const inView = `r => r?.height > 1 && r.top > -1 && r.bottom < innerHeight + 1`
	v.until(fmt.Sprintf(`(%s)(document.querySelector(%s)?.getBoundingClientRect())`, inView, quoted(selector)))
}

func (v visit) boxHolds(id, text string) {
	v.Helper()
	v.until(fmt.Sprintf(`document.getElementById(%q).value == %s`, id, quoted(text)))
}

// drop drags a file or a folder onto an element.
func (v visit) drop(selector, path string) {
	v.Helper()
	var at struct{ X, Y float64 }
	const corner = `(e => (e.scrollIntoView({block: "center"}), JSON.stringify(e.getBoundingClientRect())))`
	v.check(json.Unmarshal([]byte(v.run(fmt.Sprintf("%s(document.querySelector(%q))", corner, selector))), &at))
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, event := range []input.DispatchDragEventParams{{Type: "dragEnter"}, {Type: "dragOver"}, {Type: "drop"}} {
		event.X, event.Y, event.Data = at.X+5, at.Y+5, data
		_, err := chromedp.Call(v.ctx, input.DispatchDragEvent, event)
		v.check(err)
	}
}

func TestEverySpellingKeepsItsBoardsAndVerdicts(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/same/*.in")
	if len(paths) == 0 {
		t.Fatal("no files")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var engine page.Engine
		ask := func(method, request string, reply any) {
			answer, err := engine.Serve(method, []byte(request), page.Files{Input: text})
			if err != nil || json.Unmarshal(answer, reply) != nil {
				t.Fatal(path, method, err)
			}
		}
		var pars string
		ask("open", "{}", &pars)
		i := 0
		for want, err := range sevenseas.Boards(bytes.NewReader(text)) {
			if err != nil {
				t.Fatal(path, err)
			}
			var code game.Code
			var story struct {
				Input string
				Win   bool
			}
			ask("pick", fmt.Sprintf(`{"index":%d}`, i), &code)
			ask("explain", fmt.Sprintf(`{"board":%q}`, code), &story)
			linked, _ := code.Board()
			if linked != want || story.Input != judge.Input([]sevenseas.Board{want}) || story.Win != (pars[i] != '0') {
				t.Errorf("%s, board %d: %s, %v", path, i+1, code, story)
			}
			i++
		}
	}
}

func TestExplainShowsOnlyTheVerdictOfWhatIsInItsBox(t *testing.T) {
	v := newVisit(t)
	v.open("#explain")
	wrecks, err := os.ReadFile("../testdata/same/wreck-signs.in")
	v.check(err)
	v.paste("boards", "nonsense")
	v.sees("#headline", "No verdict")
	v.do(chromedp.Reload())
	v.sees("#headline", "No verdict")
	v.choose("boards", "wrecks.in", string(wrecks))
	v.boxHolds("boards", string(wrecks))
	v.until(`location.hash.includes("board=c7-b2d3--d2c4")`)
	v.do(chromedp.Reload())
	v.sees("#headline", "win in 2")
	v.until(`document.querySelectorAll("#explain .pieces .wreck").length == 2`)

	v.do(chromedp.EmulateViewport(320, 568))
	v.paste("boards", strings.Replace(judge.Input(suite.Sample()), "..S.....", "..S....", 1))
	for range 2 {
		v.sees("#headline", "No verdict")
		v.sees("#boards-problem", `Line 8 is "..S...."`)
		v.seesWithoutScrolling("#boards-problem")
		v.until(selected + ` == "..S...."`)
		v.until(`!/king of|dead man|win in/.test(document.getElementById("explain").innerText)`)
		v.do(chromedp.Reload())
	}
}

const selected = `(e => e.value?.slice(e.selectionStart, e.selectionEnd))(document.activeElement)`

func TestABadInputLeavesNoOldVerdictAndAGoodLinkHasItsOwn(t *testing.T) {
	v := newVisit(t)
	v.open("#explain?board=d6-d3")
	v.click(`button[data-cell="d4"]`)
	v.sees("#headline", "win in 1")
	v.paste("boards", strings.Replace(suite.Sample()[0].String(), "..S.....", "..S....", 1))
	v.sees("#headline", "No verdict")
	for _, leave := range []func(){
		func() { v.do(chromedp.Reload()) },
		func() { v.visitPlay() },
	} {
		leave()
		v.sees("#headline", "No verdict")
		v.until(selected + ` == "..S...." && !document.querySelector("#explain .pieces .ship")`)
	}
	v.click("#undo-paint")
	v.sees("#headline", "win in 1")
	v.sees("#source", "Not from your input")
	v.run(`location.hash = "#explain?board=c7-b2d3-d2c4&number=1"`)
	v.sees("#headline", "win in 2")
	v.sees("#source", "Not from your input")
}

// visitPlay goes there from Explain, and back.
func (v visit) visitPlay() {
	v.Helper()
	v.click("nav a:nth-child(1)")
	v.sees("#score", "0 moves")
	v.click("nav a:nth-child(2)")
}

func TestAPlanAndARowOutlastAnEditAndNothingElse(t *testing.T) {
	v := newVisit(t)
	v.open("")
	sample := judge.Input(suite.Sample())
	for name, replace := range map[string]func(){
		"paste": func() { v.paste("boards", sample+"\n") },
		"open":  func() { v.choose("boards", "sample.in", sample) },
		"drop":  func() { v.drop("header", v.file("sample.in", sample)) },
		"clear": func() {
			v.click("#explain .inbox button:nth-child(2)")
			v.until(`!location.hash.includes("number")`)
			v.paste("boards", sample)
		},
		"type over": func() {
			v.run(`(e => (e.focus(), e.select()))(document.getElementById("boards"))`)
			v.press(strings.ReplaceAll(sample, "\n", kb.Enter))
		},
	} {
		t.Log(name)
		v.run("sessionStorage.clear()")
		v.open("#explain")
		v.paste("boards", sample)
		v.click("#board-2")
		v.sees("#source", "Board 2")
		v.paste("plan", "S")
		v.sees("#items", "Your moves: S.")
		v.run(`(e => (e.focus(), e.setSelectionRange(1e6, 1e6)))(document.getElementById("boards"))`)
		v.press("S")
		v.sees("#headline", "No verdict")
		v.press(kb.Backspace)
		v.sees("#items", "Your moves: S.")
		v.sees(`#board-list [aria-selected="true"]`, "Board 2")

		replace()
		v.sees("#source", "Board 1")
		v.boxHolds("plan", "")
		v.until(`!location.hash.includes("plan")`)
		v.click("#undo-paint")
		v.sees("#headline", "loss")
	}
}

func TestTheBoardAndThePlanStayInViewOnAPhone(t *testing.T) {
	v := newVisit(t)
	const top = `document.getElementById("plan").getBoundingClientRect().top`
	for _, size := range [][2]int64{{375, 553}, {640, 360}} {
		v.do(chromedp.EmulateViewport(size[0], size[1]))
		v.open("#explain?board=c6-c3f5f6h6-b3e4")
		v.click("#plan")
		before := v.run(top)
		for _, keys := range []string{"n", " e", " up", kb.Backspace + kb.Backspace + "w"} {
			v.press(keys)
			v.until(`new URLSearchParams(location.hash).get("plan") == document.getElementById("plan").value`)
			v.until(fmt.Sprintf("Math.abs(%s - %s) < 2", top, before))
			v.seesWithoutScrolling("#explain .chart")
			v.seesWithoutScrolling("#bad-plan:not(:empty), #caption")
		}
		v.run(`document.querySelector(".strip").scrollIntoView()`)
		v.click(".steps button:nth-child(2)")
		v.seesWithoutScrolling("#explain .chart")
		v.seesWithoutScrolling(".strip")
	}
}

func TestAPaintingIsNotLost(t *testing.T) {
	v := newVisit(t)
	v.open("#explain")
	sample := judge.Input(suite.Sample())
	v.paste("boards", sample)
	v.click("#board-2")
	v.sees("#headline", "loss")
	before := v.run("location.hash")
	v.click(`button[data-cell="h9"]`)
	v.until(`location.hash.includes("h9")`)
	v.click("#clear-board")
	v.sees("#headline", "needs a")
	v.visitPlay()
	v.sees("#headline", "needs a")
	v.do(chromedp.Reload())
	v.click("#undo-paint")
	v.until(`location.hash.includes("h9")`)
	v.click("#undo-paint")
	v.until(fmt.Sprintf("location.hash == %q", before))
}

func TestPickingARowLeavesTheListWhereItIs(t *testing.T) {
	v := newVisit(t)
	v.open("#explain")
	v.paste("boards", judge.Input(suite.Sample()))
	v.until(`location.hash.includes("number=1")`)
	const top = `document.getElementById("board-list").getBoundingClientRect().top`
	for result, size := range map[string][2]int64{"#headline": {1280, 720}, "#picked": {320, 568}} {
		v.do(chromedp.EmulateViewport(size[0], size[1]))
		v.run(`document.getElementById("board-list").scrollIntoView({block: "end"})`)
		before := v.run(top)
		for _, row := range []string{"2", "1"} {
			v.run(`document.getElementById("board-` + row + `").click()`)
			v.until(`location.hash.includes("number=` + row + `")`)
			v.until(fmt.Sprintf("Math.abs(%s - %s) < 2", top, before))
			v.seesWithoutScrolling(result)
		}
	}
}

func TestWhyAMoveLostComesBeforeTheSolution(t *testing.T) {
	v := newVisit(t)
	v.open("#explain?board=c7-b2d3-d2c4&plan=N+E+W+E&why=1")
	v.sees("#headline", "Move ")
	v.sees("#why", "could still be won")
	const secret = `!/win in|would have won|king of|Save picture/.test(document.body.innerText)`
	v.until(secret)
	v.paste("plan", "")
	v.sees("#headline", "Try a plan")
	v.until(secret + ` && document.querySelectorAll(".steps button").length == 1`)
	v.click("#solve")
	v.sees("#headline", "win in 2")
	v.until(`document.querySelectorAll(".steps button").length == 3`)
}

func TestExplainAndFindMyBugFitSmallScreens(t *testing.T) {
	axe, _ := os.ReadFile("node_modules/axe-core/axe.min.js") // without it, only the fit is tested
	v := newVisit(t)
	for name, prepare := range map[string]func(){
		"why": func() { v.open("#explain?board=c7-b2d3-d2c4&plan=N+E+W+E&why=1") },
		"list": func() {
			v.open("#explain")
			v.paste("boards", judge.Input(suite.Sample()))
			v.until(`location.hash.includes("number=1")`)
		},
		"states": func() {
			v.open("#bug")
			board := suite.Sample()[0].String()
			v.paste("input", board)
			v.sees("#answers", "The right output")
			v.paste("own-output", board+"\n"+strings.Replace(board, ".", "E", 1)+judge.Loss+"\n")
			v.sees(".finding", "State 2 of those")
			v.until(`!/sevenseas | --\w/.test(document.getElementById("bug").innerText)`) // its user has no command
		},
	} {
		v.do(chromedp.EmulateViewport(320, 568))
		prepare()
		v.do(chromedp.Evaluate[chromedp.Void](string(axe)))
		const violations = `window.axe?.run("main", {preload: false})
			.then(r => r.violations.map(v => v.id + " " + v.nodes.map(n => n.target))) ?? ""`
		if found := v.run(violations); found != "" {
			t.Errorf("%s: %s", name, found)
		}
		for _, size := range [][3]int64{{320, 568, 16}, {320, 568, 32}, {640, 360, 16}, {1280, 720, 16}} {
			view := fmt.Sprintf("%s-%d-text%d", name, size[0], size[2])
			v.run(fmt.Sprintf(`document.documentElement.style.fontSize = "%dpx"`, size[2]))
			v.do(chromedp.EmulateViewport(size[0], size[1]))
			if found := v.run(`[...document.querySelectorAll("section :not(svg *, .unseen, .steps *)")].filter(e => {
				const box = e.getBoundingClientRect();
				const tooTall = e.matches(".chart") && box.height > innerHeight;
				return e.checkVisibility() && (box.right > innerWidth || tooTall);
			}).map(e => e.outerHTML.slice(0, 60))`); found != "" {
				t.Errorf("%s has no room for %s", view, found)
			}
			if *shots != "" {
				picture, err := chromedp.Run(v.ctx, chromedp.FullScreenshot(100))
				v.check(err)
				v.check(os.WriteFile(filepath.Join(*shots, view+".png"), picture, 0o666))
			}
		}
	}
}

func TestAPlansOutcomeAndARefusalAreInViewOnAPhone(t *testing.T) {
	v := newVisit(t)
	v.do(chromedp.EmulateViewport(375, 553))
	for plan, outcome := range map[string]string{"E": "is illegal", "S": "loses in turn 1"} {
		v.open("#explain?board=a1-b3-b1")
		v.click("#plan")
		v.press(plan)
		v.sees("#outcome", outcome)
		v.seesWithoutScrolling("#outcome")
	}
	v.open("#explain?board=h9-a3b3c3d3e3f3g3h3a4")
	v.click(`.brushes label:has([value="enemy"])`)
	v.click("#explain .chart button")
	v.sees("#caption", "past the limit")
	v.seesWithoutScrolling("#caption")
}

func TestARowAndItsPlanOutlastAPaintingAndAnotherRow(t *testing.T) {
	v := newVisit(t)
	v.open("#explain")
	v.paste("boards", judge.Input(suite.Sample()))
	v.click("#board-3")
	v.sees("#source", "Board 3")
	v.click("#explain .chart button")
	v.sees("#source", "Not from your input")
	v.click("#plan")
	v.press("N")
	v.until(`location.hash.includes("plan=N")`)
	v.run(`document.getElementById("boards").focus()`)
	v.press(" ")
	v.sees("#source", "Board 3")
	v.boxHolds("plan", "N")

	v.click("#board-2")
	v.sees("#source", "Board 2")
	v.click("#undo-paint")
	v.sees("#source", "Board 3")
	v.boxHolds("plan", "N")
}
