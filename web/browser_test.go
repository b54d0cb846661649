package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var shots = flag.String("shots", "", "save a screenshot of each screen in this `folder`")

var builtPage = sync.OnceValues(func() ([]byte, error) { return build(".") })

// patience is only for a test that has failed, and would wait for ever.
const patience = time.Minute

// A visit is a fresh browser that has the page on disk.
type visit struct {
	*testing.T
	ctx context.Context
	dir string // of the page, and of downloads
}

func newVisit(t *testing.T) visit {
	t.Helper()
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	found := slices.IndexFunc(names, func(name string) bool { _, err := exec.LookPath(name); return err == nil })
	if found < 0 {
		t.Skip("no Chromium")
	}
	page, err := builtPage()
	if err != nil {
		t.Fatal(err)
	}
	v := visit{T: t, dir: t.TempDir()}
	v.file("sevenseas.html", string(page))

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(names[found]))
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	v.ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	v.do(chromedp.EmulateViewport(1280, 720))
	downloads := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: v.dir}
	_, err = chromedp.CallBrowser(v.ctx, browser.SetDownloadBehavior, downloads)
	v.check(err)
	v.prefer("light", "reduce")

	// The page's policy refuses the network, and each refusal would show here.
	messages := chromedp.Console(v.ctx)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			t.Errorf("the console has %v", message)
		}
	})
	t.Cleanup(func() { stop(); watcher.Wait() })
	return v
}

func (v visit) check(err error) {
	v.Helper()
	if err != nil {
		v.Fatal(err)
	}
}

func (v visit) do(steps ...chromedp.Action[chromedp.Void]) {
	v.Helper()
	v.check(chromedp.Do(v.ctx, steps...))
}

func (v visit) prefer(scheme, motion string) {
	v.Helper()
	media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		{Name: "prefers-reduced-motion", Value: motion},
	}}
	_, err := chromedp.Call(v.ctx, emulation.SetEmulatedMedia, media)
	v.check(err)
}

// file writes one, and returns its path.
func (v visit) file(name, text string) string {
	v.Helper()
	path := filepath.Join(v.dir, name)
	v.check(os.WriteFile(path, []byte(text), 0o600))
	return path
}

// open loads the page afresh, and waits for a screen.
func (v visit) open(hash string) {
	v.Helper()
	v.do(chromedp.Navigate("about:blank"), chromedp.Navigate("file://"+filepath.Join(v.dir, "sevenseas.html")+hash))
	v.until(`document.querySelector("section:not([hidden])")`)
}

func (v visit) run(script string) string {
	v.Helper()
	awaited := fmt.Sprintf("(async () => String(await (%s)))()", script)
	result, err := chromedp.Run(v.ctx, chromedp.Evaluate[string](awaited, chromedp.EvalAwaitPromise))
	v.check(err)
	return result
}

// eventually polls from outside the page, and so outlasts a reload.
func (v visit) eventually(what string, holds func() bool) {
	v.Helper()
	for start := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > patience {
			v.Fatalf("never %s, at %s", what, v.run(`location.hash + "\n" + document.body.innerText`))
		}
	}
}

func (v visit) until(condition string) {
	v.Helper()
	v.eventually(condition, func() bool {
		holds, _ := chromedp.Run(v.ctx, chromedp.Evaluate[bool]("!!("+condition+")")) // it fails while a page loads
		return holds
	})
}

func quoted(text string) []byte {
	literal, _ := json.Marshal(text)
	return literal
}

func (v visit) sees(selector, text string) {
	v.Helper()
	const shown = `[...document.querySelectorAll(%s)].some(e => e.checkVisibility() && e.textContent.includes(%s))`
	v.until(fmt.Sprintf(shown, quoted(selector), quoted(text)))
}

func (v visit) click(selector string) {
	v.Helper()
	v.until(fmt.Sprintf(`document.querySelector(%s)?.checkVisibility()`, quoted(selector)))
	// A click fails before it lands if the page redraws the element that has just been found.
	v.eventually("clicked "+selector, func() bool { return chromedp.Do(v.ctx, chromedp.Click(chromedp.CSS(selector))) == nil })
}

func (v visit) press(keys string) {
	v.Helper()
	v.do(chromedp.KeyEvent(keys))
}

// pasteScript returns a script that selects all of a box's text, and puts another in its place.
func pasteScript(id, text string) string {
	const fill = `(e => {
		e.setSelectionRange(0, e.value.length); e.dispatchEvent(new Event("beforeinput"));
		e.value = %s; e.dispatchEvent(new Event("input"));
	})(document.getElementById(%q))`
	return fmt.Sprintf(fill, quoted(text), id)
}

func (v visit) paste(id, text string) {
	v.Helper()
	v.run(pasteScript(id, text))
}

func (v visit) choose(id, name, text string) {
	v.Helper()
	v.do(chromedp.SetUploadFiles(chromedp.CSS("#"+id+"-file"), []string{v.file(name, text)}))
}

func (v visit) downloaded(name string) string {
	v.Helper()
	var text []byte
	v.eventually("downloaded "+name, func() bool {
		text, _ = os.ReadFile(filepath.Join(v.dir, name))
		return len(text) > 0
	})
	return string(text)
}
