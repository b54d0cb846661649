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

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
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

// dropOnHeader drags a file or a folder to the top of the window, far from any box.
func (v visit) dropOnHeader(path string) {
	v.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, event := range []input.DispatchDragEventParams{{Type: "dragEnter"}, {Type: "dragOver"}, {Type: "drop"}} {
		event.X, event.Y, event.Data = 400, 20, data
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
			copied, _ := sevenseas.ParseBoard(story.Input)
			if linked != want || copied != want || story.Win != (pars[i] != '0') {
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
		v.until(`!/king of|dead man|win in/.test(document.getElementById("explain").innerText)`)
		v.do(chromedp.Reload())
	}
}

func TestFindMyBugJudgesAnOutputAgainstItsOwnInput(t *testing.T) {
	v := newVisit(t)
	v.open("#bug")
	accepted := func(against string) {
		t.Helper()
		v.sees("#findings h2", "AC")
		v.sees("#findings", "Judged as the output for "+against)
	}
	sample, right := suite.Sample(), judge.Output(suite.Sample())
	v.paste("output", strings.TrimSpace(judge.Output(fault.Probes())))
	accepted("the probes")
	v.seesWithoutScrolling("#findings h2")
	v.click("#bug summary")
	v.paste("input", "nonsense")
	v.sees("#input-problem", "line 1")
	accepted("the probes")
	v.paste("input", judge.Input(sample))
	v.sees("#answers pre", right)
	accepted("the probes")
	v.click("#bug summary")
	v.until(`sessionStorage["sevenseas.own-input"] == "false"`)
	v.do(chromedp.Reload())
	accepted("the probes")
	v.until(`!document.querySelector("#bug details").open`)

	v.click("#bug summary")
	v.paste("output", strings.Repeat(judge.Loss+"\n", 3))
	v.sees("#findings h2", "WA")
	v.choose("output", "cut.out", strings.TrimSpace(right))
	v.sees("#findings h2", "PE")
	v.choose("output", "right.out", right)
	accepted("your own input")
	v.boxHolds("output", right)

	v.paste("input", judge.Input([]sevenseas.Board{sample[1], sample[0], sample[2]}))
	v.sees("#findings", "No verdict: your input is newer")
	v.click("#findings button")
	v.sees("#findings h2", "WA")

	v.choose("input", "long.in", judge.Input(sample)+strings.Repeat("\n", 1e6))
	accepted("your own input")
	v.do(chromedp.Reload())
	v.sees("#input-problem", "Give it again")
	v.sees("#findings", "No verdict")
}

func TestAPlanAPickAndAPaintingAreNotLost(t *testing.T) {
	v := newVisit(t)
	v.open("#explain")
	sample := judge.Input(suite.Sample())
	v.paste("boards", sample)
	v.click("#board-2")
	v.sees("#headline", "loss")
	v.paste("plan", "S")
	v.sees("#items", "Your moves: S.")
	v.paste("boards", sample+"S")
	v.sees("#headline", "No verdict")
	v.paste("boards", sample)
	v.sees("#items", "Your moves: S.")
	v.sees(`#board-list [aria-selected="true"]`, "Board 2")

	before := v.run("location.hash")
	v.click(`button[data-cell="h9"]`)
	v.until(`location.hash.includes("h9")`)
	v.click("#clear-board")
	v.sees("#headline", "needs a")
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

func TestAFileIsTakenWhereverItIsDropped(t *testing.T) {
	v := newVisit(t)
	v.open("#explain")
	v.dropOnHeader(v.file("sample.in", judge.Input(suite.Sample())))
	v.sees("#summary", "3 boards")
	v.open("#bug")
	v.dropOnHeader(v.file("probes.out", judge.Output(fault.Probes())))
	v.sees("#findings h2", "AC")
	v.dropOnHeader(t.TempDir())
	v.sees("#output-problem", "is a folder")
	v.until(`!document.querySelector("#findings h2")`)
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
			v.click("#bug summary")
			board := suite.Sample()[0].String()
			v.paste("input", board)
			v.paste("output", board+"\n"+strings.Replace(board, ".", "E", 1)+judge.Loss+"\n")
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
			if found := v.run(`[...document.querySelectorAll("section :not(svg *, .unseen)")].filter(e => {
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

func TestAShortOutputIsJudgedOnlyAgainstItsOwnInput(t *testing.T) {
	v := newVisit(t)
	v.open("#bug")
	v.click("summary")
	v.paste("input", judge.Input(suite.Sample()))
	v.paste("output", judge.Output(fault.Probes()[:40]))
	v.sees("#findings", "Right so far")
	v.paste("output", judge.Output(suite.Sample()))
	v.sees("#findings", "right, on 3 boards")
	v.click("summary")
	v.sees("#findings", "No verdict")
}
