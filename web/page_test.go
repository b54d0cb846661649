package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

func TestThePageIsSmallEnoughToMail(t *testing.T) {
	if page, err := builtPage(); err != nil || len(page) > 2_200_000 {
		t.Errorf("%d bytes, %v", len(page), err)
	}
}

func keysFor(plan sevenseas.Plan) (keys string) {
	for _, m := range plan {
		keys += string("wedcxzaq"[m])
	}
	return keys
}

func TestTheLadderIsClimbedByKeysAndRemembered(t *testing.T) {
	v := newVisit(t)
	v.open("")
	for i, level := range game.Ladder() {
		b, _ := level.Code.Board()
		v.sees("#says", level.Lesson)
		v.press(keysFor(b.Solve().Plan))
		v.sees("#ending", "That is par.")
		v.sees("#spoken", judge.Win)
		if i == 2 {
			v.open("")
		} else {
			v.press(kb.Enter)
		}
	}
	v.sees("#play h2", "Puzzle 1")
	v.until(`document.querySelectorAll('.ladder [data-mark="★"]').length == 12`)
}

func TestStoredProgressOfVersion1Opens(t *testing.T) {
	v := newVisit(t)
	v.open("")
	v.run(`localStorage["sevenseas.progress.v1"] = '{"version":1,"best":{"d6-d3-d4":1,"d6-c3e3":2}}'`)
	v.open("")
	v.sees("#play h2", "Level 3")
	v.until(`[...document.querySelectorAll(".ladder a")].map(a => a.dataset.mark).join("") == "★✓"`)
}

func TestLinksOfVersion1Open(t *testing.T) {
	v := newVisit(t)
	v.open("#play?board=b3-f5a7h8g9-e1c2d4b5a9&day=2026-12-26")
	v.sees("#play h2", "Board of 2026-12-26")
	v.open("#play?board=c7-b2d3-d2c4&moves=N+NE&undone=1")
	v.sees("#score", "1 move · par 2")
	v.open("#explain?board=c7-b2d3-d2c4&plan=N+NE&turn=1&number=3")
	v.sees("#items", "Your moves: N NE.")
	v.sees("#caption", "1. N to c6")
}

func TestPlayWhereStorageIsRefused(t *testing.T) {
	v := newVisit(t)
	_, err := chromedp.Call(v.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `for (const s of ["localStorage", "sessionStorage"])
			Object.defineProperty(window, s, { get() { throw new Error("refused") } })`,
	})
	v.check(err)
	v.open("")
	v.click(`[data-move="N"]`)
	v.click("#ending .primary")
	v.sees("#play h2", "Level 2")
}

func TestLookingAheadUndoAndTheBackButton(t *testing.T) {
	v := newVisit(t)
	v.open("#play?board=c7-b2d3-d2c4&moves=N+E&undone=1")
	v.sees("#score", "1 move · par 2")
	v.do(chromedp.KeyEvent("w", chromedp.KeyModifiers(chromedp.ModifierShift)))
	v.until(`document.querySelector('#play .preview [data-cell="c4"] .burst')`)
	v.sees("#score", "1 move")
	v.press("yah")
	v.sees("#says", "Undo 2 moves")
	v.press("d")
	v.sees("#ending", "Caught!")
	v.do(chromedp.Reload())
	v.sees("#score", "4 moves")

	v.click("#daily")
	v.sees("#play h2", "Board of 2")
	v.run("history.back()")
	v.sees("#ending", "Caught!")
	v.press("rh")
	v.sees("#says", "Hint: sail north.")
	v.run("history.forward()")
	v.sees("#play h2", "Board of 2")
}

func TestAFingerAimsFirstAndMotionIsAChoice(t *testing.T) {
	v := newVisit(t)
	v.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateTouch))
	v.open("")
	north := chromedp.CSS(`[data-move="N"]`)
	v.do(chromedp.Tap(north))
	v.until(`document.querySelector("#play .preview .ghost")`)
	v.sees("#score", "0 moves")
	v.do(chromedp.Tap(north))
	v.sees("#score", "1 move")
	const animation = `getComputedStyle(document.querySelector("#play .sinks")).animationName`
	v.until(animation + ` == "none"`)
	v.prefer("light", "no-preference")
	v.until(animation + ` == "sail, sink"`)
}

func TestBrokenLinksLeaveAWorkingPage(t *testing.T) {
	v := newVisit(t)
	v.open("")
	for _, c := range [][2]string{
		{"#nowhere", "no such screen"},
		{"#play?board=<b>-x", "one ship"},
		{"#play?board=a1-<b", `"<b" is not a cell`},
		{"#play?board=a1", "needs an enemy"},
		{"#play?board=a1-h9&moves=N", "off the board"},
		{"#play?board=a1-h9&undone=3", "no move"},
		{"#play?undone=x", "whole number"},
		{"#explain?board=%zz", "does not work"},
	} {
		v.run(fmt.Sprintf("location.hash = %s", quoted(c[0])))
		v.sees("#notice", c[1])
		v.until(`document.querySelector("section:not([hidden]) .pieces .ship") && !document.querySelector("#notice *")`)
	}
}

func TestPaintingAndTryingAPlan(t *testing.T) {
	v := newVisit(t)
	v.open("#explain?board=d6-d3")
	v.sees("#items", "Nothing can ever sink")
	v.click(`button[data-cell="d3"]`)
	v.sees("#headline", "needs an enemy")
	v.press(kb.ArrowDown + kb.Enter)
	v.click(`label:has([value="enemy"])`)
	v.click(`button[data-cell="d2"]`)
	v.sees("#headline", "win in 1 move: N.")

	v.click("#plan")
	v.press("e up")
	v.sees("#bad-plan", `"up"`)
	v.press(kb.Backspace + kb.Backspace + "e")
	v.sees("#items", "Your moves: E E.")
	v.sees("#caption", "2. E to f6")
	v.click(`.strip [aria-label="Back"]`)
	v.do(chromedp.Reload())
	v.sees("#caption", "1. E to e6")
	v.click("#save-picture")
	if picture := v.downloaded("sevenseas.svg"); !strings.Contains(picture, "Your moves: E E.") {
		t.Error(picture)
	}
	v.click("#play-from")
	v.sees("#score", "1 move · par 1")
}

func TestBrowsingAnInput(t *testing.T) {
	v := newVisit(t)
	v.open("#explain")
	const bad = "1\n<b>.....\n"
	v.paste("boards", bad)
	v.sees("#boards-problem", "line ")
	v.do(chromedp.Reload())
	v.sees("#boards-problem", "line ")
	if got := v.run(`document.getElementById("boards").value`); got != bad {
		t.Errorf("the box has %q", got)
	}

	var boards []sevenseas.Board
	for n := range 100_000 {
		boards = append(boards, gen.Seed(1).Varied(n))
	}
	v.choose("boards", "<i>many.in", judge.Input(boards))
	v.sees("#summary", "100,000 boards")
	v.sees(".file", "<i>many.in")
	v.click("#board-2")
	v.press(kb.End)
	v.sees(`#board-list [aria-selected="true"]`, "Board 100000")
	v.until(fmt.Sprintf(`location.hash.includes("board=%s&")`, game.CodeOf(boards[len(boards)-1])))

	v.choose("boards", "huge.in", strings.Repeat("\n", 21e6))
	v.sees("#notice", "over 20 MB")
	v.sees("#source", "Board 100000")
}

func TestEveryScreenFitsAndIsAccessible(t *testing.T) {
	axe, err := os.ReadFile("node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Skip("no axe-core: run npm install in web")
	}
	v := newVisit(t)
	for _, screen := range []struct {
		name, hash string
		prepare    func()
	}{
		{"first", "", func() {}},
		{"play", "#play?board=f6-g2b3g4b5c5g5-b1h1h4&moves=SW", func() { v.press("h"); v.sees("#says", "Hint") }},
		{"won", "#play?board=d4-a5b7c7&moves=SW+SE", func() {}},
		{"caught", "#play?board=c7-b2d3-d2c4&moves=N+E+W+E", func() {}},
		{"explain", "#explain", func() {
			v.paste("boards", judge.Input(suite.Sample()))
			v.click("#board-2")
			v.sees("#headline", "loss")
		}},
		{"story", "#explain?board=c6-c3f5f6h6-b3e4&turn=2", func() {}},
		{"bug", "#bug", func() {}},
		{"findings", "#bug", func() {
			v.paste("probes-output", outputWith("no-wrecks"))
			v.click(`[data-offer="failure"]`)
			v.sees("#failure", "wrong answer for this board")
		}},
	} {
		v.open(screen.hash)
		screen.prepare()
		v.do(chromedp.Evaluate[chromedp.Void](string(axe)))
		for _, size := range [][2]int64{{360, 640}, {1280, 720}} {
			for _, scheme := range []string{"light", "dark"} {
				name := fmt.Sprint(screen.name, "-", size[0], "-", scheme)
				v.do(chromedp.EmulateViewport(size[0], size[1]))
				v.prefer(scheme, "reduce")
				const violations = `axe.run({preload: false})
					.then(r => r.violations.map(v => v.id + " " + v.nodes.map(n => n.target)))`
				if found := v.run(violations); found != "" {
					t.Errorf("%s: %s", name, found)
				}
				const misplaced = `document.documentElement.scrollWidth > innerWidth ||
					[...document.querySelectorAll("section")].filter(s => s.checkVisibility()).length > 1`
				if v.run(misplaced) != "false" {
					t.Errorf("%s is wider than the screen, or not alone on it", name)
				}
				if *shots != "" {
					picture, err := chromedp.Run(v.ctx, chromedp.FullScreenshot(100))
					v.check(err)
					v.check(os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o666))
				}
			}
		}
	}
}
