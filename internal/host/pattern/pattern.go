// Package pattern compiles a regular expression when it is first used, so that it costs the solver no start-up time.
package pattern

import (
	"regexp"
	"sync"
)

// A Pattern returns its regular expression.
type Pattern func() *regexp.Regexp

// Lazy takes an expression that is known to be valid.
func Lazy(expr string) Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
