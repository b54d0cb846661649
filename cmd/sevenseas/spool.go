package main

import (
	"errors"
	"io"
	"iter"
	"math"
	"os"

	"github.com/sevenseas/sevenseas"
)

// A spool is an input that has been read through and found good. Its boards can
// be read again, and so take no memory.
type spool struct {
	text  io.ReaderAt
	start int64
	count int
	copy  *os.File // of a pipe, which cannot be read twice
}

func newSpool(in input) (s *spool, err error) {
	s = &spool{text: in}
	source := io.Reader(in)
	if info, statErr := in.Stat(); statErr == nil && info.Mode().IsRegular() {
		s.start, err = in.Seek(0, io.SeekCurrent)
	} else if s.copy, err = os.CreateTemp("", "sevenseas-boards"); err == nil {
		_ = os.Remove(s.copy.Name()) // now, in case we are killed; Windows refuses until it is closed
		s.text, source = s.copy, io.TeeReader(in, s.copy)
	}
	if err != nil {
		return nil, err
	}
	for _, err := range sevenseas.Boards(source) {
		if err != nil {
			return nil, errors.Join(err, s.Close())
		}
		s.count++
	}
	return s, nil
}

// boards yields them from the first, each time that it is ranged over.
func (s *spool) boards() iter.Seq2[sevenseas.Board, error] {
	return func(yield func(sevenseas.Board, error) bool) {
		sevenseas.Boards(io.NewSectionReader(s.text, s.start, math.MaxInt64))(yield)
	}
}

func (s *spool) Close() error {
	if s.copy == nil {
		return nil
	}
	defer os.Remove(s.copy.Name())
	return s.copy.Close()
}
