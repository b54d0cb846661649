package diagnose

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// each returns f of every item, worked out on all cores.
func each[T, R any](items []T, f func(T) R) []R {
	var (
		results = make([]R, len(items))
		next    atomic.Int64
		workers sync.WaitGroup
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(items)); i = next.Add(1) - 1 {
				results[i] = f(items[i])
			}
		})
	}
	workers.Wait()
	return results
}

// split returns the responses that pass the test, and the others.
func split(responses []*response, test func(*response) bool) (passed, failed []*response) {
	for i, ok := range each(responses, test) {
		if ok {
			passed = append(passed, responses[i])
		} else {
			failed = append(failed, responses[i])
		}
	}
	return passed, failed
}

func filter(responses []*response, test func(*response) bool) []*response {
	passed, _ := split(responses, test)
	return passed
}
