package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sevenseas/sevenseas/internal/core/game"
)

const (
	storedProgress = `localStorage["sevenseas.progress.v1"]`
	wordyGame      = "#play?board=c6-d1g2d4g6d8h9-b3g3f4b5h6b7f7g7h7a9e9&moves=W+W"
)

func progressWith(levels []game.Level) []byte {
	var best []string
	for _, l := range levels {
		best = append(best, fmt.Sprintf("%q:9", l.Code))
	}
	return quoted(`{"version":1,"best":{` + strings.Join(best, ",") + "}}")
}

func (v visit) winAtPar(code game.Code) {
	v.Helper()
	b, err := code.Board()
	v.check(err)
	v.press(keysFor(b.Solve().Plan))
	v.sees("#ending", "That is par.")
}

func (v visit) clickOnPlay(label string) {
	v.Helper()
	v.sees("#play button", label)
	v.run(fmt.Sprintf(`[...document.querySelectorAll("#play button")].find(b => b.textContent == %q).click()`, label))
}

// keyDown sends what chromedp cannot: a key of another layout, or a held one. It reports whether the page took it.
func (v visit) keyDown(fields string) bool {
	v.Helper()
	event := `new KeyboardEvent("keydown", {bubbles: true, cancelable: true, ` + fields + `})`
	return v.run(`document.activeElement.dispatchEvent(`+event+`)`) == "false"
}

func TestFullStorageKeepsEarlierWinsAndSaysSo(t *testing.T) {
	v := newVisit(t)
	v.open("")
	v.run(fmt.Sprintf("%s = %s", storedProgress, progressWith(game.Ladder()[:1])))
	before := v.run(storedProgress)
	v.run(`{ fill() {
		for (let n = 1 << 23; n; n >>= 1)
			try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(n) } catch {}
	} }.fill()`)
	v.open("")
	v.winAtPar(game.Ladder()[1].Code)
	v.sees("#ending", "could not be saved")
	v.sees("#spoken", "could not be saved")
	if after := v.run(storedProgress); after != before {
		t.Errorf("%s became %s", before, after)
	}
}

func TestASecondTabsWinShowsUp(t *testing.T) {
	v := newVisit(t)
	v.open("")
	second := v.newTab()
	second.open("")
	second.winAtPar(game.Ladder()[0].Code)
	v.until(`document.querySelector(".ladder a").dataset.mark == "★"`)
}

func TestKeysGoByPlaceAndAHeldOneMovesOnce(t *testing.T) {
	v := newVisit(t)
	v.open("#play?board=d4-a5b7c7")
	v.keyDown(`code: "KeyZ", key: "w"`)
	v.keyDown(`code: "KeyZ", key: "w", repeat: true`)
	v.keyDown(`code: "KeyC", key: "с"`)
	v.until(`location.hash.endsWith("moves=SW+SE")`)
	v.until(`document.activeElement.matches("#ending button")`)
	if !v.keyDown(`code: "Enter", key: "Enter", repeat: true`) {
		t.Error("a held Enter presses the card's button")
	}
}

func TestPlayScrollsByKeyboard(t *testing.T) {
	v := newVisit(t)
	v.do(chromedp.EmulateViewport(390, 600))
	v.open("")
	v.until(`document.activeElement.matches(".controls")`)
	if !v.keyDown(`code: "ArrowDown", repeat: true`) {
		t.Error("an arrow does not steer at the board")
	}
	v.press(kb.PageDown)
	v.until("scrollY > 0")
	v.run(`document.querySelector(".ladder a").focus()`)
	if v.keyDown(`code: "ArrowDown"`) {
		t.Error("an arrow steers away from the board")
	}
	v.sees("#score", "0 moves")
}

func TestTheCardTakesNoKeyBeforeItIsSeen(t *testing.T) {
	v := newVisit(t)
	v.prefer("light", "no-preference")
	v.open("")
	v.run(`document.getElementById("ending").style.animationPlayState = "paused"`)
	v.press("w")
	v.sees("#score", "1 move")
	v.press(kb.Enter)
	if v.run(`(b => (b.focus(), b == document.activeElement))(document.querySelector("#ending button"))`) != "false" {
		t.Error("the unseen card can take the focus")
	}
	v.run(`document.getElementById("ending").getAnimations().forEach(a => a.finish())`)
	v.until(`document.activeElement.matches("#ending button")`)
	v.sees("#play h2", "Level 1")
	v.press(kb.Enter)
	v.sees("#play h2", "Level 2")
}

func TestPlayExplainsItsSigns(t *testing.T) {
	v := newVisit(t)
	v.open("")
	for _, text := range []string{
		"Par is the fewest",
		"Red crosses mark",
		"✓\u00a0marks a win",
		"★\u00a0a win at par",
		"Enemies that collide sink",
	} {
		v.sees("#play", text)
	}
}

func TestPlayFitsAnyScreenAndLargeText(t *testing.T) {
	const faults = `Object.entries({
		"too wide": document.documentElement.scrollWidth > innerWidth,
		"cut or overprinted": [...document.querySelectorAll(
			"#says, #ending, #play .card, #play .button, #play .row button, .ladder a")]
			.some(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1),
		"the card covers a small board": innerWidth <= 320 && [...document.querySelectorAll("#ending:not([hidden])")]
			.some(e => e.getBoundingClientRect().top <
				document.querySelector("#play .water").getBoundingClientRect().bottom),
		"the board is not whole": innerWidth > innerHeight &&
			document.querySelector("#play .water").getBoundingClientRect().bottom > innerHeight,
	}).filter(([, found]) => found).map(([fault]) => fault)`
	v := newVisit(t)
	for name, hash := range map[string]string{"wordy": wordyGame, "linked": "#play?board=d4-a5b7c7&moves=SW+SE"} {
		v.open(hash)
		for _, s := range []struct{ width, height, text int64 }{
			{1280, 720, 16}, {390, 844, 16}, {320, 568, 16}, {844, 390, 16}, {568, 320, 16},
			{320, 568, 32}, {844, 390, 32},
		} {
			name := fmt.Sprintf("%s-%dx%d-%d", name, s.width, s.height, s.text)
			v.do(chromedp.EmulateViewport(s.width, s.height))
			fonts := page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: s.text}}
			_, err := chromedp.Call(v.ctx, page.SetFontSizes, fonts)
			v.check(err)
			v.until(fmt.Sprintf(`getComputedStyle(document.body).fontSize == "%dpx"`, s.text))
			if found := v.run(faults); found != "" {
				t.Errorf("%s: %s", name, found)
			}
			if *shots != "" {
				v.run(`document.getElementById("ending").scrollIntoView({block: "nearest"})`)
				picture, err := chromedp.Run(v.ctx, chromedp.CaptureScreenshot())
				v.check(err)
				v.check(os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o666))
			}
		}
	}
}

func TestAFinishedLadderIsMarkedAndLeadsOn(t *testing.T) {
	v := newVisit(t)
	v.open("")
	ladder, puzzles := game.Ladder(), game.SecondLadder()
	v.run(fmt.Sprintf("%s = %s", storedProgress, progressWith(append(ladder[1:], puzzles[1:]...))))
	v.open("")
	v.winAtPar(ladder[0].Code)
	v.sees("#ending", "finished the first ladder")
	v.sees(".climb h3", "first ladder · finished")
	v.click("#ending .primary")
	v.sees("#play h2", "Puzzle 1")
	v.winAtPar(puzzles[0].Code)
	v.sees(".climb h3", "second ladder · finished")
	v.click("#ending .primary")
	v.sees("#play h2", "Board of 2")
}

func TestAWonBoardOfTheDayShowsAsWon(t *testing.T) {
	v := newVisit(t)
	v.open("")
	v.click("#daily")
	v.sees("#play h2", "Board of 2")
	v.winAtPar(game.Code(v.run(`new URLSearchParams(location.hash.split("?")[1]).get("board")`)))
	v.until(`document.querySelector('#play h2[data-mark="★"]')`)
	v.open("")
	v.until(`document.querySelector('#daily[data-mark="★"]')`)
	v.run(`Date = class extends Date { constructor() { super(Date.now() + 36 * 3600e3) } }`)
	v.until(`document.querySelector('#daily[data-mark=""]')`)
}

// share presses a button, and returns what it copies.
func (v visit) share(label string) string {
	v.Helper()
	v.run(`(window.copied = "", navigator.clipboard.writeText = async text => { window.copied = text })`)
	v.clickOnPlay(label)
	v.until("window.copied")
	return v.run("window.copied")
}

func TestAPageOnDiskSharesNoPathAndAFriendOpensIt(t *testing.T) {
	v := newVisit(t)
	const board = "#play?board=d4-a5b7c7"
	v.open(board + "&moves=SW+SE")
	v.seesWithoutScrolling("#ending button:last-child")
	sent := map[string]string{
		v.share("Share"):                     "0 moves",
		v.share("Share with my moves") + ".": "2 moves",
		"Try #play?board=d4- a5b7 c7 today":  "0 moves",
		"D4-a5b7c7":                          "0 moves",
	}
	for text, score := range sent {
		if strings.Contains(text, "/") {
			t.Errorf("%q gives a path away", text)
		}
		v.open("")
		v.click("#shared")
		v.press(text + kb.Enter)
		v.until(fmt.Sprintf("location.hash.startsWith(%q)", board))
		v.sees("#score", score)
	}
	v.click("#shared")
	v.press("d4-z9" + kb.Enter)
	v.sees("#shared-problem", `"z9" is not a cell`)
	v.until(fmt.Sprintf("location.hash.startsWith(%q)", board))
}

func TestAGameGoesOnInANewTab(t *testing.T) {
	v := newVisit(t)
	v.open("#play?board=d4-a5b7c7")
	v.press("z")
	v.until(`location.hash.endsWith("moves=SW")`)
	tab := v.newTab()
	tab.open(v.run("location.hash"))
	tab.press("c")
	tab.until(`document.querySelector('#play h2[data-mark="★"]')`)
}

func TestTheGoalAndAHintAreInViewOnAShortPhone(t *testing.T) {
	v := newVisit(t)
	v.do(chromedp.EmulateViewport(375, 553))
	for hash, hint := range map[string]string{"": "Hint", "#play?board=c7-b2d3-d2c4&moves=N+E+W": "Undo"} {
		v.open(hash)
		v.clickOnPlay("Hint")
		v.sees("#says", hint)
		v.seesWithoutScrolling("#goal")
		v.seesWithoutScrolling("#says")
	}
}

func TestEnterMakesTheMoveThatIsDrawn(t *testing.T) {
	v := newVisit(t)
	v.open("#play?board=c7-b2d3-d2c4")
	v.do(chromedp.KeyEvent("x", chromedp.KeyModifiers(chromedp.ModifierShift)))
	v.until(`document.querySelector('#play .preview [data-cell="c8"] .ship')`)
	v.press("h")
	v.sees("#says", "Hint: sail north.")
	v.press(kb.Enter)
	v.until(`location.hash.endsWith("moves=N")`)
}

func TestLookingAtABlockedMoveLeavesEnterNoMove(t *testing.T) {
	v := newVisit(t)
	v.open("#play?board=a1-b3-b1")
	v.do(chromedp.KeyEvent("xd", chromedp.KeyModifiers(chromedp.ModifierShift)))
	v.sees("#says", "E is blocked")
	v.press(kb.Enter + "u")
	v.sees("#says", "There is no move to undo")
}

func TestALaddersBoardIsKnownInAnySpelling(t *testing.T) {
	v := newVisit(t)
	v.open("")
	v.run(`localStorage["sevenseas.progress.v1"] = '{"version": 1, "best": {"D4-c7b7a5": 2}}'`)
	v.open("#play?board=D4-c7b7a5")
	v.until(`location.hash == "#play?board=d4-a5b7c7"`)
	v.sees(`#play h2[data-mark="★"]`, "Level")
}

func TestASharedLinkHasNoQuery(t *testing.T) {
	v := newVisit(t)
	server := httptest.NewServer(http.FileServer(http.Dir(v.dir)))
	defer server.Close()
	address := server.URL + "/sevenseas.html"
	v.do(chromedp.Navigate(address + "?from=me#play?board=d4-a5b7c7"))
	v.sees("#score", "0 moves")
	if got, want := v.share("Share this board"), address+"#play?board=d4-a5b7c7"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheBoardStaysInViewOnAShortPhone(t *testing.T) {
	v := newVisit(t)
	v.do(chromedp.EmulateViewport(375, 553))
	v.open("")
	v.click(`.ladder [aria-current="true"]`)
	v.seesWithoutScrolling("#play .chart")
	b, err := game.Ladder()[0].Code.Board()
	v.check(err)
	v.press(keysFor(b.Solve().Plan))
	v.seesWithoutScrolling("#ending")
	v.seesWithoutScrolling("#play .chart")
	v.until(`document.querySelector("#play .chart").getBoundingClientRect().bottom <=
		document.querySelector("#ending").getBoundingClientRect().top`)
}

func TestOnlyOnesOwnMovesEarnAStar(t *testing.T) {
	v := newVisit(t)
	v.open("#play?board=d4-a5b7c7&moves=SW+SE&undone=2")
	v.sees("#says", "earns no mark")
	v.press("yy")
	v.sees("#ending", "earns no mark")
	v.press("u")
	v.sees("#score", "1 move ·")
	v.do(chromedp.Reload())
	v.sees("#score", "1 move ·")
	v.press("c")
	v.sees("#ending", "earns no mark")
	if stored := v.run(storedProgress); stored != "undefined" {
		t.Errorf("a replay stored %s", stored)
	}

	v.press("rz")
	v.sees("#score", "1 move ·")
	v.do(chromedp.Reload())
	v.sees("#score", "1 move ·")
	v.press("c")
	v.until(`document.querySelector('.ladder [aria-current="true"][data-mark="★"]')`)
}

func TestSeeWhyAsksForTheReason(t *testing.T) {
	v := newVisit(t)
	v.open("#play?board=c7-b2d3-d2c4&moves=N+E+W+E")
	v.run(`addEventListener("hashchange", event => { window.followed ??= new URL(event.newURL).hash })`)
	v.clickOnPlay("See why")
	v.until(`window.followed == "#explain?board=c7-b2d3-d2c4&plan=N+E+W+E&why=1"`)
}
