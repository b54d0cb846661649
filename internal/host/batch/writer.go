package batch

import (
	"io"
	"sync"
	"sync/atomic"
)

// A writer puts batches back in order.
type writer struct {
	mu       sync.Mutex
	out      io.Writer
	answered *atomic.Int64
	next     int
	waiting  map[int]*batch
	ended    chan struct{} // closed once err is final
	err      error
}

// add writes b if its turn has come, and then any that waited for it.
func (w *writer) add(b *batch) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.waiting[b.number] = b
	for b = w.waiting[w.next]; b != nil; b = w.waiting[w.next] {
		delete(w.waiting, w.next)
		if len(b.text) > 0 {
			_, w.err = w.out.Write(b.text)
		}
		if w.err == nil {
			w.answered.Add(int64(b.boards))
			w.err = b.err
		}
		if w.err != nil {
			close(w.ended) // next stays as it is, so nothing more is written
			return
		}
		w.next++
		b.written <- b
	}
}
