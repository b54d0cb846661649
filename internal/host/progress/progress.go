// Package progress keeps one line of a terminal up to date during long work.
package progress

import (
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

const (
	delay    = time.Second // shorter work shows nothing
	interval = 200 * time.Millisecond
)

// Show calls status now and then, from another goroutine, and shows what it
// returns if standard error is a terminal. Calling stop clears the line.
func Show(status func() string) (stop func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func() {}
	}
	var (
		shower  sync.WaitGroup
		stopped = make(chan struct{})
	)
	shower.Go(func() {
		// Spaces clear the line on any terminal, with or without escape codes.
		width := 0
		for wait := delay; ; wait = interval {
			select {
			case <-time.After(wait):
				line := status()
				width = max(width, len(line))
				fmt.Fprintf(os.Stderr, "\r%-*s", width, line)
			case <-stopped:
				if width > 0 {
					fmt.Fprintf(os.Stderr, "\r%*s\r", width, "")
				}
				return
			}
		}
	})
	return sync.OnceFunc(func() {
		close(stopped)
		shower.Wait()
	})
}
