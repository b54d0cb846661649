package program

import (
	"os"

	"github.com/sevenseas/sevenseas/internal/host/confine"
)

// RunIfHelper must be the first call of main. If we are a copy that was started to help with a run, it does that and exits.
func RunIfHelper() {
	switch args := os.Args[min(1, len(os.Args)):]; {
	case len(args) > 1 && args[0] == confine.AsLauncher:
		confine.Launch(args[1:])
	case len(args) == 4 && args[0] == confine.AsProber:
		confine.Probe(args[1], args[2], args[3])
	case len(args) == 2 && args[0] == asJanitor:
		endUnprivileged(args[1])
	default:
		return
	}
	os.Exit(0)
}

const asJanitor = "--be-the-janitor"
