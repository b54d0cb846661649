package main

import (
	"errors"
	"io"
	"iter"
	"math"
	"os"

	"github.com/sevenseas/sevenseas"
)

// A spool is a copy of an input that has been read through and found good. Its
// boards can be read again, even if they came from a pipe, and take no memory.
type spool struct {
	file  *os.File
	count int
}

func newSpool(in input) (*spool, error) {
	file, err := os.CreateTemp("", "sevenseas-boards")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name()) // now, in case we are killed; Windows refuses until it is closed
	s := &spool{file: file}
	for _, err := range sevenseas.Boards(io.TeeReader(in, file)) {
		if err != nil {
			return nil, errors.Join(err, s.Close())
		}
		s.count++
	}
	return s, nil
}

func (s *spool) boards() iter.Seq2[sevenseas.Board, error] {
	return func(yield func(sevenseas.Board, error) bool) {
		sevenseas.Boards(io.NewSectionReader(s.file, 0, math.MaxInt64))(yield)
	}
}

func (s *spool) Close() error {
	defer os.Remove(s.file.Name())
	return s.file.Close()
}
