//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/suite"
)

// refusals are what a host's policy may forbid, each with what the page then says.
var refusals = []struct{ policy, says string }{
	{"worker-src 'self'", "forbids its workers"},
	{"script-src 'unsafe-inline' blob:", "forbids WebAssembly"},
	{"script-src 'self'", "needs JavaScript"},
}

// servePage returns the address of a host, which takes its policy from the path.
func servePage(t *testing.T) string {
	t.Helper()
	page, err := builtPage()
	must(t, err)
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		if r.URL.Path == "/empty" {
			return
		}
		w.Header().Set("Content-Security-Policy", r.URL.Path[1:])
		_, _ = w.Write(page) // the browser may have left
	}))
	t.Cleanup(host.Close)
	return host.URL + "/"
}

// A tab is the one window of Firefox or WebKit.
type tab struct {
	*testing.T
	send driver
}

func (b tab) do(c command, parameters object) json.RawMessage {
	b.Helper()
	value, err := b.send(c, parameters)
	must(b.T, err)
	return value
}

// script runs in the page, or in its frame if it has one.
func script(body string) object {
	return object{"script": "const window = frames[0] ?? self, {document, location} = window; " + body, "args": []any{}}
}

func (b tab) run(body string) string {
	b.Helper()
	return string(b.do(execute, script(body)))
}

func (b tab) open(url string) {
	b.Helper()
	b.do(navigate, object{"url": "about:blank"})
	b.do(navigate, object{"url": url})
}

func (b tab) until(condition string) {
	b.Helper()
	retry(b.T, func() error {
		probe := script("return !!(" + condition + `) || location.hash + "\n" + document.body.innerText`)
		state, err := b.send(execute, probe)
		if err == nil && string(state) != "true" {
			err = fmt.Errorf("never %s, at %s", condition, state)
		}
		return err
	})
}

func (b tab) sees(selector, text string) {
	b.Helper()
	const shown = `[...document.querySelectorAll(%s)].some(e => e.checkVisibility() && e.innerText.includes(%s))`
	b.until(fmt.Sprintf(shown, quoted(selector), quoted(text)))
}

func (b tab) press(keys string) {
	b.Helper()
	var actions []object
	for _, key := range keys {
		down := object{"type": "keyDown", "value": string(key)}
		up := object{"type": "keyUp", "value": string(key)}
		actions = append(actions, down, up)
	}
	b.do(performActions, object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
}

func (b tab) paste(id, text string) {
	b.Helper()
	b.until(fmt.Sprintf(`document.getElementById(%q)?.checkVisibility()`, id))
	b.run(pasteScript(id, text))
}

func TestFirefoxAndWebKit(t *testing.T) {
	for name, start := range map[string]func(*testing.T) driver{"firefox": startFirefox, "webkit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			host := servePage(t)
			page, _ := builtPage() // servePage has checked it
			path := filepath.Join(t.TempDir(), "sevenseas.html")
			must(t, os.WriteFile(path, page, 0o600))
			send := start(t)
			tab{t, send}.do(resizeWindow, object{"width": 1400, "height": 1000})

			t.Run("from disk", func(t *testing.T) { tab{t, send}.doMainJobs("file://" + path) })
			t.Run("served", func(t *testing.T) { tab{t, send}.doMainJobs(host) })
			t.Run("many moves", func(t *testing.T) { tab{t, send}.outrunTheHistory(host) })
			t.Run("refused", func(t *testing.T) {
				b := tab{t, send}
				for _, r := range refusals {
					b.open(host + r.policy)
					b.sees("p", r.says)
				}
			})
			if *shots != "" {
				t.Run("shots", func(t *testing.T) { tab{t, send}.shootEveryScreen(host, name) })
			}
		})
	}
}

func (b tab) doMainJobs(url string) {
	level := game.Ladder()[0]
	board, _ := level.Code.Board()
	b.open(url)
	b.sees("#says", level.Lesson)
	b.press(keysFor(board.Solve().Plan))
	b.sees("#ending", "That is par.")

	b.run(`location.hash = "#explain"`)
	b.paste("boards", judge.Input(suite.Sample()[1:2]))
	b.sees("#headline", "loss")

	b.run(`location.hash = "#bug"`)
	b.paste("probes-output", outputWith("no-wrecks"))
	b.sees(".finding", "no-wrecks")
	b.paste("probes-output", judge.Output(fault.Probes()))
	b.sees(".findings", "right, on")
	b.until(`!document.getElementById("notice").textContent`)
}

// outrunTheHistory changes place more often than any browser lets a page change its address.
func (b tab) outrunTheHistory(url string) {
	b.open(url + "#play?board=c7-b2d3-d2c4&moves=N")
	b.sees("#score", "1 move")
	b.run(`for (const key of "uy".repeat(150) + "d")
		document.body.dispatchEvent(
			new KeyboardEvent("keydown", {key, code: "Key" + key.toUpperCase(), bubbles: true}))`)
	b.until(`location.hash.endsWith("moves=N+E") && !document.getElementById("notice").textContent`)
}

// shootEveryScreen puts the page in a frame, since neither browser's window gets as narrow as a phone.
func (b tab) shootEveryScreen(host, browser string) {
	for _, screen := range []struct{ name, hash, box, pasted, ready string }{
		{"first", "", "", "", "#says"},
		{"won", "#play?board=d4-a5b7c7&moves=SW+SE", "", "", "#ending"},
		{"caught", "#play?board=c7-b2d3-d2c4&moves=N+E+W+E", "", "", "#ending"},
		{"story", "#explain?board=c6-c3f5f6h6-b3e4&turn=2", "", "", "#caption"},
		{"explain", "#explain", "boards", judge.Input(suite.Sample()), "#board-2"},
		{"bug", "#bug", "", "", "#probes"},
		{"findings", "#bug", "probes-output", outputWith("no-wrecks"), ".finding"},
	} {
		b.open(host + "empty")
		const style = "position: fixed; inset: 0; border: 0; width: 1280px; height: 720px"
		b.run(fmt.Sprintf(`sessionStorage.clear(); localStorage.clear();
			document.body.innerHTML = '<iframe src="/%s" style="%s">'`, screen.hash, style))
		if screen.box != "" {
			b.paste(screen.box, screen.pasted)
		}
		b.sees(screen.ready, "")
		for _, size := range []image.Point{{1280, 720}, {360, 640}, {640, 360}} {
			const resize = `Object.assign(window.frameElement.style, {width: "%dpx", height: "%dpx"})`
			b.run(fmt.Sprintf(resize, size.X, size.Y))
			b.until(fmt.Sprint("window.innerWidth == ", size.X))
			b.shootFrame(fmt.Sprint(screen.name, "-", size.X, "-", browser, ".png"), size)
		}
	}
}

// shootFrame scrolls through the frame, and saves all that it holds.
func (b tab) shootFrame(name string, size image.Point) {
	var height, top int
	must(b.T, json.Unmarshal([]byte(b.run("return document.documentElement.scrollHeight")), &height))
	whole := image.NewRGBA(image.Rect(0, 0, size.X, height))
	for y := 0; y < height; y += size.Y {
		scroll := fmt.Sprintf(`window.scrollTo({top: %d, behavior: "instant"}); return Math.round(window.scrollY)`, y)
		must(b.T, json.Unmarshal([]byte(b.run(scroll)), &top))
		var encoded []byte
		must(b.T, json.Unmarshal(b.do(takeScreenshot, object{"full": false}), &encoded))
		part, err := png.Decode(bytes.NewReader(encoded))
		must(b.T, err)
		draw.Draw(whole, image.Rect(0, top, size.X, top+size.Y), part, image.Point{}, draw.Src)
	}
	var picture bytes.Buffer
	must(b.T, png.Encode(&picture, whole))
	must(b.T, os.WriteFile(filepath.Join(*shots, name), picture.Bytes(), 0o666))
}

func TestChromiumSaysWhatAHostForbids(t *testing.T) {
	v := newVisit(t)
	host := servePage(t)
	// In a second tab, since a refusal in the first one's console fails the test.
	v = v.newTab()
	for _, r := range refusals {
		v.do(chromedp.Navigate(host + r.policy))
		v.sees("p", r.says)
	}
}

func TestAServedPageSharesItsAddress(t *testing.T) {
	v := newVisit(t)
	address := servePage(t) + "#play?board=c7-b2d3-d2c4"
	v.do(chromedp.Navigate(address + "&moves=N"))
	if sent := v.share("Share this board"); sent != address {
		t.Errorf("got %s, want %s", sent, address)
	}
}

func TestLeavingPlayBeforeItHasLoaded(t *testing.T) {
	v := newVisit(t)
	leave := cdppage.AddScriptToEvaluateOnNewDocumentParams{
		Source: `addEventListener("DOMContentLoaded", () => document.querySelector('nav [href="#bug"]')?.click())`,
	}
	_, err := chromedp.Call(v.ctx, cdppage.AddScriptToEvaluateOnNewDocument, leave)
	v.check(err)
	v.open("")
	v.sees("#probes", "")
	if hash := v.run("location.hash"); hash != "#bug" {
		t.Errorf("the address is %s", hash)
	}
}
