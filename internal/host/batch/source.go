package batch

import (
	"errors"
	"io"
	"os"
	"sync"
	"sync/atomic"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
	"github.com/sevenseas/sevenseas/internal/engine/input"
)

// A source hands out numbered batches to the workers, each of which has its own filler.
type source interface{ filler() filler }

// A filler reads the next batch into boards, or returns false if there is none.
type filler func(b *batch, boards []cells.Pieces) bool

// A stream is any input. The workers take turns at it.
type stream struct {
	mu              sync.Mutex
	in              *input.Reader
	batches, boards int // so far
	ended           bool
}

func (s *stream) filler() filler { return s.fill }

func (s *stream) fill(b *batch, boards []cells.Pieces) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ended {
		return false
	}
	b.number, b.first = s.batches, s.boards+1
	b.boards, b.err = s.in.Read(boards)
	s.batches, s.boards, s.ended = s.batches+1, s.boards+b.boards, b.err != nil
	return true
}

// errEndOfRanges ends the ranges of every file, if only at its end. A stream takes over from there.
var errEndOfRanges = errors.New("no clean board follows")

// ranges are a clean file's boards. Each worker reads its own, with no lock.
type ranges struct {
	file  *input.CleanFile
	taken atomic.Int64
}

func (r *ranges) filler() filler {
	buffer := input.BufferFor(size)
	return func(b *batch, boards []cells.Pieces) bool {
		b.number = int(r.taken.Add(1) - 1)
		b.first, b.boards = b.number*size+1, r.file.ReadAt(boards, b.number*size, buffer)
		if b.boards < size {
			b.err = errEndOfRanges
		}
		return true
	}
}

// openClean returns nil unless r is a regular file that is worth sharing out.
func openClean(r io.Reader) *input.CleanFile {
	file, ok := r.(*os.File)
	if !ok {
		return nil
	}
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() || info.Size() < input.ReadSize {
		return nil
	}
	start, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil
	}
	return input.OpenClean(file, start)
}
