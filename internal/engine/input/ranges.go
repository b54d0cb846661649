package input

import (
	"bufio"
	"bytes"
	"io"
	"math"
	"strconv"

	"github.com/sevenseas/sevenseas/internal/engine/cells"
)

// A CleanFile begins as the judge's input does. For as long as it goes on so, the
// place of each board is known, and many goroutines can read it at once.
type CleanFile struct {
	file     io.ReaderAt
	first    int64 // the offset of the count's line end, which is read as the first board's blank line
	count    int
	spelling spelling
	scan     scanner
}

// OpenClean returns nil unless the file has a count alone at the offset start.
func OpenClean(file io.ReaderAt, start int64) *CleanFile {
	head := make([]byte, 16)
	if _, err := file.ReadAt(head, start); err != nil {
		return nil
	}
	rest := bytes.TrimLeft(head, "0123456789")
	digits := len(head) - len(rest)
	count, err := strconv.Atoi(string(head[:digits]))
	if err != nil || len(rest) == 0 {
		return nil
	}
	end := lf
	if rest[0] == '\r' {
		end = crlf
	}
	return &CleanFile{file, start + int64(digits), count, newSpelling(end, end), scanners()[0]}
}

func (f *CleanFile) offset(board int) int64 { return f.first + int64(board)*int64(f.spelling.size) }

// BufferFor returns the buffer that ReadAt needs to read so many boards.
func BufferFor(boards int) []byte { return make([]byte, boards*maxClean+scanSlack) }

// ReadAt fills boards, from the file's board at the index first. It stops short at whatever is not
// a clean board, or at a failed read. The boards count only if all those before them were clean.
func (f *CleanFile) ReadAt(boards []cells.Pieces, first int, buffer []byte) int {
	size := f.spelling.size
	wanted := max(min(len(boards), f.count-first), 0)
	// An error can be ignored here, since the Reader from After meets it again and reports it.
	got, _ := f.file.ReadAt(buffer[:wanted*size], f.offset(first))
	return f.scan(boards[:got/size], buffer[:got+scanSlack], &f.spelling)
}

// After returns a reader that goes on as if it had read so many clean boards, one or more.
func (f *CleanFile) After(boards int) *Reader {
	rest := bufio.NewReaderSize(io.NewSectionReader(f.file, f.offset(boards), math.MaxInt64), ReadSize)
	lastRow := boards * (cells.Rows + 1)
	return &Reader{
		lines:   lines{source: rest, text: rest, line: lastRow + 1, column: 1},
		grammar: grammar{started: true, parted: boards > 1, expected: f.count, boards: boards, lastRow: lastRow},
		scan:    f.scan,
	}
}
