package page

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/core/printout"
)

func read(input []byte) (boards []sevenseas.Board, err error) {
	for b, err := range sevenseas.Boards(bytes.NewReader(input)) {
		if err != nil {
			return nil, withLine(err, input)
		}
		boards = append(boards, b)
	}
	if boards == nil {
		return nil, errors.New("there is no board in it")
	}
	return boards, nil
}

// withLine quotes the line that an error is about, since a text box has no line numbers.
func withLine(err error, input []byte) error {
	mistake, ok := errors.AsType[*sevenseas.ParseError](err)
	if !ok {
		return err
	}
	text, _ := printout.Decode(bytes.NewReader(input)) // A line that cannot be decoded is not quoted.
	number := 0
	for line := range strings.Lines(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")) {
		number++
		if number == mistake.Line && strings.TrimSpace(line) != "" {
			return fmt.Errorf("%w\nLine %d is %.60q", err, number, strings.TrimSuffix(line, "\n"))
		}
	}
	return err
}

// open returns a digit for each board: its par, or 0 for a loss.
func (e *Engine) open(input []byte) (string, error) {
	boards, err := read(input)
	if err != nil {
		return "", err
	}
	e.opened = boards
	pars := make([]byte, len(boards))
	for i, s := range sevenseas.AppendSolutions(nil, boards) {
		pars[i] = '0' + byte(len(s.Plan))
	}
	return string(pars), nil
}

func (e *Engine) pick(r struct{ Index int }) (game.Code, error) {
	if r.Index < 0 || r.Index >= len(e.opened) {
		return "", fmt.Errorf("there is no board %d", r.Index+1)
	}
	return game.CodeOf(e.opened[r.Index]), nil
}

// A testCase is an input in the judge's exact format, and its right output.
type testCase struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

func answers(input []byte) (testCase, error) {
	boards, err := read(input)
	return testCase{judge.Input(boards), judge.Output(boards)}, err
}
