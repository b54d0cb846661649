package toolchain

import (
	"regexp"
	"sync"
)

// A lazyRegexp is compiled when first used, so that it costs the solver no start-up time.
type lazyRegexp func() *regexp.Regexp

func pattern(expr string) lazyRegexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
