package report

import (
	"fmt"
	"time"

	"github.com/sevenseas/sevenseas/internal/host/check"
)

func costLine(c check.Cost) string {
	own := brief(c.PerBoard) + " a board"
	switch c.Basis {
	case check.WithStartUp:
		own += " with start-up"
	case check.Unfinished:
		own += " until it failed"
	case check.WithoutStartUp:
	}
	line := fmt.Sprintf("Speed: %s (a plain breadth-first search: %s).", own, brief(c.Plain))
	if c.Memory > 0 {
		line += fmt.Sprintf(" Memory: %v.", c.Memory)
	}
	return line
}

// brief keeps two figures of a time, since the rest is noise.
func brief(d time.Duration) string {
	unit := time.Nanosecond
	for d >= 100*unit {
		unit *= 10
	}
	return d.Round(unit).String()
}
